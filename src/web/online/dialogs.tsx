import type { VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { leavingNoteOf } from '../../i18n/online-wording.ts';
import type { Command } from '../../play/commands.ts';
import type { Visit } from '../../play/online/visit.ts';
import { settings } from '../device.ts';
import RulesDialog from '../dialogs/rules.tsx';
import SettingsDialog from '../dialogs/settings.tsx';
import { type Item, Menu } from '../match/dialogs.tsx';
import { go } from '../route.ts';
import type { Kit } from '../screen.ts';
import { Confirm, Dialog } from '../ui/dialog.tsx';
import { useMessages, useWatch } from '../ui/hooks.ts';
import { notify } from '../ui/notices.tsx';
import { HandOut, QrCode } from './invitation.tsx';
import { NameField } from './name-field.tsx';

type WayOut = 'new-game' | 'quit';
export type DialogName = WayOut | 'menu' | 'rules' | 'settings' | 'name' | 'watchers' | 'resign';

interface OnlineDialogProps {
  name: DialogName;
  kit: Kit;
  visit: Visit;
  /** With no name, closes the dialog and goes on with the game. */
  show: (name: DialogName | undefined) => void;
  obey: (command: Command | 'quit') => void;
}

export function leave({ id }: Kit, { stage }: Visit, way: WayOut): void {
  if (way === 'quit') go('');
  else go(`${id}/online`, { choice: { ...stage.billing, setup: stage.setup } });
}

export function toggleSound({ messages }: Kit): void {
  const sound = !settings.value.sound;
  void settings.change(() => ({ sound }));
  notify(messages.text(sound ? 'sound-on' : 'sound-off'));
}

function OnlineMenu({ kit, visit, show, obey }: OnlineDialogProps): VNode {
  const { sound } = useWatch(settings).value;
  const { viewer, result } = visit.news;
  const isSeated = viewer !== 'spectator';
  const close = (): void => show(undefined);
  const claim = (): void => {
    visit.claim();
    close();
  };
  const items: (Item | false)[] = [
    ['resume', close, 'menu'],
    visit.claimInMs === 0 && ['online-claim', claim],
    isSeated && !result && ['online-resign', () => show('resign')],
    isSeated && ['online-name', () => show('name')],
    ['online-invite-watchers', () => show('watchers')],
    ['new-game', () => obey('new-game'), 'new-game'],
    ['rules', () => show('rules'), 'rules'],
    [sound ? 'mute' : 'unmute', () => obey('mute'), 'mute'],
    ['settings', () => show('settings')],
    ['quit', () => obey('quit')],
  ];
  return <Menu kit={kit} items={items.filter((item) => item !== false)} close={close} />;
}

function NameDialog({ visit, close }: { visit: Visit; close: () => void }): VNode {
  const { text } = useMessages();
  const [name, setName] = useState(visit.news.seats[Number(visit.news.viewer)]!.name);
  const form = useRef<HTMLFormElement>(null);
  useLayoutEffect(() => form.current!.querySelector('input')!.focus(), []);
  const save = (event: Event): void => {
    event.preventDefault();
    visit.rename(name);
    close();
  };
  return (
    <Dialog title={text('page-online')} size="narrow" close={close}>
      <form ref={form} class="stack" onSubmit={save}>
        <NameField name={name} change={setName} />
        <button class="button primary">{text('online-save-name')}</button>
      </form>
    </Dialog>
  );
}

export function OnlineDialog(props: OnlineDialogProps): VNode {
  const { name, kit, visit, show } = props;
  const { text } = kit.messages;
  const close = (): void => show(undefined);
  const resign = (yes: boolean): void => {
    if (yes) visit.resign();
    close();
  };
  switch (name) {
    case 'menu':
      return <OnlineMenu {...props} />;
    case 'rules':
      return <RulesDialog kit={kit} close={close} />;
    case 'settings':
      return <SettingsDialog kit={kit} layout={visit.stage.layout} close={close} />;
    case 'name':
      return <NameDialog visit={visit} close={close} />;
    case 'watchers':
      return (
        <Dialog title={text('online-invite-watchers')} close={close}>
          <HandOut visit={visit} topic="online-watch-link" />
          {!visit.isLinkLocal && <QrCode link={visit.watchLink} />}
        </Dialog>
      );
    case 'resign':
      return <Confirm title={text('online-confirm-resign')} answer={resign} />;
    case 'new-game':
    case 'quit':
      return (
        <Confirm
          title={text('online-confirm-leave')}
          note={leavingNoteOf(kit.messages, visit)}
          answer={(yes) => (yes ? leave(kit, visit, name) : close())}
        />
      );
  }
}
