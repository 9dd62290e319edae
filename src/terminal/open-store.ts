// Which profile this process plays as. Whatever reads or writes a player's data starts here.
import * as v from 'valibot';
import { Problem } from '../engine/message.ts';
import { loadMessages } from '../i18n/messages.ts';
import { mayHaveProfiles } from '../play/profiles/in-use.ts';
import { FIRST_PROFILE } from '../play/profiles/keys.ts';
import { checkName, firstNameIn, mayBeSlip } from '../play/profiles/names.ts';
import {
  addProfile,
  findProfile,
  listProfiles,
  namedProfiles,
  type Profile,
} from '../play/profiles/profiles.ts';
import { Store } from '../play/store.ts';
import { dataFolder, FolderBackend } from './folder-backend.ts';

const LAST_KEY = 'last-profile';

export const dataBackend = new FolderBackend(dataFolder());

/** Once it is known it stays, whoever is chosen in another terminal meanwhile. */
let ownId: Promise<string> | undefined;
let askedName: string | undefined;
let news: string | undefined;

/** Takes the value of `--profile`. Nothing is checked or made until the store is opened. */
export function askForProfile(name: string | undefined): void {
  askedName = name;
}

/** The profile that was asked for or else chosen last. Undefined if none has the name. */
async function existingId(): Promise<string | undefined> {
  const store = new Store(dataBackend);
  if (askedName !== undefined) return findProfile(await listProfiles(store), askedName)?.id;
  if (!(await mayHaveProfiles(store))) return FIRST_PROFILE;
  const ids = (await listProfiles(store)).map(({ id }) => id);
  const last = await store.read(LAST_KEY, (data) => v.parse(v.string(), data));
  return [last, FIRST_PROFILE, ids[0]].find((id) => id !== undefined && ids.includes(id));
}

function namesOf(profiles: readonly Profile[]): string {
  return profiles.map(({ name }) => name).join(', ');
}

/** The profile of a name. Throws a Problem that lists the names if there is none. */
export function profileNamed(profiles: readonly Profile[], name: string): Profile {
  const profile = findProfile(profiles, name);
  if (!profile) throw new Problem('profile-unknown', { profile: name, names: namesOf(profiles) });
  return profile;
}

/** A new name makes a profile, and says so, unless it looks like a slip for one that exists. */
async function idOfNewName(name: string, mayAdd: boolean): Promise<string> {
  const store = new Store(dataBackend);
  const messages = await loadMessages();
  const profiles = await namedProfiles(store, firstNameIn(messages));
  if (!mayAdd || findProfile(profiles, name)) return profileNamed(profiles, name).id;
  const profile = checkName(name, []);
  const meant = profiles.find((each) => mayBeSlip(profile, each.name));
  if (meant) throw new Problem('profile-slip', { profile, meant: meant.name });
  const { id } = await addProfile(store, { name }, firstNameIn(messages));
  news = messages.text('profile-added', { profile, names: namesOf(profiles) });
  console.error(`octet: ${news}`);
  return id;
}

/** Opens the store of this process's profile. Throws a Problem if `--profile` is refused. */
export async function openStore({ mayAdd = true } = {}): Promise<Store> {
  ownId ??= existingId().then((id) => id ?? idOfNewName(askedName!, mayAdd));
  return new Store(dataBackend, await ownId);
}

/** Says that `--profile` has made a profile, for a screen that covers the printed line. */
export function profileNews(): string | undefined {
  return news;
}

/** Makes a profile this process's own, and the one that Octet next starts with. */
export async function chooseProfile(store: Store, id: string): Promise<void> {
  ownId = Promise.resolve(id);
  await store.write({ [LAST_KEY]: id });
}

/** Reads only the language. Errors are left for the code that loads the settings to handle. */
export async function storedLanguage(): Promise<string> {
  try {
    const store = new Store(dataBackend, await existingId());
    const { items } = await store.readAll((key) => key === 'settings');
    return v.parse(v.object({ language: v.string() }), items.get('settings')).language;
  } catch {
    return '';
  }
}
