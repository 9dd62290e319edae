import { Problem } from '../../../engine/message.ts';
import { plainText } from '../../../engine/text.ts';
import { LEVELS, type RuleSet } from '../cave.ts';
import {
  type Line,
  type Setting,
  settingOf,
  type Settings,
  settingsOf,
  within,
} from './document.ts';
import { caveName, type MapCodes } from './names.ts';

export const RULES_KEY = 'Octet.Rules';
const MAX_RECORDINGS = 200;

/** The keys that take a number for each level, and change how the cave plays. */
const LEVELLED =
  `diamondsrequired cavetime frametime cavedelay hatchingdelay hatchingtime amoebatime
  amoebathreshold magicwalltime slimepermeability slimepermeabilityc64 slimepredictablec64.seed`.split(
    /\s+/,
  );

/** What a file says about all of its caves. */
export interface Common {
  readonly settings: Settings;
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
  readonly common: Common;
  /** Whether the file ends in the middle of it. */
  readonly isCutOff: boolean;
}

/** A cave's own setting, or else that of its file. */
export function settingFor(
  entry: Pick<Entry, 'settings' | 'common'>,
  key: string,
): Setting | undefined {
  return entry.settings.get(key.toLowerCase()) ?? entry.common.settings.get(key.toLowerCase());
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
    success: /^(true|on|yes|1)$/i.test(settings.get('success')?.words[0] ?? ''),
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

function hasLevels(entry: Pick<Entry, 'lines' | 'settings' | 'common'>): boolean {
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
          key === '[level' || (key.startsWith('randomfill') && differ(words.slice(4))),
      )
  );
}

export function readEntry(lines: readonly Line[], common: Common, isCutOff = false): Entry {
  const settings = settingsOf(within(lines, 'keys'));
  const source = { lines, settings, common, isCutOff };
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
