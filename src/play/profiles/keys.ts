// How profiles share one device's storage. Every page loads this file, so it is kept small.

/** The first profile's keys have no prefix, so they are the keys from before there were profiles. */
export const FIRST_PROFILE = '';
/** The keys of any other profile begin with this, its id and a slash. */
export const PROFILE_MARK = '@';

/** Whether a key belongs to the whole device, as the decks and caves that a family has made do. */
export function isCommon(key: string): boolean {
  return /^(aside\/)?(deck|cave-set|cave-library(-content)?|cave-trash|online-server|last-profile)(\/|$)/.test(
    key,
  );
}

export function prefixOf(profile: string): string {
  return profile && `${PROFILE_MARK}${profile}/`;
}

/** The key under which the device stores an item of a profile. */
export function deviceKey(profile: string, key: string): string {
  return isCommon(key) ? key : prefixOf(profile) + key;
}
