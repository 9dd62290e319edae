import type { VNode } from 'preact';
import { loadAllMessages, type Messages } from '../../i18n/messages.ts';
import { route } from '../route.ts';
import { showDialog } from '../ui/dialog-stack.tsx';
import { notify } from '../ui/notices.tsx';

type Dialogs = typeof import('./index.ts');

let isLoading = false;

/** Like `showDialog`, for one of the dialogs in `index.ts`, which may have to be fetched first. */
export async function showLazyDialog<T = never>(
  messages: Messages,
  draw: (dialogs: Dialogs, close: (answer?: T) => void) => VNode,
): Promise<T | undefined> {
  if (isLoading) return undefined;
  const askedOn = route.value;
  isLoading = true;
  const loaded = await Promise.all([import('./index.ts'), loadAllMessages()]).catch(() =>
    notify(messages.text('load-failed')),
  );
  isLoading = false;
  if (!loaded || route.value !== askedOn) return undefined;
  return showDialog<T>((close) => draw(loaded[0], close));
}
