import { decodeText } from '../../../engine/encoding.ts';
import { garblingIn } from '../../../engine/garbled.ts';
import { Problem } from '../../../engine/message.ts';
import {
  documentOf,
  type Line,
  linesOf,
  settingOf,
  settingsOf,
  textsOf,
  within,
} from './document.ts';
import { LOST_LETTER } from './encodings.ts';
import { type Common, type Entry, presetOf, readEntry, textOf } from './entry.ts';
import { caveName, FREE_SIGNS, type MapCodes, STANDARD_CODES } from './names.ts';

export type { Entry, Recording } from './entry.ts';

export const MAX_FILE_BYTES = 4 * 1024 * 1024;
/** Every cave is built with all of its set's keys. */
const MAX_COMMON_KEYS = 1000;

/** A `.bd` file. It keeps every line, understood or not. */
export interface CaveSet {
  readonly name: string;
  readonly author: string;
  readonly description: string;
  readonly caves: readonly Entry[];
  readonly head: readonly Line[];
  readonly tail: readonly Line[];
  readonly common: Common;
  /** The lines with letters that could not be read. Writing the set would lose those for good. */
  readonly garbled: readonly Line[];
}

function codesOf(lines: readonly Line[]): MapCodes {
  const codes = new Map(STANDARD_CODES);
  const lost = new Set<string>();
  for (const { text } of within(lines, 'mapcodes')) {
    const [, symbol, name] =
      /^(.)=\s*(\w+)/u.exec(text) ?? /^(\S)\s*=\s*(\w+)/u.exec(text.trim()) ?? [];
    if (symbol && name) codes.set(symbol, name);
    if (symbol === LOST_LETTER && name) lost.add(name);
  }
  // Letters that could not be read all look alike, so a map cannot tell two of them apart.
  if (lost.size > 1) codes.delete(LOST_LETTER);
  return codes;
}

function commonOf(outside: readonly Line[], all: readonly Line[]): Common {
  const lengths = within(all, 'mapcodes').filter((line) => settingOf(line).key === 'length');
  const settings = settingsOf([...within(outside, 'keys'), ...lengths]);
  if (settings.size > MAX_COMMON_KEYS)
    throw new Problem('too-many-keys', { most: MAX_COMMON_KEYS });
  const isOld = (settings.get('version')?.words[0] ?? '0.32') === '0.32';
  return { settings, preset: presetOf(settings), codes: codesOf(all), isOld };
}

function setOf(head: Line[], tail: Line[], caves: Line[][], garbling?: RegExp): CaveSet {
  const all = [...head, ...caves.flat(), ...tail];
  const common = commonOf([...head, ...tail], all);
  const isClosed = tail.length > 0 || caves.at(-1)?.at(-1)?.tag === '/cave';
  return {
    name: caveName(textOf(common.settings, 'name')),
    author: textOf(common.settings, 'author'),
    description: textOf(common.settings, 'description'),
    caves: caves.map((lines) => readEntry(lines, common, !isClosed && lines === caves.at(-1))),
    head,
    tail,
    common,
    garbled: all.filter(({ text }) => garbling?.test(text)),
  };
}

/** Throws a Problem only if the file has no cave or is past a limit; `inspect` tells what ails each one. */
export function readSet(file: Uint8Array | string, encoding?: string): CaveSet {
  if (file.length > MAX_FILE_BYTES) throw new Problem('cave-file-too-large');
  const text = typeof file === 'string' ? file : decodeText(file, encoding);
  if (text.trim() === '') throw new Problem('file-empty');
  const { head, tail, caves } = documentOf(text.replace(/^(\ufeff|ï»¿)/, ''));
  if (caves.length === 0) throw new Problem('no-caves');
  return setOf(head, tail, caves, typeof file === 'string' ? undefined : garblingIn(file));
}

/** A file for caves that belong to none yet. */
export function newSet(name: string, caves: readonly Entry[]): CaveSet {
  const keys = name ? [`Name=${caveName(name)}`] : [];
  const head = linesOf(['[BDCFF]', 'Version=0.5', '', '[game]', ...keys]);
  return { ...setOf(head, linesOf(['', '[/game]', '[/BDCFF]']), []), caves };
}

/** The character for a name in a file's maps. One that has none is given one. */
function symbolFor(codes: Map<string, string>, name: string, wish: string): string {
  if (codes.get(wish) === name) return wish;
  for (const [symbol, meaning] of codes) if (meaning === name) return symbol;
  // GDash reads only ASCII in a map, so a letter beyond that is the last resort.
  const wishes = [...(/\p{ASCII}/u.test(wish) ? [wish] : []), ...FREE_SIGNS];
  let symbol = wishes.find((each) => !codes.has(each));
  for (let code = 0xc0; symbol === undefined || codes.has(symbol); code++) {
    symbol = String.fromCodePoint(code);
  }
  codes.set(symbol, name);
  return symbol;
}

export function writeSet({ head, caves, tail, common }: CaveSet): string {
  const codes = new Map(common.codes);
  // A map that Octet has drawn is in characters of its own, which the file may use otherwise.
  const body = caves.flatMap(({ lines, common: own }) =>
    lines.map(({ text, block, speaks }) =>
      block === 'map' && speaks && own.codes !== common.codes
        ? text.replaceAll(/./gu, (symbol) => {
            const name = own.codes.get(symbol);
            return name === undefined ? symbol : symbolFor(codes, name, symbol);
          })
        : text,
    ),
  );
  // Codes may also have been declared inside a cave that is no longer in the set.
  const declared = codesOf([...head, ...caves.flatMap(({ lines }) => lines), ...tail]);
  const added = [...codes].flatMap(([symbol, name]) =>
    declared.get(symbol) === name ? [] : `${symbol}=${name}`,
  );
  const mapCodes = added.length > 0 ? ['', '[mapcodes]', ...added, '[/mapcodes]'] : [];
  return [...textsOf(head), ...mapCodes, ...body, ...textsOf(tail), ''].join('\n');
}
