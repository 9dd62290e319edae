import type { Keys } from '../../engine/input.ts';
import { type Command, releaseKey, takeKey } from '../../play/commands.ts';
import type { LiveStage } from '../../play/live-stage.ts';
import { useWindowEvent } from '../ui/hooks.ts';

/** The character typed; on a keyboard without Latin letters, the one in that place on QWERTY. */
export function latinKey({ key, code }: KeyboardEvent): string {
  const isForeign = /^\P{ASCII}$/u.test(key) && code.startsWith('Key');
  return isForeign ? code[3]!.toLowerCase() : key.length === 1 ? key.toLowerCase() : key;
}

function shortcutOf(event: KeyboardEvent): Command | undefined {
  const key = latinKey(event);
  if (key === 'y' || (key === 'z' && event.shiftKey)) return 'redo';
  return key === 'z' ? 'undo' : undefined;
}

/** Whether the focused control has its own use for the key. */
export function isForControl({ target, key }: KeyboardEvent): boolean {
  if (!(target instanceof Element) || key === 'Escape') return false;
  if (target.matches('input, textarea, select')) return true;
  return target.matches('button, a') && (key === 'Enter' || key === ' ');
}

/** Turns key presses into a session's inputs, and those that the game has no use for into commands. */
export function useKeyboard(
  session: LiveStage,
  hands: readonly Keys[],
  obey: (command: Command) => void,
): void {
  useWindowEvent('keydown', (event) => {
    if (event.defaultPrevented || document.querySelector('dialog[open]')) return;
    if (isForControl(event) || event.altKey) return;
    const hasControl = event.ctrlKey || event.metaKey;
    const shortcut = hasControl ? shortcutOf(event) : undefined;
    if (shortcut) obey(shortcut);
    const stroke = { code: event.code, key: latinKey(event), repeat: event.repeat };
    if (!shortcut && (hasControl || !takeKey(session, hands, stroke, obey))) return;
    event.preventDefault();
    // The keys are the game's again, so Enter must not press the button that opened the last menu.
    if (event.target instanceof HTMLElement && event.target.closest('.bar')) event.target.blur();
  });

  useWindowEvent('keyup', ({ code }) => releaseKey(session, hands, code));
}
