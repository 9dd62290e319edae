import type { VNode } from 'preact';
import type { Messages } from '../../i18n/messages.ts';
import { ProfilesScreen } from '../../play/profiles/profiles-screen.ts';
import type { Profile } from '../../play/profiles/profiles.ts';
import { device } from '../device.ts';
import { navigate } from '../route.ts';
import { showDialog } from '../ui/dialog-stack.tsx';
import { Dialog } from '../ui/dialog.tsx';
import { useMessages } from '../ui/hooks.ts';
import { Icon, IconButton } from '../ui/icons.tsx';
import { notify } from '../ui/notices.tsx';
import { Badge } from './badge.tsx';
import { DeleteDialog } from './delete-dialog.tsx';
import { LabelDialog } from './label-dialog.tsx';
import { switchProfile } from './switch.ts';

const PENCIL = 'M4 20l1-5L16 4l4 4L9 19zM13.5 6.5l4 4';
const TICK = 'M5 13l4 4L19 7';

function ListDialog({ screen, close }: { screen: ProfilesScreen; close: () => void }): VNode {
  const { text } = useMessages();
  const add = (): Promise<unknown> =>
    showDialog((done) => (
      <LabelDialog
        title={text('profile-add')}
        first={screen.blank}
        save={(label) => screen.add(label)}
        close={done}
      />
    ));
  const edit = (profile: Profile): Promise<unknown> =>
    showDialog((done) => (
      <LabelDialog
        title={text('profile-edit', { name: profile.name })}
        first={profile}
        save={(label) => screen.change({ ...profile, ...label })}
        remove={screen.mayDelete ? () => screen.delete(profile) : undefined}
        close={done}
      />
    ));
  return (
    <Dialog title={screen.title} close={close}>
      <ul class="profile-list">
        {screen.profiles.map((profile) => (
          <li key={profile.id}>
            <button
              class="button"
              aria-current={screen.isPlaying(profile)}
              onClick={() => (screen.isPlaying(profile) ? close() : void screen.choose(profile))}
            >
              <Badge {...profile} />
              <span>{profile.name}</span>
              {screen.isPlaying(profile) && <Icon glyph={TICK} />}
            </button>
            <IconButton
              glyph={PENCIL}
              label={text('profile-edit', { name: profile.name })}
              onClick={() => void edit(profile)}
            />
          </li>
        ))}
      </ul>
      <button class="button quiet profile-add" onClick={() => void add()}>
        <Icon glyph="plus" />
        {text('profile-add')}
      </button>
      <p class="soft profile-note">{text('profiles.about')}</p>
    </Dialog>
  );
}

/** Shows the profiles over the launcher, which is drawn afresh afterwards if they have changed. */
export async function showProfiles(messages: Messages): Promise<void> {
  const screen = await ProfilesScreen.open({
    device,
    messages,
    frontEnd: {
      notify,
      switchTo: (id) => switchProfile(messages, id),
      confirmDeletion: async ({ id }, question, loss) =>
        (await showDialog<boolean>((answer) => (
          <DeleteDialog id={id} question={question} loss={loss} answer={answer} />
        ))) === true,
    },
  });
  const before = screen.profiles;
  await showDialog((close) => <ListDialog screen={screen} close={close} />);
  if (screen.profiles !== before) navigate('');
}
