import { ProfilesScreen } from '../../play/profiles/profiles-screen.ts';
import { COLOURS, type Label, type Profile } from '../../play/profiles/profiles.ts';
import { showingProblems } from '../../play/screens/front-end.ts';
import type { App } from '../app.ts';
import type { ColourName } from '../colours.ts';
import { cycle, menu, type Row } from '../ui/menu.ts';
import { prompt } from '../ui/prompt.ts';
import { exportBackup } from './backup.ts';

/** The nearest colour that can be read on both white and black terminals. */
export function inkOf({ colour }: Label): ColourName {
  return colour === 'yellow' ? 'ochre' : colour === 'pink' ? 'raspberry' : colour;
}

/** Cancel comes first, since a deletion cannot be undone. */
async function confirmDeletion(
  app: App,
  id: string,
  title: string,
  note: string,
): Promise<boolean> {
  const { text } = app.messages;
  const answer = await menu<boolean>(app, {
    title,
    width: 72,
    rows: (close) => [
      { label: text('cancel'), note, act: () => close(false) },
      { label: text('storage-may-go.backup'), note, act: () => exportBackup(app, id) },
      { label: text('profile-delete'), note, act: () => close(true) },
    ],
  });
  return answer === true;
}

function editProfile(app: App, screen: ProfilesScreen, first: Profile): Promise<undefined> {
  const { messages } = app;
  const { text } = messages;
  const latest = (): Profile => screen.profiles.find(({ id }) => id === first.id) ?? first;
  const rename = (): Promise<unknown> =>
    prompt(app, messages, {
      title: text('profile-name'),
      value: latest().name,
      read: (name) => screen.change({ ...latest(), name }),
    });
  const recolour = (by: number): Promise<void> =>
    showingProblems({ messages, frontEnd: app }, () =>
      screen.change({ ...latest(), colour: cycle(COLOURS, latest().colour, by) }),
    );
  return menu(app, {
    get title() {
      return latest().name;
    },
    get accent() {
      return inkOf(latest());
    },
    width: 44,
    rows: (close) =>
      [
        { label: text('profile-name'), value: latest().name, act: rename },
        {
          label: text('profile-colour'),
          value: text(`profile-colour.${latest().colour}`),
          change: (by: number) => void recolour(by),
        },
        screen.mayDelete && {
          label: text('profile-delete'),
          act: async () => (await screen.delete(latest())) && close(),
        },
      ].filter((row) => row !== false),
  });
}

/** Lists the profiles, to choose, add or change one. */
export async function showProfiles(app: App): Promise<void> {
  const { messages } = app;
  const { text } = messages;
  const opening = ProfilesScreen.open({
    device: app,
    messages,
    frontEnd: {
      notify: (notice, options) => app.notify(notice, options),
      switchTo: (id) => app.switchProfile(id),
      confirmDeletion: ({ id }, question, loss) => confirmDeletion(app, id, question, loss),
    },
  });
  const screen = await app.prepare(opening);
  const note = text('profiles.about');
  const add = (): Promise<unknown> =>
    prompt(app, messages, {
      title: text('profile-add'),
      note: text('profile-name'),
      read: (name) => screen.add({ ...screen.blank, name }),
    });
  const profileRows = (act: (profile: Profile) => unknown): Row[] =>
    screen.profiles.map((profile, index) => ({
      label: profile.name,
      value: screen.isPlaying(profile) ? text('profile-playing') : undefined,
      key: index < 9 ? String(index + 1) : undefined,
      act: () => act(profile),
    }));
  const edit = async (): Promise<void> => {
    const profile = screen.mayDelete
      ? await menu<Profile>(app, { title: text('profiles.change'), width: 44, rows: profileRows })
      : screen.profiles[0];
    if (profile) await editProfile(app, screen, profile);
  };
  const chosen = await menu<Profile>(app, {
    get title() {
      return screen.title;
    },
    rows: (close) =>
      [
        ...profileRows(close),
        { label: text('profile-add'), key: '+', act: add },
        { label: text('profiles.change'), act: edit },
      ].map((row) => ({ ...row, note })),
  });
  if (chosen) await screen.choose(chosen);
}
