import type { Controls, KeyHelp, Keys } from '../../../engine/input.ts';
import { isPractice } from '../practice.ts';
import type { Setup } from '../setup.ts';

const ARROWS: Keys = { left: ['ArrowLeft'], right: ['ArrowRight'], down: ['ArrowDown'] };

export const layouts: Controls['layouts'] = {
  modern: [
    {
      ...ARROWS,
      drop: ['Space'],
      cw: ['ArrowUp', 'KeyX'],
      ccw: ['KeyZ'],
      flip: ['KeyA'],
      hold: ['KeyC'],
      confirm: ['Enter'],
      retry: ['KeyR', 'F4'],
      pause: ['KeyP'],
      music: ['KeyT'],
      target: ['KeyS'],
    },
  ],
  classic: [{ ...ARROWS, cw: ['ArrowUp'], confirm: ['Enter'], pause: ['Space'], music: ['KeyP'] }],
  two: [
    {
      left: ['KeyA'],
      right: ['KeyD'],
      down: ['KeyS'],
      drop: ['KeyW'],
      cw: ['KeyV'],
      ccw: ['KeyC'],
      flip: ['KeyF'],
      hold: ['KeyX'],
      target: ['KeyE'],
    },
    {
      ...ARROWS,
      drop: ['ArrowUp'],
      cw: ['Period'],
      ccw: ['Comma'],
      flip: ['KeyL'],
      hold: ['KeyK'],
      confirm: ['Enter'],
      pause: ['KeyP'],
      music: ['KeyT'],
      target: ['KeyJ'],
    },
  ],
};

/** The button that a tap on a seat's well presses. It has no key. */
export function aimButton(seat: number): string {
  return `target-${seat}`;
}

export function layoutFor({ style }: Setup, people: number): string {
  return people > 1 ? 'two' : style === 'classic' ? 'classic' : 'modern';
}

/** The keys of a game under way. */
export function hotKeys(setup: Setup, people: number): KeyHelp[] {
  const { style, wells } = setup;
  const isSolo = people < 2;
  const own = {
    classic: ['cw', 'down', 'pause', 'music'],
    research: ['cw', 'ccw', 'drop'],
    // A narrow help line is cut off at its end, and a table's new key must not be.
    modern: [
      ...(wells > 2
        ? ['cw', 'drop', 'hold', 'target', 'ccw', 'down']
        : ['cw', 'ccw', 'down', 'drop', 'hold']),
      ...(isSolo ? ['flip', ...(isPractice(setup) ? [] : ['retry', 'pause'])] : []),
    ],
  }[style];
  return [
    { buttons: ['left', 'right'], id: 'help-move' },
    ...own.map((button) => ({ buttons: [button], id: `button-${button}` })),
  ];
}
