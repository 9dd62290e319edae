import * as v from 'valibot';
import { Problem } from '../../engine/message.ts';
import { tidyName } from '../../engine/online-names.ts';
import { freshSeed } from '../choice.ts';
import type { Store } from '../store.ts';
import { deviceKey, FIRST_PROFILE, isCommon } from './keys.ts';
import { checkName, isBlank, isSameName } from './names.ts';

/** Enough for a class. */
export const MAX_PROFILES = 40;
export const COLOURS = [
  'blue',
  'orange',
  'green',
  'purple',
  'red',
  'teal',
  'yellow',
  'pink',
] as const;
/** Each profile keeps its label under a key of its own, so two windows cannot lose each other's. */
export const LABEL_KEY = 'profile';
const ID_LENGTH = 8;

export const labelSchema = v.object({
  name: v.pipe(
    v.string(),
    v.transform(tidyName),
    v.check((name) => !isBlank(name)),
  ),
  colour: v.fallback(v.picklist(COLOURS), COLOURS[0]),
});

/** A profile's name and colour. */
export type Label = v.InferOutput<typeof labelSchema>;

export interface Profile extends Label {
  readonly id: string;
}

/** Splits a key of the device into the id of its profile and the key within that. */
export function splitKey(key: string): [profile: string, key: string] {
  const found = /^@([\da-v]{8})\/(.*)$/s.exec(key);
  return found ? [found[1]!, found[2]!] : [FIRST_PROFILE, key];
}

/** The keys that are one profile's alone. */
export async function ownKeys(store: Store): Promise<string[]> {
  const keys = await store.keys('');
  return keys.filter((key) => !isCommon(key) && splitKey(key)[0] === FIRST_PROFILE);
}

/** Someone who has always been alone has no label. */
export function labelOf(store: Store): Promise<Label | undefined> {
  return store.read(LABEL_KEY, (data) => v.parse(labelSchema, data));
}

/** What a profile is called if its label is missing or damaged. */
export function labelInPlaceOf(id: string): Label {
  return { name: `#${id || 1}`, colour: COLOURS[0] };
}

/**
 * Lists the profiles by name; there is always at least one. Whatever has data is listed, under its
 * id if it has no label, so that no damage can hide anyone's saves.
 */
export async function listProfiles(store: Store): Promise<Profile[]> {
  const keys = (await store.of(FIRST_PROFILE).keys('')).filter((key) => !isCommon(key));
  const ids = keys.length > 0 ? new Set(keys.map((key) => splitKey(key)[0])) : [store.profile];
  const profiles = [...ids].map(async (id) => ({
    id,
    ...((await labelOf(store.of(id))) ?? labelInPlaceOf(id)),
  }));
  return (await Promise.all(profiles)).sort((one, other) =>
    one.name.localeCompare(other.name, undefined, { numeric: true }),
  );
}

export function findProfile(profiles: readonly Profile[], name: string): Profile | undefined {
  return profiles.find((profile) => isSameName(profile.name, name));
}

/** The colour that the fewest profiles have. */
export function spareColour(profiles: readonly Label[]): Label['colour'] {
  const uses = (colour: string): number => profiles.filter((each) => each.colour === colour).length;
  return COLOURS.toSorted((one, other) => uses(one) - uses(other))[0]!;
}

/** Like `listProfiles`, but someone who has always been alone is called `firstName`. */
export async function namedProfiles(store: Store, firstName: string): Promise<Profile[]> {
  const profiles = await listProfiles(store);
  const isUnnamed = profiles.length === 1 && !(await labelOf(store.of(profiles[0]!.id)));
  return isUnnamed ? [{ ...profiles[0]!, name: firstName }] : profiles;
}

async function writeLabels(store: Store, profiles: readonly Profile[]): Promise<void> {
  const labels = profiles.map(({ id, ...label }) => [deviceKey(id, LABEL_KEY), label] as const);
  await store.of(FIRST_PROFILE).writeAll(Object.fromEntries(labels));
}

/**
 * Adds a profile, or throws a Problem. If whoever was here before has no name yet, they become
 * `firstName`.
 */
export async function addProfile(
  store: Store,
  { name, colour }: { name: string; colour?: Label['colour'] },
  firstName: string,
): Promise<Profile> {
  const others = await namedProfiles(store, firstName);
  if (others.length >= MAX_PROFILES) throw new Problem('profiles-full', { most: MAX_PROFILES });
  const profile = {
    id: freshSeed().slice(0, ID_LENGTH),
    name: checkName(
      name,
      others.map((other) => other.name),
    ),
    colour: colour ?? spareColour(others),
  };
  await writeLabels(store, others.length === 1 ? [...others, profile] : [profile]);
  return profile;
}

/** Renames or recolours a profile, or throws a Problem. */
export async function changeProfile(store: Store, { id, name, colour }: Profile): Promise<void> {
  const others = (await listProfiles(store)).filter((other) => other.id !== id);
  const taken = others.map((other) => other.name);
  await writeLabels(store, [{ id, name: checkName(name, taken), colour }]);
}

/** Deletes all that is one profile's alone. Throws a Problem if it is the only one. */
export async function deleteProfile(store: Store, id: string): Promise<void> {
  if ((await listProfiles(store)).every((each) => each.id === id))
    throw new Problem('profile-only');
  const keys = await ownKeys(store.of(id));
  await store.of(id).writeAll(Object.fromEntries(keys.map((key) => [key, undefined])));
}
