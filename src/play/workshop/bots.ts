import * as v from 'valibot';
import { decodeText } from '../../engine/encoding.ts';
import { isBinary } from '../../engine/file-kind.ts';
import { Problem } from '../../engine/message.ts';
import { pack, unpack } from '../../engine/packing.ts';
import { plainText } from '../../engine/text.ts';
import { type Language, LANGUAGES } from './sandbox/interpreter.ts';

export const MAX_NAME_LENGTH = 40;
export const MAX_CODE_LENGTH = 100_000;
export const MAX_FILE_BYTES = 4 * MAX_CODE_LENGTH;
const MAX_LINK_BYTES = 2 ** 20;
const LINK_VERSION = 1;

export interface OwnBot {
  readonly name: string;
  readonly language: Language;
  readonly code: string;
}

const source = { language: v.picklist(LANGUAGES), code: v.string() };

/** A bot is stored under `bot/<game>/<name>`. */
export const savedBotSchema = v.object({ ...source, editedAt: v.number() });

const linkSchema = v.pipe(
  v.string(),
  v.parseJson(),
  v.looseObject({ version: v.number(), name: v.string(), ...source }),
);

export function tooLong(): Problem {
  return new Problem('code-too-long', { count: MAX_CODE_LENGTH });
}

/** A name also serves as a file's, so it loses the signs that a file system would refuse. */
export function tidyName(name: string): string {
  const words = plainText(name).replaceAll(/[\s"*/:<>?\\|]+/g, ' ');
  return (
    Array.from(words.replace(/^[ .]+/, ''))
      .slice(0, MAX_NAME_LENGTH)
      .join('')
      .trim() || 'bot'
  );
}

export function fileNameOf({ name, language }: OwnBot): string {
  return `${name}.${language === 'python' ? 'py' : 'mjs'}`;
}

export function languageOfFile(fileName: string): Language | undefined {
  if (/\.py$/i.test(fileName)) return 'python';
  return /\.m?js$/i.test(fileName) ? 'javascript' : undefined;
}

function checkedBot({ name, language, code }: OwnBot): OwnBot {
  if (code.length > MAX_CODE_LENGTH) throw tooLong();
  return { name: tidyName(name), language, code: code.replaceAll(/\r\n?/g, '\n') };
}

export function botInFile(fileName: string, bytes: Uint8Array): OwnBot {
  const language = languageOfFile(fileName);
  if (!language || isBinary(bytes)) throw new Problem('not-a-bot-file');
  if (bytes.length > MAX_FILE_BYTES) throw tooLong();
  return checkedBot({ name: fileName.replace(/\.\w+$/, ''), language, code: decodeText(bytes) });
}

/** Returns the link's hash. */
export async function linkToBot(game: string, { name, language, code }: OwnBot): Promise<string> {
  const packed = await pack(JSON.stringify({ version: LINK_VERSION, name, language, code }));
  return `#/${game}/workshop/${packed}`;
}

export async function botInLink(packed: string): Promise<OwnBot> {
  const parsed = v.safeParse(linkSchema, await unpack(packed, MAX_LINK_BYTES));
  if (!parsed.success) throw new Problem('link-damaged');
  if (parsed.output.version > LINK_VERSION) throw new Problem('bot-newer');
  return checkedBot(parsed.output);
}
