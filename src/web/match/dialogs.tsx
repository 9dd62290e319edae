import type { VNode } from 'preact';
import { aidsOf, type Command, COMMAND_KEYS } from '../../play/commands.ts';
import type { Table } from '../../play/table.ts';
import { settings } from '../device.ts';
import { latinKey } from '../devices/keyboard.ts';
import { go } from '../route.ts';
import type { Kit } from '../screen.ts';
import { Confirm, Dialog } from '../ui/dialog.tsx';
import { useWatch } from '../ui/hooks.ts';
import { LaterDialog } from '../ui/later-dialog.tsx';
import { CommandKey } from './help-line.tsx';

export type DialogName =
  | 'menu'
  | 'confirm-new'
  | 'confirm-quit'
  | 'new-game'
  | 'rules'
  | 'settings'
  | 'unfinished'
  | 'share';

interface MatchDialogProps {
  name: DialogName;
  kit: Kit;
  table: Table;
  /** With no name, closes the dialog and goes on with the game. */
  show: (name: DialogName | undefined) => void;
  obey: (command: Command | 'quit') => void;
}

export type Item = [label: string, act: () => void, key?: keyof typeof COMMAND_KEYS];

export function Menu({ kit, items, close }: { kit: Kit; items: Item[]; close: () => void }): VNode {
  const { text } = kit.messages;
  const takeShortcut = (event: KeyboardEvent): void => {
    const item = items.find(([, , key]) => key && COMMAND_KEYS[key] === latinKey(event));
    if (!item || event.repeat || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    item[1]();
  };

  return (
    <Dialog title={text(`game-${kit.id}`)} size="narrow" close={close} onKeyDown={takeShortcut}>
      <div class="menu">
        {items.map(([label, act, key], index) => (
          <button
            key={key ?? label}
            class={index === 0 ? 'button primary' : 'button quiet'}
            onClick={act}
          >
            {text(label)}
            {key && <CommandKey command={key} />}
          </button>
        ))}
      </div>
    </Dialog>
  );
}

function MatchMenu({ kit, table, show, obey }: MatchDialogProps): VNode {
  const { find } = kit.messages;
  const { session } = table;
  const { sound } = useWatch(settings).value;
  const resumeAnd = (command: Command) => (): void => {
    show(undefined);
    obey(command);
  };
  const pages = Object.keys(kit.screen.pages ?? {}).filter((page) => find(`page-${page}`));
  const { presets, rules } = kit.definition;
  if (Object.values(presets).some((setup) => rules.seats(setup) === 2)) pages.unshift('online');

  const share: Item[] = session.mayBeShared ? [['share', () => show('share')]] : [];
  const unfinished: Item[] =
    table.unfinished.keys.length > 0 ? [['unfinished-games', () => show('unfinished')]] : [];
  const items: Item[] = [
    ['resume', () => show(undefined), 'menu'],
    ['new-game', () => obey('new-game'), 'new-game'],
    ...unfinished,
    ...aidsOf(table).map(({ command, label }): Item => [label, resumeAnd(command), command]),
    ...pages.map((page): Item => [`page-${page}`, () => go(`${kit.id}/${page}`)]),
    ['rules', () => show('rules'), 'rules'],
    ...share,
    [sound ? 'mute' : 'unmute', () => obey('mute'), 'mute'],
    ['settings', () => show('settings')],
    ['quit', () => obey('quit')],
  ];

  return <Menu kit={kit} items={items} close={() => show(undefined)} />;
}

export function MatchDialog(props: MatchDialogProps): VNode {
  const { name, kit, table, show } = props;
  const { text } = kit.messages;
  const close = (): void => show(undefined);
  if (name === 'menu') return <MatchMenu {...props} />;
  if (name !== 'confirm-new' && name !== 'confirm-quit') {
    return (
      <LaterDialog
        load={() => import('../dialogs/in-match.tsx')}
        props={{ name, kit, table, close }}
      />
    );
  }
  const goOn = (): void => (name === 'confirm-new' ? show('new-game') : go(''));
  return (
    <Confirm
      title={text(name)}
      note={text(`${name}.note`)}
      answer={(yes) => (yes ? goOn() : close())}
    />
  );
}
