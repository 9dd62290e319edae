import { decodeText } from './encoding.ts';
import { kindOfFile } from './file-kind.ts';
import { isMisread } from './garbled.ts';
import { Problem } from './message.ts';
import { checkReplay, FORMAT, type Replay } from './replay.ts';

export const MAX_REPLAY_BYTES = 16 * 1024 * 1024;

/** A file of another kind is refused with that kind, for which `file-kinds.ftl` has the words. */
export function readReplay(bytes: Uint8Array): Replay {
  const kind = kindOfFile(bytes);
  // A replay that has been mangled at its start looks like any of these.
  const mayBeOne = ['replay', 'json', 'text', 'other'].includes(kind);
  if (!mayBeOne) throw new Problem('file-no-replay', { kind });
  if (bytes.length > MAX_REPLAY_BYTES) throw new Problem('replay-too-large');
  const text = decodeText(bytes);
  // With garbled letters a seed would deal another game.
  if (kind === 'replay' && isMisread(bytes, text)) throw new Problem('replay-garbled');
  try {
    return parseReplay(text);
  } catch (error) {
    if (!(error instanceof Problem) || error.id !== 'not-a-replay') throw error;
    throw new Problem('file-no-replay', { kind: kind === 'replay' ? 'json' : kind });
  }
}

/** Reads the text of a replay file, or throws a Problem that names what is wrong with it. */
export function parseReplay(json: string): Replay {
  if (json.length > MAX_REPLAY_BYTES) throw new Problem('replay-too-large');
  let data: unknown;
  try {
    data = JSON.parse(json.trim());
  } catch {
    throw new Problem(json.includes(FORMAT) ? 'replay-cut-off' : 'not-a-replay');
  }
  return checkReplay(data);
}
