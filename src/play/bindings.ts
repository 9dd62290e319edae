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

/** Sets the key of a binding, or removes it if no key is given. */
function put(
  keySets: readonly Keys[],
  { localPlayer, button, slot }: Binding,
  code?: string,
): Keys[] {
  const keys = keySets[localPlayer]!;
  const codes = keys[button]!.toSpliced(slot, 1, ...(code ? [code] : []));
  return keySets.with(localPlayer, { ...keys, [button]: codes });
}

export function unbind(keySets: readonly Keys[], binding: Binding): readonly Keys[] {
  return put(keySets, binding);
}

/** The result of binding a key. If the key was already in use, `taken` is its old binding. */
export interface Rebinding {
  readonly keySets: readonly Keys[];
  readonly taken?: Binding;
}

/** Replaces or adds a key. If the new key is already in use, it is swapped with the old one. */
export function rebind(keySets: readonly Keys[], binding: Binding, code: string): Rebinding {
  const oldCode = keySets[binding.localPlayer]![binding.button]![binding.slot];
  const taken = bindingOf(keySets, code);
  const bound = put(keySets, binding, code);
  if (!taken) return { keySets: bound };
  const isSameButton = taken.localPlayer === binding.localPlayer && taken.button === binding.button;
  if (isSameButton) return { keySets: oldCode ? put(bound, taken, oldCode) : keySets };
  // Esc is never swapped onto another button, where it would no longer open the menu.
  return { keySets: put(bound, taken, oldCode === 'Escape' ? undefined : oldCode), taken };
}

/** Returns a message that says which keys a button has left after one was taken from it. */
export function noteOfRebinding(
  { text }: { text: (id: string, values?: Values) => string },
  { keySets, taken }: Rebinding,
  key: string,
  nameOf: (code: string) => string,
): string | undefined {
  if (!taken) return undefined;
  const keys = keySets[taken.localPlayer]![taken.button]!.map(nameOf).join(', ');
  const use = text(`button-${taken.button}`);
  return text(keys ? 'key-taken' : 'key-taken.last', { key: nameOf(key), use, keys });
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
