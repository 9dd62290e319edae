import { batch, effect, signal } from '@preact/signals-core';
import { type Message, Problem } from '../../engine/message.ts';
import type { LessonName } from '../games/lesson-names.ts';
import { loadLesson } from '../games/lessons.ts';
import type { Store } from '../store.ts';
import { Exercise, type SandboxRuntime } from './exercise.ts';
import { Feed } from './feed.ts';
import type { Choice, Frame, Lesson, Step } from './lesson.ts';
import type { StartTrace } from './long-trace.ts';
import { Playhead } from './playhead.ts';
import { readProgress } from './progress.ts';
import { framesOf, MAX_FRAMES, positionIn, rightChoice } from './tracing.ts';

export interface LessonContext extends SandboxRuntime {
  readonly store: Store;
  readonly startTrace: StartTrace;
}

/** How far the pupil has got in one step. */
interface Attempt {
  /** It is null if the pupil asked to see the answer without guessing. */
  readonly guess?: Choice | null;
  readonly isRevealed?: boolean;
  /** The right choice at the reveal. A later change of the position does not take it back. */
  readonly right?: Choice | undefined;
}

/** The one player of all lessons. */
export class LessonScreen {
  readonly name: LessonName;
  readonly lesson: Lesson;
  readonly exercise: Exercise;
  readonly playhead = new Playhead();
  readonly stepIndex = signal(0);
  readonly position = signal<unknown>(undefined);
  /** What was wrong with the position in the link. */
  readonly linkProblem = signal<Message | undefined>(undefined);
  readonly #attempts = signal<Readonly<Record<string, Attempt>>>({});
  readonly #feed = signal<Feed | undefined>(undefined);
  readonly #startTrace: StartTrace;
  readonly #stopWatching: () => void;

  /** `query` is that of the lesson's link. */
  static async open(
    name: LessonName,
    query: URLSearchParams,
    context: LessonContext,
  ): Promise<LessonScreen> {
    const { store, startTrace } = context;
    const [lesson, progress] = await Promise.all([
      loadLesson(name.id),
      readProgress(store, name.id),
    ]);
    const exercise = new Exercise(name, progress, store, context);
    return new LessonScreen(name, lesson, exercise, startTrace, query);
  }

  private constructor(
    name: LessonName,
    lesson: Lesson,
    exercise: Exercise,
    startTrace: StartTrace,
    query: URLSearchParams,
  ) {
    this.name = name;
    this.lesson = lesson;
    this.exercise = exercise;
    this.#startTrace = startTrace;
    const text = query.get('at');
    let problem: Message | undefined;
    try {
      this.position.value = text === null ? lesson.start : positionIn(lesson, text);
    } catch (error) {
      if (!(error instanceof Problem)) throw error;
      problem = error;
      this.position.value = lesson.start;
    }
    const step = Number(query.get('step')) - 1;
    this.goTo(lesson.steps[step] ? step : 0);
    this.linkProblem.value = problem;
    this.#stopWatching = effect(() => this.#revealAtEnd());
  }

  get step(): Step {
    return this.lesson.steps[this.stepIndex.value]!;
  }

  get attempt(): Attempt {
    return this.#attempts.value[this.step.id] ?? {};
  }

  /** Whether the trace waits for a guess. */
  get isLocked(): boolean {
    return this.step.guess !== undefined && this.attempt.guess === undefined;
  }

  /** Why the trace ends early, if it does. */
  get traceProblem(): Message | undefined {
    const isCut = this.playhead.last + 1 >= MAX_FRAMES;
    return this.#feed.value?.problem.value ?? (isCut ? { id: 'trace-stopped' } : undefined);
  }

  get isAtStart(): boolean {
    const { lesson } = this;
    return lesson.write(this.position.value) === lesson.write(lesson.start);
  }

  /** All that follows `#/` in a link to this step and this position. */
  get path(): string {
    const query = new URLSearchParams();
    if (this.stepIndex.value > 0) query.set('step', String(this.stepIndex.value + 1));
    if (!this.isAtStart) query.set('at', this.lesson.write(this.position.value));
    const { game, id } = this.name;
    return `${game}/learn/${id}${query.size > 0 ? `?${query}` : ''}`;
  }

  goTo(index: number): void {
    batch(() => {
      this.stepIndex.value = index;
      this.linkProblem.value = undefined;
      this.#retrace(() => 0);
      if (this.playhead.isGrowing.value) this.playhead.play();
    });
  }

  guess(guess: Choice | null): void {
    if (!this.isLocked) return;
    batch(() => {
      this.#note({ guess });
      this.#retrace(() => 0);
      this.playhead.play();
    });
  }

  /**
   * Traces another position. It plays on from the first scene that `playFrom` accepts. Without
   * that it stays at the same frame, or at the end.
   */
  change(position: unknown, playFrom?: (scene: unknown) => boolean): void {
    const { playhead } = this;
    const stay = playhead.isAtEnd && playhead.last > 0 ? Infinity : playhead.index.value;
    const plays = playFrom !== undefined || playhead.isPlaying.value || !!this.step.longTrace;
    batch(() => {
      this.position.value = position;
      this.linkProblem.value = undefined;
      this.#retrace((frames) =>
        playFrom ? frames.findIndex(({ scene }) => playFrom(scene)) : stay,
      );
      if (plays && !this.isLocked) playhead.play();
    });
  }

  /** Stops a long trace, and keeps what it has found so far. */
  stopTrace(): void {
    this.#feed.value?.stop();
  }

  async check(): Promise<void> {
    const { playhead, exercise } = this;
    const task = this.step.exercise!;
    if (playhead.isGrowing.value) return;
    if ('check' in task) return exercise.conclude(task.check(playhead.frames.value.at(-1)!.scene));
    this.#retrace(() => 0);
    const frames = [...playhead.frames.value];
    const show = (frame: Frame): void => {
      if (frames.length < MAX_FRAMES) frames.push(frame);
    };
    if (!(await exercise.run(task, this.position.value, show))) return;
    // A verdict on anything but a bot's game speaks of the last case, so that must be in sight.
    const showsFault = !task.isBot && !exercise.outcome.value?.isPassed;
    playhead.load(frames, showsFault ? frames.length - 1 : 0, this.step.pace);
    if (!showsFault) playhead.play();
  }

  close(): void {
    this.#stopWatching();
    this.#feed.value?.end();
    this.exercise.reset();
    this.playhead.pause();
  }

  #retrace(indexIn: (frames: readonly Frame[]) => number): void {
    const { step, playhead, isLocked } = this;
    const position = this.position.value;
    this.#feed.value?.end();
    this.exercise.reset();
    const frames = framesOf(step, position);
    playhead.load(isLocked ? frames.slice(0, 1) : frames, indexIn(frames), step.pace);
    const job = { lesson: this.name.id, step: this.stepIndex.value, position };
    const isLong = step.longTrace !== undefined && !isLocked;
    this.#feed.value = isLong ? new Feed(playhead, this.#startTrace, job) : undefined;
  }

  #revealAtEnd(): void {
    const { step, playhead } = this;
    if (this.isLocked || this.attempt.isRevealed || !playhead.isAtEnd) return;
    // A trace that was stopped may not have come to the answer.
    if (this.traceProblem) return;
    this.#note({
      isRevealed: true,
      right: step.guess && rightChoice(step.guess, playhead.frame.scene),
    });
  }

  #note(changes: Attempt): void {
    const attempt = { ...this.attempt, ...changes };
    this.#attempts.value = { ...this.#attempts.value, [this.step.id]: attempt };
  }
}
