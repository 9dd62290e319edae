import { Problem } from '../../../engine/message.ts';
import { type Cave, faultOf } from '../cave.ts';
import { isExit } from '../editor/caves.ts';
import { elementsOf } from '../elements.ts';
import { parseMoves } from '../runs.ts';
import { badLine, type Line, within } from './document.ts';
import { garbledLine } from './encodings.ts';
import { type Entry, RULES_KEY, settingFor } from './entry.ts';
import type { CaveSet } from './set.ts';

/** What is wrong with a cave or its file that need not keep the cave from being played. */
export interface Flaws {
  /** The file is not as its author wrote or meant it. */
  readonly damage: readonly Problem[];
  /** Sound files have these too. */
  readonly warnings: readonly Problem[];
}

const hasExit = (cave: Cave): boolean => elementsOf(cave.cells).some(isExit);

/** Whether a cave is a picture with no player, such as the one that closes many sets. */
export function isScreen({ caves }: CaveSet, index: number, cave: Cave | undefined): boolean {
  if (!cave || faultOf(cave)?.id !== 'cave-no-player') return false;
  const closesSet = index > 0 && index === caves.length - 1;
  return closesSet || (cave.physics !== undefined && !hasExit(cave));
}

/** Where the rows of a map and the cave's size disagree, so that cells are dropped or made up. */
function misfitOf(entry: Entry, { width, height }: Cave): Problem | undefined {
  const lines = within(entry.lines, 'map');
  const rows = lines.slice(0, lines.findLastIndex(({ text }) => text.trim()) + 1);
  if (rows.length === 0) return undefined;
  const lengthOf = (text: string): number => Array.from(text).length;
  const widest = rows.reduce((most, { text }) => Math.max(most, lengthOf(text.trimEnd())), 0);
  const sizes = {
    line: String(rows[0]!.number),
    columns: widest,
    rows: rows.length,
    width,
    height,
  };
  if (widest > width || rows.length > height) return new Problem('map-beyond-size', sizes);

  // Without a stated size, a small map is meant to be filled out.
  const isStated = settingFor(entry, 'Size') !== undefined;
  const expected = isStated ? width : widest;
  const short = rows.filter(({ text }) => lengthOf(text) < expected);
  if (short.length > 0 && short.length < rows.length) {
    const [{ number, text }] = short as [Line];
    return new Problem('map-short-row', { line: String(number), length: lengthOf(text), expected });
  }
  const isSmall = isStated && (short.length > 0 || lines.length < height);
  return isSmall ? new Problem('map-short-of-size', sizes) : undefined;
}

function unknownRulesOf(entry: Entry): Problem | undefined {
  const setting = settingFor(entry, RULES_KEY);
  const isKnown = /^(classic|community)$/i.test(setting?.words[0] ?? '');
  return setting && !isKnown ? badLine(setting.line) : undefined;
}

/** A `[map]` or the like that stands in no cave, as when a line `[cave]` is mistyped. */
function strayOf({ head, tail }: CaveSet): Problem | undefined {
  const stray = [...head, ...tail].find(({ tag }) => tag === 'map' || tag === 'objects');
  return stray && badLine(stray, 'outside-any-cave');
}

/** A file that opens `[game]` or `[BDCFF]` and closes neither has lost its end. */
function cutOf({ head, tail, caves }: CaveSet): Problem | undefined {
  const last = caves.at(-1)!;
  const isOpened = head.some(({ tag }) => tag === 'game' || tag === 'bdcff');
  const isClosed = tail.some(({ tag }) => tag === '/game' || tag === '/bdcff');
  if (!isOpened || isClosed || last.isCutOff) return undefined;
  return new Problem('set-cut-off', { line: String((tail.at(-1) ?? last.lines.at(-1)!).number) });
}

/** What is wrong with a file outside its caves. */
export function damageTo(set: CaveSet): Problem[] {
  return [strayOf(set), cutOf(set)].filter((each) => each !== undefined);
}

function unreadableReplaysOf({ recordings }: Entry): Problem[] {
  return recordings.flatMap(({ moves }) => {
    try {
      parseMoves(moves);
      return [];
    } catch (error) {
      if (error instanceof Problem) return [error];
      throw error;
    }
  });
}

/** `cave` is the cave as it was built, if it could be. The last cave also bears its file's damage. */
export function flawsOf(set: CaveSet, index: number, cave: Cave | undefined): Flaws {
  const entry = set.caves[index]!;
  const ofFile = index === set.caves.length - 1 ? damageTo(set) : [];
  const lines = new Set(index === 0 ? [...set.head, ...entry.lines, ...set.tail] : entry.lines);
  const garbled = set.garbled.find((line) => lines.has(line));
  const lacksExit = cave && !hasExit(cave) && !isScreen(set, index, cave);
  return {
    damage: [cave && misfitOf(entry, cave), unknownRulesOf(entry), ...ofFile].filter(
      (each) => each !== undefined,
    ),
    warnings: [
      ...(lacksExit ? [new Problem('warn-no-exit')] : []),
      ...(garbled ? [garbledLine(garbled)] : []),
    ],
  };
}

/** All that a cave's card says of it. */
export function notesOn(set: CaveSet, index: number, cave: Cave | undefined): Problem[] {
  const { damage, warnings } = flawsOf(set, index, cave);
  return [...damage, ...unreadableReplaysOf(set.caves[index]!).slice(0, 1), ...warnings];
}
