import { lookUp } from '../../../engine/definition.ts';
import { Problem } from '../../../engine/message.ts';
import { plainText } from '../../../engine/text.ts';
import { LEVELS, type RuleSet } from '../cave.ts';
import {
  isYes,
  type Line,
  type Setting,
  settingOf,
  type Settings,
  settingsOf,
  within,
} from './document.ts';
import { ENGINES, type Keys, lineOf } from './engines.ts';
import { LEVELLED_KEYS } from './key-names.ts';
import { caveName, type MapCodes } from './names.ts';

export const RULES_KEY = 'Octet.Rules';
/** Stands for a cave that could not be read from a `.gds` file, and says at which byte. */
export const DAMAGE_KEY = 'Octet.Damaged';
const MAX_RECORDINGS = 200;

/** The keys that take a number for each level, and change how the cave plays. */
const LEVELLED = ['DiamondsRequired', 'CaveTime', ...Object.keys(LEVELLED_KEYS)].filter(
  (key) => key !== 'TimeValue',
);

/** What a file says about all of its caves. */
export interface Common {
  readonly settings: Settings;
  readonly preset?: Settings | undefined;
  readonly codes: MapCodes;
  /** Whether it is of version 0.32, whose intermissions are built in a way of their own. */
  readonly isOld: boolean;
}

/** A `[replay]` or a `[demo]`. */
export interface Recording {
  readonly level: number;
  readonly seed: number;
  readonly moves: string;
  /** Whether it claims to reach the exit, and with what score. */
  readonly success: boolean;
  readonly score?: number | undefined;
  readonly player: string;
}

/** A cave as a file has it, for all its levels and not yet built. */
export interface Entry {
  readonly name: string;
  readonly author: string;
  readonly description: string;
  readonly ruleSet: RuleSet;
  /** 5 if the levels differ, and otherwise 1. */
  readonly levels: number;
  readonly recordings: readonly Recording[];
  readonly lines: readonly Line[];
  readonly settings: Settings;
  /** What its line `Engine=` stands for. */
  readonly preset: Settings | undefined;
  readonly common: Common;
  /** Whether the file ends in the middle of it. */
  readonly isCutOff: boolean;
}

type Source = Pick<Entry, 'lines' | 'settings' | 'preset' | 'common'>;

export function presetOf(settings: Settings): Settings | undefined {
  const engine = settings.get('engine');
  const keys = lookUp<Keys>(ENGINES, engine?.words[0]?.toLowerCase() ?? '');
  return (
    keys && settingsOf(Object.entries(keys).map((key) => ({ ...engine!.line, text: lineOf(key) })))
  );
}

/** All that holds for a cave. Each layer overrules those before it. */
export function layersOf({ settings, preset, common }: Source): Settings[] {
  return [common.preset, common.settings, preset, settings].filter((layer) => layer !== undefined);
}

/** A cave's own setting, or else that of its file. */
export function settingFor(
  { settings, preset, common }: Source,
  name: string,
): Setting | undefined {
  const key = name.toLowerCase();
  return (
    settings.get(key) ?? preset?.get(key) ?? common.settings.get(key) ?? common.preset?.get(key)
  );
}

export function textOf(settings: Settings, key: string): string {
  return plainText(settings.get(key)?.value ?? '');
}

function recordingOf(lines: readonly Line[]): Recording {
  const settings = settingsOf(lines);
  const whole = (key: string): number | undefined => {
    const value = Number(settings.get(key)?.words[0]);
    return Number.isInteger(value) ? value : undefined;
  };
  const moves = lines.flatMap((line) => {
    const { key, words } = settingOf(line);
    if (!line.text.includes('=')) return line.text.split(';', 1)[0]!.trim();
    return key === 'movements' ? words : [];
  });
  return {
    level: Math.min(LEVELS, Math.max(1, whole('level') ?? 1)),
    seed: (whole('randomseed') ?? 0) >>> 0,
    moves: moves.join(' '),
    success: isYes(settings.get('success')),
    score: whole('score'),
    player: textOf(settings, 'player'),
  };
}

function recordingsOf(lines: readonly Line[]): Recording[] {
  const blocks: Record<'replay' | 'demo', Line[][]> = { replay: [], demo: [] };
  for (const line of lines) {
    if (line.block !== 'replay' && line.block !== 'demo') continue;
    if (line.tag === line.block) blocks[line.block].push([]);
    else if (line.speaks) blocks[line.block].at(-1)?.push(line);
    if (blocks.replay.length + blocks.demo.length > MAX_RECORDINGS) {
      throw new Problem('too-many-replays', { line: String(line.number), most: MAX_RECORDINGS });
    }
  }
  return [...blocks.replay, ...blocks.demo].map(recordingOf);
}

function hasLevels(entry: Source): boolean {
  const differ = (words: readonly string[] = []): boolean =>
    new Set(words.slice(0, LEVELS)).size > 1;
  const seeds = settingFor(entry, 'RandSeed');
  const isFilled = within(entry.lines, 'map').length === 0 && settingFor(entry, 'RandomFill');
  return (
    LEVELLED.some((key) => differ(settingFor(entry, key)?.words)) ||
    (Boolean(isFilled) && (!seeds || differ(seeds.words))) ||
    within(entry.lines, 'objects')
      .map(settingOf)
      .some(
        ({ key, words }) =>
          key === '[level' ||
          (key.startsWith('randomfill') && differ(words.slice(4))) ||
          (key === 'maze' && differ(words.slice(7))),
      )
  );
}

export function readEntry(lines: readonly Line[], common: Common, isCutOff = false): Entry {
  const settings = settingsOf(within(lines, 'keys'));
  const source = { lines, settings, preset: presetOf(settings), common, isCutOff };
  const isClassic = settingFor(source, RULES_KEY)?.words[0]?.toLowerCase() === 'classic';
  return {
    ...source,
    name: caveName(textOf(settings, 'name')),
    author: textOf(settings, 'author') || textOf(common.settings, 'author'),
    description: textOf(settings, 'description'),
    ruleSet: isClassic ? 'classic' : 'community',
    levels: hasLevels(source) ? LEVELS : 1,
    recordings: recordingsOf(lines),
  };
}
