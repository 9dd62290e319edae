import type { VNode } from 'preact';
import type { Messages } from '../../i18n/messages.ts';
import type { BotLibrary } from '../../play/workshop/bot-library.ts';
import { botInFile, MAX_FILE_BYTES } from '../../play/workshop/bots.ts';
import { LANGUAGES } from '../../play/workshop/sandbox/interpreter.ts';
import type { WorkshopScreen } from '../../play/workshop/workshop-screen.ts';
import { chooseFile } from '../choose-file.ts';
import { bytesOf } from '../files.ts';
import { frontEnd } from '../front-end.tsx';
import type { LoadedGame } from '../game-ui.ts';
import { Segments } from '../ui/fields.tsx';
import { type Glyph, IconButton } from '../ui/icons.tsx';
import { attempt, notifyOfFile } from '../ui/notices.tsx';
import { download, RenameBot, ShareBot } from './bot-dialogs.tsx';
import { showWorkshopDialog } from './show-dialog.tsx';

const LANGUAGE_NAMES = { javascript: 'JavaScript', python: 'Python' };
const PENCIL = 'M4 20l1-4L16 5l3 3L8 19zM14 7l3 3';
const DOWNLOAD = 'M12 4v11M8 11l4 4 4-4M5 19h14';
const PEOPLE =
  'M6 8a3 3 0 106 0 3 3 0 10-6 0M3 19c0-6 12-6 12 0M15 5a3 3 0 010 6M18 15c2 1 3 2 3 4';
const BIN = 'M5 7h14M10 4h4M7 7l1 13h8l1-13';

export async function openBotFile(
  messages: Messages,
  library: BotLibrary,
  file: File,
): Promise<void> {
  try {
    await library.add(botInFile(file.name, await bytesOf(file, MAX_FILE_BYTES)));
  } catch (error) {
    notifyOfFile(messages, file, error);
  }
}

/** Chooses among one's bots, and has the commands for the one in the editor. */
export function BotBar({ game, screen }: { game: LoadedGame; screen: WorkshopScreen }): VNode {
  const { library } = screen;
  const { messages } = game;
  const { text } = messages;
  const bot = library.current.value;
  const names = [...new Set([bot, ...library.saved.value].map(({ name }) => name))].sort();

  const rename = async (): Promise<void> => {
    const name = await showWorkshopDialog<string>(messages, (close) => (
      <RenameBot name={bot.name} close={close} />
    ));
    if (name) await library.rename(name);
  };
  const remove = async (): Promise<void> => {
    const question = text('delete-bot.question', { name: bot.name });
    if (await frontEnd.confirm(question, text('delete-bot.note'))) await library.remove();
  };
  const sendToRoom = async (): Promise<void> => {
    const { RoomDialog } = await import('./room-dialog.tsx');
    await showWorkshopDialog(messages, (close) => <RoomDialog workshop={screen} close={close} />);
  };
  const commands: [Glyph, string, () => unknown][] = [
    ['plus', 'new-bot', () => library.openStarter()],
    ['file', 'open-file', async () => openBotFile(messages, library, await chooseFile())],
    [PENCIL, 'rename-bot', rename],
    [DOWNLOAD, 'download-bot', () => download(bot)],
    [
      'share',
      'share',
      () =>
        showWorkshopDialog(messages, (close) => (
          <ShareBot game={game.id} bot={bot} close={close} />
        )),
    ],
    [PEOPLE, 'bot-to-room', () => attempt(messages, sendToRoom)],
    [BIN, 'delete-bot', remove],
  ];

  return (
    <div class="workshop-bots">
      <select
        class="input"
        aria-label={text('my-bots')}
        value={bot.name}
        onChange={(event) => void library.open(event.currentTarget.value)}
      >
        {names.map((name) => (
          <option key={name} value={name}>
            {name}
          </option>
        ))}
      </select>
      <Segments
        values={LANGUAGES}
        value={bot.language}
        name={(language) => LANGUAGE_NAMES[language]}
        change={(language) => language !== bot.language && void library.openLatest(language)}
      />
      <div class="workshop-commands">
        {commands.map(([glyph, id, run]) => (
          <IconButton key={id} glyph={glyph} label={text(id)} onClick={() => void run()} />
        ))}
      </div>
    </div>
  );
}
