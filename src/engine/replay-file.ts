import { decodeText } from './encoding.ts';
import { Problem } from './phrase.ts';
import { checkReplay, FORMAT, type Replay } from './replay.ts';

export const MAX_REPLAY_BYTES = 16 * 1024 * 1024;

export function readReplay(bytes: Uint8Array): Replay {
  if (bytes.length > MAX_REPLAY_BYTES) throw new Problem('replay-too-large');
  return parseReplay(decodeText(bytes));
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
