import type { Store } from '../store.ts';
import { PROFILE_MARK } from './keys.ts';

/** Whether the device may have several profiles. If not, none of their code needs to be fetched. */
export async function mayHaveProfiles(store: Store): Promise<boolean> {
  return Boolean(store.profile) || (await store.keys(PROFILE_MARK)).length > 0;
}
