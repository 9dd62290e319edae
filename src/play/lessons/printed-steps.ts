import { Problem } from '../../engine/message.ts';
import type { Cache } from '../../engine/search.ts';
import { loadLesson } from '../games/lessons.ts';
import type { ListedLesson } from './catalogue.ts';
import type { Frame } from './lesson.ts';
import { MAX_TRACE_MS } from './long-trace.ts';
import { framesOf, MAX_FRAMES, positionIn } from './tracing.ts';
import { revealWords, stepWords } from './wording.ts';

/** A step in words alone. */
export interface PrintedStep {
  readonly title: string;
  readonly text: readonly string[];
  readonly question: string | undefined;
  readonly choices: readonly string[];
  readonly code: readonly string[];
  /** The caption of each frame. */
  readonly trace: readonly string[];
  /** What the trace has shown, or why it ended early. */
  readonly reveal: readonly string[];
}

/** Runs each step's whole trace in this thread. Throws a Problem at a bad position. */
export async function* printedSteps(
  { id, messages }: ListedLesson,
  positionText: string | undefined,
  cache: Cache,
): AsyncGenerator<PrintedStep> {
  const lesson = await loadLesson(id);
  const position = positionText === undefined ? lesson.start : positionIn(lesson, positionText);
  for (const step of lesson.steps) {
    const frames = framesOf(step, position);
    const until = performance.now() + MAX_TRACE_MS;
    const checkLimits = (): void => {
      if (frames.length >= MAX_FRAMES || performance.now() > until)
        throw new Problem('trace-stopped');
    };
    const show = (frame: Frame): void => {
      frames.push(frame);
      checkLimits();
    };
    let reveal: string[];
    try {
      checkLimits();
      await step.longTrace?.(position, show, cache);
      reveal = revealWords(messages, step, frames.at(-1)!);
    } catch (error) {
      if (!(error instanceof Problem)) throw error;
      reveal = [messages.format(error)];
    }
    const { title, text, question, choices, code } = stepWords(messages, step, frames[0]!);
    const trace = frames.map(({ say }) => messages.format(say));
    yield {
      title,
      text,
      question,
      choices: choices.map(({ label }) => label),
      code,
      trace,
      reveal,
    };
  }
}
