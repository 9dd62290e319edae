import { Problem } from '../../../engine/message.ts';

export const MAX_CAVES = 1000;

const BLOCKS = ['map', 'objects', 'replay', 'demo', 'mapcodes', 'highscore', 'highscores'] as const;

/** A line as it was written, with its place in the file. Saving writes these back. */
export interface Line {
  readonly text: string;
  readonly number: number;
  /** The block that it opens, closes or stands in; `keys` outside of any. */
  readonly block: (typeof BLOCKS)[number] | 'keys';
  /** Set for a line such as `[/map]`, in lower case and without its brackets. */
  readonly tag?: string | undefined;
  /** Whether it says something: it is no tag, comment or empty line. */
  readonly speaks: boolean;
}

export interface Document {
  /** What is outside the caves, up to the last of them, and what follows that. */
  readonly head: Line[];
  readonly tail: Line[];
  readonly caves: Line[][];
}

const TAG = /^\[(\/?(?:bdcff|game|cave|map|objects|replay|demo|mapcodes|highscores?))\]\s*(?:;|$)/i;

export function linesOf(texts: readonly string[]): Line[] {
  let block: Line['block'] = 'keys';
  return texts.map((text, index) => {
    const trimmed = text.trim();
    const tag = TAG.exec(trimmed)?.[1]!.toLowerCase();
    const named = BLOCKS.find((name) => tag === name || tag === `/${name}`);
    if (tag) block = named ?? 'keys';
    const isContent = block === 'map' ? text !== '' : trimmed !== '' && !trimmed.startsWith(';');
    const line = { text, number: index + 1, block, tag, speaks: !tag && isContent };
    if (tag?.startsWith('/')) block = 'keys';
    return line;
  });
}

export function textsOf(lines: readonly Line[]): string[] {
  return lines.map(({ text }) => text);
}

/** Sorts a file's lines into its caves and the rest. A comment above a cave stays with it. */
export function documentOf(text: string): Document {
  const document: Document = { head: [], tail: [], caves: [] };
  const { head, tail, caves } = document;
  let cave: Line[] | undefined;
  for (const line of linesOf(
    text
      .replaceAll(/\r+\n?/g, '\n')
      .trimEnd()
      .split('\n'),
  )) {
    if (line.tag === 'cave') {
      const lead = tail.splice(tail.findLastIndex(({ tag, speaks }) => tag ?? speaks) + 1);
      for (const outside of tail.splice(0)) head.push(outside);
      cave = lead;
      if (caves.push(cave) > MAX_CAVES) throw new Problem('too-many-caves', { most: MAX_CAVES });
    } else if (line.tag === '/game' || line.tag === '/bdcff') {
      cave = undefined;
    }
    (cave ?? tail).push(line);
    if (line.tag === '/cave') cave = undefined;
  }
  return document;
}

export function within(lines: readonly Line[], block: Line['block']): Line[] {
  return lines.filter((line) => line.speaks && line.block === block);
}

/** A line of the form `Key=value`. */
export interface Setting {
  /** In lower case. */
  readonly key: string;
  readonly value: string;
  /** The value's words, up to a comment. */
  readonly words: readonly string[];
  readonly line: Line;
}

export function settingOf(line: Line): Setting {
  const [key = '', ...rest] = line.text.split('=');
  const value = rest.join('=').trim();
  const words = value.split(';', 1)[0]!.match(/\S+/g) ?? [];
  return { key: key.trim().toLowerCase(), value, words, line };
}

/** Settings by key; the last one counts. An effect is under `effect` and its own name. */
export type Settings = ReadonlyMap<string, Setting>;

export function settingsOf(lines: readonly Line[]): Settings {
  const settings = new Map<string, Setting>();
  for (const setting of lines.map(settingOf)) {
    const { key, value, words } = setting;
    if (value === '') continue;
    if (key !== 'effect') settings.set(key, setting);
    else settings.set(`effect ${words[0]?.toLowerCase()}`, { ...setting, words: words.slice(1) });
  }
  return settings;
}

export function badLine({ number, text }: Line, id = 'bad-line'): Problem {
  return new Problem(id, { line: String(number), text: text.trim().slice(0, 60) });
}

/** A number as people write it; a comma may stand for the point. Throws a Problem otherwise. */
export function numberIn({ words, line }: Setting, index: number): number {
  const word = words[index] ?? '';
  if (!/^[+-]?(\d+([.,]\d*)?|[.,]\d+)(e-\d+)?$/i.test(word)) throw badLine(line);
  return Number(word.replace(',', '.'));
}

export function wholeIn(setting: Setting, index: number, least: number, most: number): number {
  const value = numberIn(setting, index);
  if (!Number.isInteger(value)) throw badLine(setting.line);
  if (value >= least && value <= most) return value || 0;
  const { id, values } = badLine(setting.line, 'line-out-of-range');
  throw new Problem(id, { ...values, least, most });
}

export function isYes(setting: Setting | undefined): boolean {
  return /^(true|on|yes|1)$/i.test(setting?.words[0] ?? '');
}

export function flagIn(setting: Setting): boolean {
  if (isYes(setting)) return true;
  if (/^(false|off|no|0)$/i.test(setting.words[0] ?? '')) return false;
  throw badLine(setting.line);
}

/** Which word of a key holds for a level: the last one given repeats. */
export function wordFor({ words }: Setting, level: number): number {
  return Math.min(level, words.length) - 1;
}
