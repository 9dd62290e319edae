import type { Command } from '../../play/commands.ts';
import type { MatchScreen } from '../../play/screens/match-screen.ts';
import { useWindowEvent } from '../ui/hooks.ts';

/** The character typed or, on a non-Latin layout, the QWERTY letter on the same key. */
export function latinKey({ key, code }: KeyboardEvent): string {
  const isForeign = /^\P{ASCII}$/u.test(key) && code.startsWith('Key');
  return isForeign ? code[3]!.toLowerCase() : key.length === 1 ? key.toLowerCase() : key;
}

function shortcutOf(event: KeyboardEvent): Command | undefined {
  const key = latinKey(event);
  if (key === 'y' || (key === 'z' && event.shiftKey)) return 'redo';
  return key === 'z' ? 'undo' : undefined;
}

/** Whether the focused control handles this key itself. */
export function isForControl({ target, key }: KeyboardEvent): boolean {
  if (!(target instanceof Element) || key === 'Escape') return false;
  if (target.matches('input, textarea, select')) return true;
  return target.matches('button, a') && (key === 'Enter' || key === ' ');
}

/** Sends key presses to the game, and treats those that it does not use as commands. */
export function useKeyboard(screen: MatchScreen): void {
  useWindowEvent('keydown', (event) => {
    if (
      event.defaultPrevented ||
      screen.isDialogOpen.value ||
      document.querySelector('dialog[open]')
    )
      return;
    if (isForControl(event) || event.altKey) return;
    const hasControl = event.ctrlKey || event.metaKey;
    const shortcut = hasControl ? shortcutOf(event) : undefined;
    if (shortcut) void screen.run(shortcut);
    const stroke = { code: event.code, key: latinKey(event), repeat: event.repeat };
    if (!shortcut && (hasControl || !screen.pressKey(stroke))) return;
    event.preventDefault();
    // The game has the keyboard again, so Enter must not press the button that opened the last
    // menu.
    if (event.target instanceof HTMLElement && event.target.closest('.bar')) event.target.blur();
  });
  useWindowEvent('keyup', ({ code }) => screen.releaseKey(code));
}
