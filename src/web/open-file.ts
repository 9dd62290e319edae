import { kindOfFile } from '../engine/file-kind.ts';
import { Problem } from '../engine/phrase.ts';
import { MAX_REPLAY_BYTES, readReplay } from '../engine/replay-file.ts';
import { loadMessages } from '../i18n/messages.ts';
import { openBackup } from './backup.ts';
import { bytesOf } from './files.ts';
import { BOXES } from './games/catalogue.ts';
import { go } from './route.ts';
import { notifyOfFile } from './ui/notices.tsx';

function watch(bytes: Uint8Array): void {
  const replay = readReplay(bytes);
  if (!Object.hasOwn(BOXES, replay.game)) {
    throw new Problem('unknown-game', { game: replay.game, games: Object.keys(BOXES).join(', ') });
  }
  go(`${replay.game}/watch`, { replay });
}

/** Takes a file to whatever opens its kind, or else says what it is and which kinds open. */
export async function openFile(file: File): Promise<void> {
  const bytes = await bytesOf(file, MAX_REPLAY_BYTES);
  const kind = kindOfFile(bytes);
  if (kind === 'backup') return openBackup(file);
  const owner = Object.entries(BOXES).find(
    ([, { opens }]) => opens?.kinds.includes(kind) || opens?.names.test(file.name),
  );
  if (owner && kind !== 'replay') return go(`${owner[0]}/open`, { file });
  try {
    watch(bytes);
  } catch (error) {
    if (!(error instanceof Problem) || error.id !== 'file-no-replay') throw error;
    const messages = await loadMessages('file-kinds', await loadMessages('shell'));
    notifyOfFile(messages, file, new Problem('not-openable', error.values));
  }
}
