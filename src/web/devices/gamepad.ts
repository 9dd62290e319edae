import type { Button } from '../../engine/input.ts';
import { admits } from './guard.ts';
import { gamepads } from './pad-press.ts';

const STICK_TILT = 0.55;

/** Buttons by their numbers in the standard mapping. The left stick presses 12 to 15 too. */
const USUAL: Readonly<Record<number, Button>> = {
  0: 'confirm',
  1: 'cancel',
  9: 'menu',
  12: 'up',
  13: 'down',
  14: 'left',
  15: 'right',
};

const MENU_KEYS: Readonly<Record<Button, string>> = {
  confirm: 'Enter',
  up: 'ArrowUp',
  down: 'ArrowDown',
  left: 'ArrowLeft',
  right: 'ArrowRight',
  cancel: 'Escape',
  menu: 'Escape',
};

/** Outside a game a pad works the page as the keyboard does. */
function workMenus(button: Button | undefined): void {
  const focused = (document.activeElement ?? document.body) as HTMLElement;
  const key = MENU_KEYS[button ?? ''];
  if (key === 'Enter') return focused.click();
  if (!key) return;
  focused.dispatchEvent(new KeyboardEvent('keydown', { key, bubbles: true, cancelable: true }));
}

function pressedOn({ buttons, axes: [x = 0, y = 0] }: Gamepad): boolean[] {
  const pressed = buttons.map((button) => button.pressed);
  [-y, y, -x, x].forEach((tilt, index) => (pressed[12 + index] ||= tilt > STICK_TILT));
  return pressed;
}

const before: boolean[][] = [];
let frame = 0;

/** Pads have no events for their buttons, so they are read every frame while one is there. */
export function pollGamepads(): void {
  const pads = navigator.getGamepads().filter((pad) => pad !== null);
  cancelAnimationFrame(frame);
  if (pads.length > 0) frame = requestAnimationFrame(pollGamepads);
  for (let hand = 0; hand < Math.max(pads.length, before.length); hand++) {
    const was = before[hand] ?? [];
    const now = pads[hand] ? pressedOn(pads[hand]!) : was.map(() => false);
    before[hand] = now;
    now.forEach((isDown, number) => {
      if (isDown === (was[number] ?? false)) return;
      const usual = USUAL[number];
      if (isDown && !admits({ key: MENU_KEYS[usual ?? ''] ?? `Pad${number}` })) return;
      if (!gamepads.take?.({ number, usual, isDown, hand }) && isDown) workMenus(usual);
    });
  }
}
