import { constants, createReadStream } from 'node:fs';
import { access } from 'node:fs/promises';
import { homedir } from 'node:os';
import path from 'node:path';
import writeFileAtomic from 'write-file-atomic';
import { because, Problem } from '../engine/message.ts';
import { MAX_REPLAY_BYTES, readReplay } from '../engine/replay-file.ts';
import type { Replay } from '../engine/replay.ts';
import { replayFromLink } from '../play/sharing.ts';

/** Converts a file system error to a Problem. */
export function fileProblem(error: unknown): Problem {
  return new Problem('file-error', {
    code: (error as NodeJS.ErrnoException).code ?? String(error),
  });
}

const LINK = /^(https?:\/\/|octet:)/;
/** Splits a share code or web link into its prefix and its payload: a replay, cave or deck. */
const LINK_PAYLOAD = /^((?:.*#\/|octet:)\w+\/(?:watch|play|try|edit|deck)\/)([^?]*).*/;

/** The payload of a link or share code, or undefined for a file name. Throws a Problem. */
export function linkPayloadIn(given: string): string | undefined {
  if (!LINK.test(given)) return undefined;
  const packed = LINK_PAYLOAD.exec(given)?.[2];
  if (packed === undefined) throw new Problem('link-carries-nothing');
  return packed;
}

/** A file name or link for a message. A link's payload is cut, as it would bury the message. */
export function shownName(given: string): string {
  return given.replace(LINK_PAYLOAD, '$1…');
}

/** Resolves a path or link typed or dropped into a prompt, handling quotes and `~` like a shell. */
export function typedPath(text: string): string {
  const bare = text
    .trim()
    .replace(/^(['"])(.*)\1$/, '$2')
    .replaceAll('\\ ', ' ');
  return LINK.test(bare) ? bare : path.resolve(bare.replace(/^~(?=$|[/\\])/, homedir()));
}

/** Reads a file, or standard input for `-`. It stops early, one chunk past `limit`. */
export async function readBytes(file: string, limit: number): Promise<Uint8Array> {
  const chunks: Buffer[] = [];
  let size = 0;
  try {
    for await (const chunk of file === '-' ? process.stdin : createReadStream(file)) {
      chunks.push(chunk as Buffer);
      size += (chunk as Buffer).length;
      if (size > limit) break;
    }
  } catch (error) {
    throw fileProblem(error);
  }
  return Buffer.concat(chunks);
}

/** Reads the replay in a file or a link. Throws a Problem. */
export async function replayAt(given: string): Promise<Replay> {
  const packed = linkPayloadIn(given);
  if (packed !== undefined) return replayFromLink(packed);
  return readReplay(await readBytes(given, MAX_REPLAY_BYTES));
}

export async function saveFile(file: string, content: string | Uint8Array): Promise<void> {
  try {
    await writeFileAtomic(file, Buffer.from(content));
  } catch (error) {
    throw fileProblem(error);
  }
}

/** A mistyped folder should not show only after all the games have been played. */
export async function checkWritable(file: string): Promise<void> {
  await access(path.dirname(file), constants.W_OK).catch((error: unknown) => {
    throw new Problem('report-not-saved', { ...because(fileProblem(error)), file });
  });
}
