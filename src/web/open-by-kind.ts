import { kindOfFile } from '../engine/file-kind.ts';
import { MAX_REPLAY_BYTES, readReplay } from '../engine/replay-file.ts';
import { checkGameId, GAME_IDS } from '../games/catalogue.ts';
import type { Messages } from '../i18n/messages.ts';
import { openBackup } from './backup.ts';
import { bytesOf } from './files.ts';
import { fileTypesOf } from './games/catalogue.ts';
import { navigate } from './route.ts';

/** Opens a backup, a replay or a game's own file. Throws a Problem at any other. */
export async function openByKind(messages: Messages, file: File): Promise<void> {
  // A backup or a game's file is read again by its opener, so this limit binds only replays.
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
