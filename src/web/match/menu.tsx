import type { VNode } from 'preact';
import { keyOfCommand } from '../../play/commands.ts';
import type { CommandItem } from '../../play/screens/front-end.ts';
import { toggleSound } from '../../play/screens/match-screen.ts';
import { device } from '../device.ts';
import { latinKey } from '../devices/keyboard.ts';
import { frontEnd } from '../front-end.tsx';
import type { LoadedGame } from '../game-ui.ts';
import { Dialog } from '../ui/dialog.tsx';
import { Icon, IconButton } from '../ui/icons.tsx';
import { CommandKey } from './help-line.tsx';

const SPEAKER = 'M3 9v6h4l5 4V5L7 9z';
const WAVES = 'M16 9q2 3 0 6M19 6q4 6 0 12';
const CROSS = 'M16 9l6 6M22 9l-6 6';

interface MatchMenuProps {
  game: LoadedGame;
  title: string;
  items: () => readonly CommandItem[];
  close: (command?: string) => void;
}

export function MatchMenu({ game, title, items, close }: MatchMenuProps): VNode {
  // The menu stays open after Mute, so that the player sees its icon change.
  const choose = (command: string): void =>
    command === 'mute'
      ? toggleSound({ device, messages: game.messages, frontEnd }, 'sound')
      : close(command);
  const takeShortcut = (event: KeyboardEvent): void => {
    const item = items().find(({ command }) => keyOfCommand(command) === latinKey(event));
    if (!item || event.repeat || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    choose(item.command);
  };
  const mute = items().find(({ command }) => command === 'mute');
  const rows = items().filter(({ command }) => command !== 'mute');
  const muteButton = mute && (
    <IconButton
      glyph={`${SPEAKER}${device.settings.value.sound ? WAVES : CROSS}`}
      label={mute.label}
      onClick={() => choose('mute')}
    />
  );
  return (
    <Dialog title={title} action={muteButton} size="narrow" close={close} onKeyDown={takeShortcut}>
      <div class="menu">
        {rows.map(({ command, label }, index) => (
          <button
            key={command}
            class={index === 0 ? 'button primary' : 'button quiet'}
            onClick={() => choose(command)}
          >
            {label}
            <CommandKey command={command === 'resume' ? 'menu' : command} />
            {command === 'menu-more' && <Icon glyph="M9 6l6 6-6 6" />}
          </button>
        ))}
      </div>
    </Dialog>
  );
}
