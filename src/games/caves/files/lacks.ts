// What a cave may ask for that neither GDash nor Octet has.
import { lookUp } from '../../../engine/definition.ts';
import { DIRECTIONS } from '../../../engine/grid.ts';
import { Problem } from '../../../engine/message.ts';
import { EFFECTS } from '../community/extras.ts';
import { elementNamed } from '../elements/names.ts';
import type { Setting } from './document.ts';
import { ENGINES } from './engines.ts';
import { type Entry, RULES_KEY } from './entry.ts';
import { KEYS, OLD_KEYS } from './key-names.ts';
import { wordsOf } from './keys.ts';

export interface Lack {
  readonly kind: 'element' | 'sign' | 'community' | 'command' | 'effect' | 'rules' | 'codes';
  /** As the file spells it. */
  readonly spelling: string;
}

const KNOWN_KEYS = new Set(Object.keys({ ...KEYS, ...OLD_KEYS }).map((key) => key.toLowerCase()));

function kindOf(key: string, { words: [word = ''] }: Setting): Lack['kind'] | false {
  const value = word.toLowerCase();
  if (key === RULES_KEY.toLowerCase()) return !/^(classic|community)$/.test(value) && 'rules';
  if (key === 'engine') return !lookUp(ENGINES, value) && 'rules';
  if (key === 'length') return value !== '1' && 'codes';
  if (key === 'gravitation') return !DIRECTIONS.some((way) => way === value) && 'effect';
  return (
    key.startsWith('effect ') && !KNOWN_KEYS.has(key) && !key.includes('lookslike') && 'effect'
  );
}

/** The lines that change a rule in a way that is not known. */
export function lackingKeys(entry: Entry): Lack[] {
  const lackOf = (kind: Lack['kind'] | false, { line }: Setting): Lack[] =>
    kind ? [{ kind, spelling: line.text.trim() }] : [];
  const settings = [...new Map([...entry.common.settings, ...entry.settings])];
  return [
    ...settings.flatMap(([key, setting]) => lackOf(kindOf(key, setting), setting)),
    ...wordsOf(entry, 1).flatMap(([name, setting, index]) => {
      const namesElement = name in EFFECTS && !name.endsWith('Looks');
      return lackOf(
        namesElement && elementNamed(setting.words[index]!) === undefined && 'effect',
        setting,
      );
    }),
  ];
}

/** Says in words why a cave cannot be played. The first kind of lack is reason enough. */
export function problemOf(lacks: readonly Lack[]): Problem {
  const { kind } = lacks[0]!;
  const spellings = lacks.filter((lack) => lack.kind === kind).map(({ spelling }) => spelling);
  return new Problem('cave-lacks', { kind, lacks: spellings.join(', ').replaceAll('[map] ', '') });
}
