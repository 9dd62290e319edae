import type { Button, Keys } from '../engine/input.ts';
import type { Values } from '../engine/message.ts';

/** Where a key is bound: whose keys, which button, and which of that button's keys. */
export interface Binding {
  readonly hand: number;
  readonly button: Button;
  readonly slot: number;
}

export function bindingOf(keySets: readonly Keys[], code: string): Binding | undefined {
  for (const [hand, keys] of keySets.entries()) {
    for (const [button, codes] of Object.entries(keys)) {
      if (codes.includes(code)) return { hand, button, slot: codes.indexOf(code) };
    }
  }
  return undefined;
}

/** Puts a key in a place, or with no key empties the place. */
function put(keySets: readonly Keys[], { hand, button, slot }: Binding, code?: string): Keys[] {
  const keys = keySets[hand]!;
  const codes = keys[button]!.toSpliced(slot, 1, ...(code ? [code] : []));
  return keySets.with(hand, { ...keys, [button]: codes });
}

export function unbind(keySets: readonly Keys[], binding: Binding): readonly Keys[] {
  return put(keySets, binding);
}

/** A change of keys. If the new key had another use, `taken` is where it was. */
export interface Rebinding {
  readonly keySets: readonly Keys[];
  readonly taken?: Binding;
}

/** The keys with one of them replaced or added. One that is in use changes places with the old. */
export function rebind(keySets: readonly Keys[], binding: Binding, code: string): Rebinding {
  const old = keySets[binding.hand]![binding.button]![binding.slot];
  const taken = bindingOf(keySets, code);
  const bound = put(keySets, binding, code);
  if (!taken) return { keySets: bound };
  const isOwn = taken.hand === binding.hand && taken.button === binding.button;
  if (isOwn) return { keySets: old ? put(bound, taken, old) : keySets };
  // Esc is never handed on, since another button would keep it from opening the menu.
  return { keySets: put(bound, taken, old === 'Escape' ? undefined : old), taken };
}

/** Tells what has become of the button whose key was taken, if one was. */
export function noteOfRebinding(
  { text }: { text: (id: string, values?: Values) => string },
  { keySets, taken }: Rebinding,
  key: string,
  nameOf: (code: string) => string,
): string | undefined {
  if (!taken) return undefined;
  const keys = keySets[taken.hand]![taken.button]!.map(nameOf).join(', ');
  const use = text(`button-${taken.button}`);
  return text(keys ? 'key-taken' : 'key-taken.last', { key: nameOf(key), use, keys });
}

const READING_ORDER = ['up', 'left', 'down', 'right'];

/** For each hand that has any, the first key of each button, for a help line. */
export function firstKeysOf(keySets: readonly Keys[], buttons: readonly Button[]): string[][] {
  const sorted = buttons.toSorted((a, b) => READING_ORDER.indexOf(a) - READING_ORDER.indexOf(b));
  return keySets
    .map((keys) => sorted.flatMap((button) => keys[button]?.slice(0, 1) ?? []))
    .filter((codes) => codes.length > 0);
}

/** The first key of each button, for each hand, as in `↑←↓→` or `Z X / , .`. */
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
 * Values for a message that names keys: each button's under its name, and the directions' as
 * `arrows`, or for one of two players as `arrows1` and `arrows2`.
 */
export function keyValues(keySets: readonly Keys[], nameOf: (code: string) => string): Values {
  const spell = (own: readonly Keys[], buttons: readonly Button[]): string =>
    spellKeys(own, buttons, nameOf) || '—';
  return Object.fromEntries([
    ...keySets.flatMap(Object.keys).map((button) => [button, spell(keySets, [button])] as const),
    ...keySets.map((keys, hand) => [`arrows${hand + 1}`, spell([keys], READING_ORDER)] as const),
    ['arrows', spell(keySets, READING_ORDER)] as const,
  ]);
}
