import { NO_CACHE } from '../../../engine/search.ts';
import type { Frame, Lesson } from '../lesson.ts';
import { framesOf } from '../tracing.ts';

class Enough extends Error {}

/** A step's frames with those of its long trace, of which it waits for at most `mostLong`. */
export async function traced<Position, Scene>(
  lesson: Lesson<Position, Scene>,
  id: string,
  position: Position,
  mostLong = Infinity,
): Promise<Frame<Scene>[]> {
  const step = lesson.steps.find((each) => each.id === id)!;
  const frames = framesOf(step, position);
  const limit = frames.length + mostLong;
  const show = (frame: Frame<Scene>): void => {
    if (frames.push(frame) >= limit) throw new Enough();
  };
  try {
    await step.longTrace?.(position, show, NO_CACHE);
  } catch (error) {
    if (!(error instanceof Enough)) throw error;
  }
  return frames;
}
