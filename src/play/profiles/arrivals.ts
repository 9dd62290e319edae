import { Problem } from '../../engine/message.ts';
import type { Store } from '../store.ts';
import { belongingsOf } from './belongings.ts';
import {
  addProfile,
  changeProfile,
  findProfile,
  labelOf,
  listProfiles,
  MAX_PROFILES,
  namedProfiles,
  type Profile,
} from './profiles.ts';

/**
 * Finds or makes a profile on this device for each profile in a backup, by name. `places` leads from
 * the ids in the file to those here. Throws a Problem, and changes nothing, if they do not all fit.
 */
export async function placeProfiles(
  store: Store,
  arrivals: readonly Profile[],
  firstName: string,
): Promise<{ places: Map<string, string>; added: number }> {
  const refuse = (): Problem => new Problem('profiles-full', { most: MAX_PROFILES });
  if (arrivals.length > MAX_PROFILES) throw refuse();
  // On a new device the first arrival takes the empty first profile, so that none is left over.
  const isNewDevice =
    (await listProfiles(store)).every(({ id }) => id === store.profile) &&
    !(await labelOf(store)) &&
    (await belongingsOf(store)).length === 0;
  if (isNewDevice) await changeProfile(store, { ...arrivals[0]!, id: store.profile });

  const here = await namedProfiles(store, firstName);
  const known = here.length;
  if (known + arrivals.filter(({ name }) => !findProfile(here, name)).length > MAX_PROFILES) {
    throw refuse();
  }
  const places = new Map<string, string>();
  for (const arrival of arrivals) {
    if (!findProfile(here, arrival.name)) here.push(await addProfile(store, arrival, firstName));
    places.set(arrival.id, findProfile(here, arrival.name)!.id);
  }
  return { places, added: here.length - known + Number(isNewDevice) };
}
