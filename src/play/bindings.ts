import type { Button, Keys } from '../engine/input.ts';
import type { Values } from '../engine/phrase.ts';

/** Where a key is bound: whose keys, which button, and which of that button's keys. */
export interface Binding {
  readonly hand: number;
  readonly button: Button;
  readonly slot: number;
}

export function bindingOf(hands: readonly Keys[], code: string): Binding | undefined {
  for (const [hand, keys] of hands.entries()) {
    for (const [button, codes] of Object.entries(keys)) {
      if (codes.includes(code)) return { hand, button, slot: codes.indexOf(code) };
    }
  }
  return undefined;
}

/** The keys with one of them replaced or added; or, if the key has another use, where it is. */
export function rebind(
  hands: readonly Keys[],
  { hand, button, slot }: Binding,
  code: string,
): { hands: readonly Keys[] } | { taken: Binding } {
  const taken = bindingOf(hands, code);
  if (taken) return taken.hand === hand && taken.button === button ? { hands } : { taken };
  const keys = hands[hand]!;
  return { hands: hands.with(hand, { ...keys, [button]: keys[button]!.toSpliced(slot, 1, code) }) };
}

const READING_ORDER = ['up', 'left', 'down', 'right'];

/** For each hand that has any, the first key of each button, for a help line. */
export function firstKeysOf(hands: readonly Keys[], buttons: readonly Button[]): string[][] {
  const sorted = buttons.toSorted((a, b) => READING_ORDER.indexOf(a) - READING_ORDER.indexOf(b));
  return hands
    .map((keys) => sorted.flatMap((button) => keys[button]?.slice(0, 1) ?? []))
    .filter((codes) => codes.length > 0);
}

/** The first key of each button, for each hand, as in `↑←↓→` or `Z X / , .`. */
export function spellKeys(
  hands: readonly Keys[],
  buttons: readonly Button[],
  nameOf: (code: string) => string,
): string {
  return firstKeysOf(hands, buttons)
    .map((codes) => codes.map(nameOf))
    .map((names) => names.join(names.every((name) => name.length === 1) ? '' : ' '))
    .join(' / ');
}

/**
 * Values for a message that names keys: each button's under its name, and the directions' as
 * `arrows`, or for one of two players as `arrows1` and `arrows2`.
 */
export function keyValues(hands: readonly Keys[], nameOf: (code: string) => string): Values {
  const spell = (own: readonly Keys[], buttons: readonly Button[]): string =>
    spellKeys(own, buttons, nameOf) || '—';
  return Object.fromEntries([
    ...hands.flatMap(Object.keys).map((button) => [button, spell(hands, [button])] as const),
    ...hands.map((keys, hand) => [`arrows${hand + 1}`, spell([keys], READING_ORDER)] as const),
    ['arrows', spell(hands, READING_ORDER)] as const,
  ]);
}
