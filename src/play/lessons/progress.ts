import * as v from 'valibot';
import type { Store } from '../store.ts';
import { LANGUAGES } from '../workshop/sandbox/interpreter.ts';

/** What a profile has done in a lesson. It is stored under `lesson/<id>`. */
const progressSchema = v.object({
  isDone: v.boolean(),
  language: v.picklist(LANGUAGES),
  /** The exercise's code, in each language in which it has been changed. */
  code: v.record(v.picklist(LANGUAGES), v.string()),
});

export type LessonProgress = v.InferOutput<typeof progressSchema>;

export function parseProgress(data: unknown): LessonProgress {
  return v.parse(progressSchema, data);
}

export async function readProgress(store: Store, lesson: string): Promise<LessonProgress> {
  const stored = await store.read(`lesson/${lesson}`, parseProgress);
  return stored ?? { isDone: false, language: 'python', code: {} };
}

export function writeProgress(store: Store, lesson: string, data: LessonProgress): Promise<void> {
  return store.write({ [`lesson/${lesson}`]: data });
}

/** Joins the progress on this device with that in a backup. */
export function mergeProgress(own: unknown, theirs: unknown): LessonProgress {
  const [local, imported] = [parseProgress(own), parseProgress(theirs)];
  return {
    ...local,
    isDone: local.isDone || imported.isDone,
    code: { ...imported.code, ...local.code },
  };
}
