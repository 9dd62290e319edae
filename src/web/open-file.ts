import { kindOfFile } from '../engine/file-kind.ts';
import { Problem } from '../engine/message.ts';
import { MAX_REPLAY_BYTES, readReplay } from '../engine/replay-file.ts';
import { checkGameId, GAME_IDS } from '../games/catalogue.ts';
import type { Messages } from '../i18n/messages.ts';
import { openBackup } from './backup.ts';
import { bytesOf } from './files.ts';
import { fileTypesOf } from './games/catalogue.ts';
import { navigate } from './route.ts';
import { notifyOfFile } from './ui/notices.tsx';

async function open(messages: Messages, file: File): Promise<void> {
  const bytes = await bytesOf(file, MAX_REPLAY_BYTES);
  const kind = kindOfFile(bytes);
  if (kind === 'backup') return openBackup(messages, file);
  const owner = GAME_IDS.find((id) => {
    const types = fileTypesOf(id);
    return types?.kinds.includes(kind) || types?.names.test(file.name);
  });
  if (owner && kind !== 'replay') return navigate(`${owner}/open`, { file });
  const replay = readReplay(bytes);
  checkGameId(replay.game);
  navigate(`${replay.game}/watch`, { replay });
}

/** Opens a file on the page for its type, or says what it is and which types are supported. */
export async function openFile(messages: Messages, file: File): Promise<void> {
  try {
    await open(messages, file);
  } catch (error) {
    const isOtherKind = error instanceof Problem && error.id === 'file-no-replay';
    notifyOfFile(messages, file, isOtherKind ? new Problem('not-openable', error.values) : error);
  }
}
