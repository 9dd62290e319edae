import type { Seat } from '../../../engine/game.ts';
import type { Keying } from '../../../games/blocks/controls/keying.ts';
import type { BlocksGame } from '../../../games/blocks/index.ts';
import { isStudy } from '../../../games/blocks/practice.ts';
import type { Stage } from '../../stage.ts';

/** Whether a game has figures of speed and finesse: one person must play it, by the modern rules. */
export function hasReport({ cursor, people, setup }: Stage<BlocksGame>): boolean {
  return cursor !== undefined && people.length === 1 && setup.style === 'modern' && !isStudy(setup);
}

/** The count of a seat's keys, if its player wants to see the figures during play. */
export function shownKeying(stage: Stage<BlocksGame>, seat: Seat): Keying | undefined {
  const isShown = stage.prefs.figures && seat === stage.viewer && hasReport(stage);
  return isShown ? stage.cursor!.keying : undefined;
}

/** A review opens its positions in Practice, whose well has the usual size. */
export function hasReview(stage: Stage<BlocksGame>): boolean {
  return hasReport(stage) && stage.setup.width === 10 && stage.setup.height === 20;
}
