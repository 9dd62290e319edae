import type { Button, Keys } from '../engine/input.ts';
import type { Values } from '../engine/message.ts';

/** Where a key is bound: the index of the key set, the button, and the index among its keys. */
export interface Binding {
  readonly localPlayer: number;
  readonly button: Button;
  readonly slot: number;
}

export function bindingOf(keySets: readonly Keys[], code: string): Binding | undefined {
  for (const [localPlayer, keys] of keySets.entries()) {
    for (const [button, codes] of Object.entries(keys)) {
      if (codes.includes(code)) return { localPlayer, button, slot: codes.indexOf(code) };
    }
  }
  return undefined;
}

const READING_ORDER = ['up', 'left', 'down', 'right'];

/** Lists the first key of each button, for a help line. Key sets with none are left out. */
export function firstKeysOf(keySets: readonly Keys[], buttons: readonly Button[]): string[][] {
  const sorted = buttons.toSorted((a, b) => READING_ORDER.indexOf(a) - READING_ORDER.indexOf(b));
  return keySets
    .map((keys) => sorted.flatMap((button) => keys[button]?.slice(0, 1) ?? []))
    .filter((codes) => codes.length > 0);
}

/** Formats the first key of each button in each key set, as in `↑←↓→` or `Z X / , .`. */
export function spellKeys(
  keySets: readonly Keys[],
  buttons: readonly Button[],
  nameOf: (code: string) => string,
): string {
  return firstKeysOf(keySets, buttons)
    .map((codes) => codes.map(nameOf))
    .map((names) => names.join(names.every((name) => name.length === 1) ? '' : ' '))
    .join(' / ');
}

/**
 * Returns the values for a message that names keys. Each button's key is under the button's name.
 * The direction keys are under `arrows`, and under `arrows1` and `arrows2` for each of two players.
 */
export function keyValues(keySets: readonly Keys[], nameOf: (code: string) => string): Values {
  const spell = (own: readonly Keys[], buttons: readonly Button[]): string =>
    spellKeys(own, buttons, nameOf) || '—';
  return Object.fromEntries([
    ...keySets.flatMap(Object.keys).map((button) => [button, spell(keySets, [button])] as const),
    ...keySets.map(
      (keys, localPlayer) => [`arrows${localPlayer + 1}`, spell([keys], READING_ORDER)] as const,
    ),
    ['arrows', spell(keySets, READING_ORDER)] as const,
  ]);
}
