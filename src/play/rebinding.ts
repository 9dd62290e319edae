import type { Keys } from '../engine/input.ts';
import type { Values } from '../engine/message.ts';
import { type Binding, bindingOf } from './bindings.ts';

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
