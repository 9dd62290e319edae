import { type Message, Problem } from '../../../engine/message.ts';
import { CAMPAIGN } from '../campaign/index.ts';
import type { Cave } from '../cave.ts';
import { inspect, troubleOf } from '../files/build.ts';
import { flawsOf } from '../files/flaws.ts';
import { type CaveSet, type Entry, newSet, readSet, writeSet } from '../files/set.ts';
import { entryOf, revise } from '../files/write.ts';
import { parseMoves } from '../runs.ts';
import { wantsAllIn, withWantsAll } from './all-diamonds.ts';
import { type Draft, proofOf } from './draft.ts';
import { originOf } from './origin.ts';

/** One cave of a set, at its first level. Throws a Problem if Octet cannot draw it in full. */
export function draftFrom(set: CaveSet, index: number): Draft {
  const entry = set.caves[index]!;
  const inspection = inspect(entry);
  const { cave } = inspection;
  if (!cave) throw troubleOf(inspection)!;
  const won = entry.recordings.filter(({ success, level }) => success && level === 1);
  const runs = won.map(({ moves }) => moves);
  return { cave, wantsAll: wantsAllIn(entry, cave), runs, source: { text: writeSet(set), index } };
}

export function campaignDraft(index: number): Draft {
  return draftFrom(newSet('', [entryOf(CAMPAIGN[index]!.cave)]), 0);
}

/** The draft's whole set with the cave as it stands, or else a set of that cave alone. */
export function setOf(draft: Draft): CaveSet {
  const { cave, wantsAll, source } = draft;
  const proof = proofOf(draft);
  const moves = proof === undefined ? undefined : parseMoves(proof);
  if (!source) return newSet(cave.name, [withWantsAll(entryOf(cave, moves), cave, wantsAll)]);
  const set = readSet(source.text);
  const revised = withWantsAll(revise(set.caves[source.index]!, cave, moves), cave, wantsAll);
  return { ...set, caves: set.caves.with(source.index, revised) };
}

/** The place in its set of the cave that is being edited. */
export function indexOf({ source }: Draft): number {
  return source?.index ?? 0;
}

/** What the author should know before changing a cave that has come from a file. */
export function cautionsOn({ cave, source }: Draft): Message[] {
  if (!source) return [];
  const set = readSet(source.text);
  const levels = set.caves[source.index]!.levels > 1 ? [{ id: 'editor-levels' }] : [];
  return [...flawsOf(set, source.index, cave).damage, ...levels];
}

/** What a list says of a draft. A draft of one cave goes by that cave's name. */
export interface Summary {
  readonly title: string;
  /** Of its caves, in their order. */
  readonly names: readonly string[];
  /** Its first cave, if that can be drawn. */
  readonly cover: Cave;
}

export function summaryOf({ cave, source }: Draft): Summary {
  const set = source && readSet(source.text);
  if (!set || set.caves.length === 1) return { title: cave.name, names: [cave.name], cover: cave };
  const names = set.caves.map(({ name }) => name).with(source.index, cave.name);
  const first = source.index === 0 ? undefined : inspect(set.caves[0]!).cave;
  return { title: set.name || names[0]!, names, cover: first ?? cave };
}

/** The same draft with other caves. Reading its text back refuses a set that is past a limit. */
function rearranged(draft: Draft, set: CaveSet, places: readonly number[], index: number): Draft {
  const origin = { ...originOf(draft), places };
  return { ...draftFrom(readSet(writeSet(set)), index), origin, id: draft.id };
}

/** Goes to another cave of the set, which carries the one that is put down. Throws a Problem. */
export function turnedTo(draft: Draft, index: number): Draft {
  if (index === indexOf(draft)) return draft;
  return rearranged(draft, setOf(draft), originOf(draft).places, index);
}

/** Puts a cave into the set, by default at its end, and goes to it if it can be drawn. */
export function withCave(draft: Draft, entry: Entry, wanted = Infinity, place = -1): Draft {
  const set = setOf(draft);
  const index = Math.min(wanted, set.caves.length);
  const caves = set.caves.toSpliced(index, 0, entry);
  const inHand = inspect(entry).cave ? index : indexOf(draft) + Number(index <= indexOf(draft));
  return rearranged(
    draft,
    { ...set, caves },
    originOf(draft).places.toSpliced(index, 0, place),
    inHand,
  );
}

/** Takes a cave out of the set. Throws a Problem if that would leave nothing to edit. */
export function withoutCave(draft: Draft, index: number): Draft {
  const set = setOf(draft);
  const caves = set.caves.toSpliced(index, 1);
  const nearest = Math.max(0, indexOf(draft) - Number(index <= indexOf(draft)));
  const canDraw = (entry: Entry | undefined): boolean => Boolean(entry && inspect(entry).cave);
  const inHand = canDraw(caves[nearest]) ? nearest : caves.findIndex(canDraw);
  if (inHand < 0) throw new Problem('editor-last-cave');
  return rearranged(draft, { ...set, caves }, originOf(draft).places.toSpliced(index, 1), inHand);
}
