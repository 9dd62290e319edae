import type { Button } from '../../engine/input.ts';
import { allowsPress } from './guard.ts';
import { gamepads } from './pad-press.ts';

const STICK_THRESHOLD = 0.55;

/** Buttons by their numbers in the standard mapping. The left stick presses 12 to 15 too. */
const STANDARD_BUTTONS: Readonly<Record<number, Button>> = {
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

/** Outside a game, a gamepad navigates the page like the keyboard. */
function navigateMenus(button: Button | undefined): void {
  const focused = (document.activeElement ?? document.body) as HTMLElement;
  const key = MENU_KEYS[button ?? ''];
  if (key === 'Enter') return focused.click();
  if (!key) return;
  focused.dispatchEvent(new KeyboardEvent('keydown', { key, bubbles: true, cancelable: true }));
}

function pressedOn({ buttons, axes: [x = 0, y = 0] }: Gamepad): boolean[] {
  const pressed = buttons.map((button) => button.pressed);
  [-y, y, -x, x].forEach((tilt, index) => (pressed[12 + index] ||= tilt > STICK_THRESHOLD));
  return pressed;
}

const previous: boolean[][] = [];
let frame = 0;

/** Gamepads have no button events, so they are polled every frame while one is connected. */
export function pollGamepads(): void {
  const pads = navigator.getGamepads().filter((pad) => pad !== null);
  cancelAnimationFrame(frame);
  if (pads.length > 0) frame = requestAnimationFrame(pollGamepads);
  for (let localPlayer = 0; localPlayer < Math.max(pads.length, previous.length); localPlayer++) {
    const was = previous[localPlayer] ?? [];
    const now = pads[localPlayer] ? pressedOn(pads[localPlayer]!) : was.map(() => false);
    previous[localPlayer] = now;
    now.forEach((isDown, number) => {
      if (isDown === (was[number] ?? false)) return;
      const usual = STANDARD_BUTTONS[number];
      if (isDown && !allowsPress({ key: MENU_KEYS[usual ?? ''] ?? `Pad${number}` })) return;
      if (!gamepads.onPress?.({ number, usual, isDown, localPlayer }) && isDown)
        navigateMenus(usual);
    });
  }
}
