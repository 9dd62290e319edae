import { type Command, Option } from 'commander';
import { Problem } from '../engine/message.ts';
import { describeLoss } from '../play/profiles/belongings.ts';
import { firstNameIn } from '../play/profiles/names.ts';
import {
  addProfile,
  changeProfile,
  COLOURS,
  deleteProfile,
  type Label,
  namedProfiles,
  type Profile,
} from '../play/profiles/profiles.ts';
import type { Store } from '../play/store.ts';
import { openStore, profileNamed } from '../terminal/open-store.ts';
import { messages, printJson, printTable } from './output.ts';

async function open(): Promise<{ store: Store; profiles: Profile[] }> {
  const store = await openStore({ mayAdd: false });
  return { store, profiles: await namedProfiles(store, firstNameIn(messages)) };
}

async function list({ json }: { json?: boolean } = {}): Promise<void> {
  const { store, profiles } = await open();
  const rows = profiles.map(({ id, name, colour }) => ({
    name,
    colour,
    playing: id === store.profile,
  }));
  if (json) return rows.forEach(printJson);
  printTable(
    rows.map(({ name, colour, playing }) => [
      name,
      messages.text(`profile-colour.${colour}`),
      playing ? messages.text('profile-playing') : '',
    ]),
  );
}

async function add(name: string, options: Partial<Label>): Promise<void> {
  await addProfile((await open()).store, { ...options, name }, firstNameIn(messages));
}

async function change(name: string, changes: Partial<Label>): Promise<void> {
  const { store, profiles } = await open();
  await changeProfile(store, { ...profileNamed(profiles, name), ...changes });
}

async function remove(name: string, { yes }: { yes?: boolean }): Promise<void> {
  const { store, profiles } = await open();
  const { id } = profileNamed(profiles, name);
  if (!yes && profiles.length > 1) {
    throw new Problem('profile-needs-yes', { loss: await describeLoss(store.of(id), messages) });
  }
  await deleteProfile(store, id);
}

export function addProfileCommands(program: Command): void {
  const { text } = messages;
  const colourOption = (): Option =>
    new Option('--colour <colour>', text('command-profile.colour')).choices(COLOURS);
  const profile = program.command('profile').description(text('command-profile'));
  profile
    .command('list', { isDefault: true })
    .description(text('command-profile.list'))
    .option('--json', text('option-json'))
    .action(list);
  profile
    .command('add <name>')
    .description(text('command-profile.add'))
    .addOption(colourOption())
    .action(add);
  profile
    .command('change <name>')
    .description(text('command-profile.change'))
    .option('--name <name>', text('command-profile.name'))
    .addOption(colourOption())
    .action(change);
  profile
    .command('delete <name>')
    .description(text('command-profile.delete'))
    .option('--yes', text('command-profile.yes'))
    .action(remove);
}
