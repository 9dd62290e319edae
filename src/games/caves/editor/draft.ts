import * as v from 'valibot';
import { Problem } from '../../../engine/message.ts';
import { checked } from '../../../engine/schema.ts';
import { type Cave, faultOf } from '../cave.ts';
import { readSet } from '../files/set.ts';
import { caveSchema } from '../rules.ts';
import { diamondsIn } from './caves.ts';
import type { Design } from './editor.ts';
import { pictureOf } from './pictures.ts';
import { wins } from './proof.ts';

const RUNS_KEPT = 5;

/** What a draft began as, so that editing that again leads back to the draft. */
export interface Origin {
  readonly fingerprint: string;
  /** For each cave of the draft its place in the original, from 0; -1 for one that was added. */
  readonly places: readonly number[];
}

/** A cave in the making, with all that is kept of it between visits. */
export interface Draft extends Design {
  /** The author's latest winning runs, newest first. An edit may have spoilt any of them. */
  readonly runs: readonly string[];
  /** The text of the set that the cave belongs to, and its place there, from 0. */
  readonly source?: { readonly text: string; readonly index: number } | undefined;
  readonly origin?: Origin | undefined;
  /** Stays the same from save to save. A draft gets it when it is first kept. */
  readonly id?: string | undefined;
}

const schema = v.object({
  cave: caveSchema,
  wantsAll: v.boolean(),
  runs: v.array(v.string()),
  source: v.optional(v.object({ text: v.string(), index: v.number() })),
  origin: v.optional(v.object({ fingerprint: v.string(), places: v.array(v.number()) })),
  id: v.optional(v.string()),
});

/** A draft may lack a player, but its cells must be fit to draw, and its set must hold it. */
export function parseDraft(data: unknown): Draft {
  const draft = checked<Draft>(schema, data);
  const fault = faultOf(draft.cave);
  if (fault?.id === 'cave-wrong-size' || fault?.id === 'cave-foreign-element') throw fault;
  const { source } = draft;
  if (source && !readSet(source.text).caves[source.index]) throw new Problem('no-caves');
  return draft;
}

export function draftOf(cave: Cave, runs: readonly string[] = []): Draft {
  return { cave, wantsAll: cave.quota === diamondsIn(pictureOf(cave)), runs };
}

export function withRun(runs: readonly string[], run: string): string[] {
  return [run, ...runs.filter((other) => other !== run)].slice(0, RUNS_KEPT);
}

/** A run that wins the cave as it stands. */
export function proofOf({ cave, runs }: Draft): string | undefined {
  return runs.find((run) => wins(cave, run));
}
