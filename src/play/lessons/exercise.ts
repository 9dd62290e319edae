import { signal } from '@preact/signals-core';
import { Problem } from '../../engine/message.ts';
import type { LessonName } from '../games/lesson-names.ts';
import type { Store } from '../store.ts';
import { Fault } from '../workshop/sandbox/fault.ts';
import type { Language } from '../workshop/sandbox/interpreter.ts';
import { Sandbox } from '../workshop/sandbox/sandbox.ts';
import type { Runtime } from '../workshop/workshop-screen.ts';
import type { CodeExercise, Show, Verdict } from './lesson.ts';
import { type LessonProgress, writeProgress } from './progress.ts';
import { PupilsCode } from './pupils-code.ts';

export type SandboxRuntime = Pick<Runtime, 'loadInterpreter' | 'startThread'>;

export interface Outcome extends Verdict {
  /** The line at which the pupil's code failed. */
  readonly line?: number | undefined;
  readonly log?: string;
}

/** The pupil's work on a lesson's exercise: the code, which is saved, and the last check. */
export class Exercise {
  readonly progress;
  readonly outcome = signal<Outcome | undefined>(undefined);
  /** The sandbox of the check that is running. */
  readonly #running = signal<{ sandbox?: Sandbox } | undefined>(undefined);
  readonly #lesson: LessonName;
  readonly #store: Store;
  readonly #runtime: SandboxRuntime;

  constructor(lesson: LessonName, progress: LessonProgress, store: Store, runtime: SandboxRuntime) {
    this.progress = signal(progress);
    this.#lesson = lesson;
    this.#store = store;
    this.#runtime = runtime;
  }

  get isRunning(): boolean {
    return this.#running.value !== undefined;
  }

  codeFor({ starters }: CodeExercise<unknown, unknown>): string {
    const { language, code } = this.progress.value;
    return code[language] ?? starters[language];
  }

  chooseLanguage(language: Language): void {
    this.reset();
    this.#save({ language });
  }

  edit(text: string): void {
    const { language, code } = this.progress.value;
    this.#save({ code: { ...code, [language]: text } });
  }

  conclude(outcome: Outcome): void {
    this.outcome.value = outcome;
    if (outcome.isPassed) this.#save({ isDone: true });
  }

  /** Resolves to false if it was stopped. */
  async run(task: CodeExercise<unknown, unknown>, position: unknown, show: Show): Promise<boolean> {
    this.reset();
    const run: { sandbox?: Sandbox } = (this.#running.value = {});
    const isWanted = (): boolean => this.#running.value === run;
    const [{ language }, code] = [this.progress.value, this.codeFor(task)];
    let pupil: PupilsCode | undefined;
    let outcome: Outcome;
    try {
      const wasm = await this.#runtime.loadInterpreter(language);
      if (!isWanted()) return false;
      run.sandbox = new Sandbox({ language, code, wasm }, this.#runtime.startThread);
      pupil = new PupilsCode(this.#lesson.game, run.sandbox);
      outcome = await task.run(pupil, position, show);
    } catch (error) {
      const say = error instanceof Problem ? error : { id: 'load-failed' };
      outcome = { isPassed: false, say, line: error instanceof Fault ? error.lines[0] : undefined };
    }
    if (!isWanted()) return false;
    this.reset();
    this.conclude({ ...outcome, log: pupil?.log });
    return true;
  }

  /** Stops a running check, and forgets the last. */
  reset(): void {
    this.#running.value?.sandbox?.close();
    this.#running.value = undefined;
    this.outcome.value = undefined;
  }

  #save(changes: Partial<LessonProgress>): void {
    this.progress.value = { ...this.progress.value, ...changes };
    void writeProgress(this.#store, this.#lesson.id, this.progress.value);
  }
}
