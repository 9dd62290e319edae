import type { VNode } from 'preact';
import type { Messages } from '../../i18n/messages.ts';
import { showDialog } from '../ui/dialog-stack.tsx';
import { MessagesContext } from '../ui/hooks.ts';

/** Dialogs are drawn outside the page, so they have to be handed the workshop's texts. */
export function showWorkshopDialog<T = never>(
  messages: Messages,
  draw: (close: (answer?: T) => void) => VNode,
): Promise<T | undefined> {
  return showDialog<T>((close) => (
    <MessagesContext.Provider value={messages}>{draw(close)}</MessagesContext.Provider>
  ));
}
