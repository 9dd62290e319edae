import { lookUp } from '../engine/definition.ts';
import type { Kinds } from '../engine/game.ts';
import { lastChoice, rememberChoice } from './choice.ts';
import type { DailyStanding } from './daily.ts';
import { NEXT_LEVELS } from './games/catalogue.ts';
import { enterResult, type Standing } from './record-keeping.ts';
import type { Session } from './session.ts';
import type { Shelf } from './shelf.ts';

/** How a finished game stands in the records and among the daily challenges. */
export interface Ending {
  readonly standing: Standing | undefined;
  readonly daily: DailyStanding | undefined;
}

/** After a won level, the launcher's Play leads to the next. */
async function moveOn<K extends Kinds>(shelf: Shelf, session: Session<K>): Promise<void> {
  const { definition, setup, result } = session;
  const { id } = definition.rules;
  const nextLevel = lookUp(NEXT_LEVELS, id);
  if (!nextLevel || !result?.winners.length) return;
  const chosen = await lastChoice(shelf, definition);
  if (definition.recordName?.(chosen.setup) !== definition.recordName?.(setup)) return;
  const next = await nextLevel(shelf, setup);
  if (next) await rememberChoice(shelf, id, next);
}

/**
 * Enters a finished game wherever it counts. Entering it again changes nothing and gives the same
 * answer, so a reload can neither lose a result nor count it twice. `undoneEnd` is the date of an
 * earlier end of the same match.
 */
export async function enterEnding<K extends Kinds>(
  shelf: Shelf,
  session: Session<K>,
  undoneEnd?: string,
): Promise<Ending> {
  // The player may undo the last move while the records are being read.
  const { definition, billing, setup, scene, result, replay } = session;
  const { assisted, pace, endedAt, day } = session;
  if (!result || endedAt === undefined || session.people.length !== 1) {
    return { standing: undefined, daily: undefined };
  }
  const measures = definition.measures(scene, result);
  const game = { definition, billing, replay, result, measures, assisted, pace, endedAt, setup };
  const [standing, daily] = await Promise.all([
    enterResult(shelf, game, undoneEnd),
    day === undefined
      ? undefined
      : import('./daily.ts').then(({ enterDaily }) => enterDaily(shelf, day, game)),
    moveOn(shelf, session),
  ]);
  return { standing: assisted ? undefined : standing, daily };
}
