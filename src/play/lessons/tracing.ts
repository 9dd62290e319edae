import { Problem } from '../../engine/message.ts';
import type { Choice, Frame, Guess, Lesson, Step } from './lesson.ts';

/** A trace is stopped at so many frames. */
export const MAX_FRAMES = 5000;
export const MAX_POSITION_LENGTH = 2000;

/** Throws a Problem at a text that is too long, damaged or cannot be played. */
export function positionIn<Position>(lesson: Lesson<Position>, text: string): Position {
  if (text.length > MAX_POSITION_LENGTH)
    throw new Problem('position-too-long', { count: MAX_POSITION_LENGTH });
  return lesson.read(text);
}

/** The frames of a step's `trace`, up to the limit. */
export function framesOf<Position, Scene>(
  step: Step<Position, Scene>,
  position: Position,
): Frame<Scene>[] {
  const frames: Frame<Scene>[] = [];
  for (const frame of step.trace(position)) if (frames.push(frame) === MAX_FRAMES) break;
  return frames;
}

export function rightChoice<Scene>(guess: Guess<Scene>, end: Scene): Choice {
  const answer = guess.answer(end);
  if (typeof answer === 'string') return answer;
  const errorOf = (choice: Choice): number => Math.abs(Number(choice) - answer);
  return guess.choices.reduce((best, each) => (errorOf(each) < errorOf(best) ? each : best));
}
