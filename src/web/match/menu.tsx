import type { VNode } from 'preact';
import { keyOfCommand } from '../../play/commands.ts';
import type { CommandItem } from '../../play/screens/front-end.ts';
import { toggleSound } from '../../play/screens/match-screen.ts';
import { device } from '../device.ts';
import { latinKey } from '../devices/keyboard.ts';
import { frontEnd } from '../front-end.tsx';
import type { LoadedGame } from '../game-ui.ts';
import { Dialog } from '../ui/dialog.tsx';
import { CommandKey } from './help-line.tsx';

interface MatchMenuProps {
  game: LoadedGame;
  items: () => readonly CommandItem[];
  close: (command?: string) => void;
}

export function MatchMenu({ game, items, close }: MatchMenuProps): VNode {
  const { text } = game.messages;
  // The menu stays open after Mute, so that the player sees its label change.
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
  return (
    <Dialog title={text(`game-${game.id}`)} size="narrow" close={close} onKeyDown={takeShortcut}>
      <div class="menu">
        {items().map(({ command, label }, index) => (
          <button
            key={command}
            class={index === 0 ? 'button primary' : 'button quiet'}
            onClick={() => choose(command)}
          >
            {label}
            <CommandKey command={command === 'resume' ? 'menu' : command} />
          </button>
        ))}
      </div>
    </Dialog>
  );
}
