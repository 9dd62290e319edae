import { lookUp } from '../engine/definition.ts';
import type { GameTypes } from '../engine/game.ts';
import { lastChoice, rememberChoice } from './choice.ts';
import { type DailyOutcome, enterDaily } from './daily.ts';
import { NEXT_LEVELS } from './games/catalogue.ts';
import { enterResult, type Standing } from './record-keeping.ts';
import type { Session } from './session.ts';
import type { Store } from './store.ts';

/** How a finished game stands in the records and among the daily challenges. */
export interface Ending {
  readonly standing: Standing | undefined;
  readonly daily: DailyOutcome | undefined;
}

/** After a won level, the launcher's Play leads to the next. */
async function moveOn<K extends GameTypes>(store: Store, session: Session<K>): Promise<void> {
  const { definition, setup, result } = session;
  const { id } = definition.rules;
  const nextLevel = lookUp(NEXT_LEVELS, id);
  if (!nextLevel || !result?.winners.length) return;
  const chosen = await lastChoice(store, definition);
  if (definition.records.name?.(chosen.setup) !== definition.records.name?.(setup)) return;
  const next = await nextLevel(store, setup);
  if (next) await rememberChoice(store, id, next);
}

/**
 * Enters a finished game wherever it counts. Entering it again changes nothing and gives the same
 * answer, so a reload can neither lose a result nor count it twice. `undoneEnd` is the date of an
 * earlier end of the same match.
 */
export async function enterEnding<K extends GameTypes>(
  store: Store,
  session: Session<K>,
  undoneEnd?: string,
): Promise<Ending> {
  // The player may undo the last move while the records are being read.
  const { definition, matchInfo, setup, snapshot, result, replay } = session;
  const { assisted, pace, endedAt, day } = session;
  if (!result || endedAt === undefined || session.people.length !== 1) {
    return { standing: undefined, daily: undefined };
  }
  const measures = definition.records.measures(snapshot, result);
  const game = { definition, matchInfo, replay, result, measures, assisted, pace, endedAt, setup };
  const [standing, daily] = await Promise.all([
    enterResult(store, game, undoneEnd),
    day === undefined ? undefined : enterDaily(store, day, game),
    moveOn(store, session),
  ]);
  return { standing: assisted ? undefined : standing, daily };
}
