import { coursePlaceOf, lookUp, type Measure } from '../engine/definition.ts';
import type { GameTypes, Result } from '../engine/game.ts';
import type { BotClient } from './bot-worker.ts';
import { lastChoice, rememberChoice } from './choice.ts';
import type { DailyOutcome } from './daily.ts';
import { NEXT_LEVELS } from './games/catalogue.ts';
import { placesOf } from './places.ts';
import { type FinishedGame, recordResult, type RecordResult } from './record-keeping.ts';
import type { Session } from './session.ts';
import type { Store } from './store.ts';

/** A finished game's place in the records, and its result as a daily challenge. */
export interface Ending {
  readonly standing?: RecordResult | undefined;
  readonly daily?: DailyOutcome | undefined;
  /** In a match between people, the names of the profiles that got the result. */
  readonly recordedFor?: readonly string[];
}

/** A level's record is the figure that its par is set in. Any other puzzle with a par sets none. */
function measuresOf<K extends GameTypes>(
  { definition, setup, snapshot }: Session<K>,
  result: Result,
): readonly Measure[] {
  const { records, course } = definition;
  const place = coursePlaceOf(definition, setup);
  if (!place || records.name) return records.measures(snapshot, result);
  const isLevelWon = place.level !== undefined && result.winners.length > 0;
  return isLevelWon ? [{ ...course!.measure(snapshot), better: 'less' }] : [];
}

async function recordWithPar<K extends GameTypes>(
  device: { store: Store; botClient: BotClient },
  day: string,
  game: FinishedGame<K>,
): Promise<DailyOutcome | undefined> {
  const outcome = await (await import('./daily.ts')).recordDaily(device.store, day, game);
  if (!outcome) return undefined;
  const { dailyPar } = await import('./daily-par.ts');
  return { ...outcome, par: await dailyPar(device, game.definition.rules.id, day) };
}

/** After a level is won, makes the launcher's Play button start the next one. */
async function selectNextLevel<K extends GameTypes>(
  store: Store,
  session: Session<K>,
): Promise<void> {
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
 * Adds a finished game to the records and the daily results. It is idempotent, so a reload can
 * neither lose a result nor count it twice. If the match ended before and was then undone,
 * `previousEndedAt` is the date of that earlier end.
 */
export async function recordEnding<K extends GameTypes>(
  device: { store: Store; botClient: BotClient },
  session: Session<K>,
  previousEndedAt?: string,
): Promise<Ending> {
  const { store } = device;
  // These are read first, since the player may undo the last move while the records load.
  const { definition, matchInfo, setup, result, replay } = session;
  const { assisted, pace, endedAt, day, seated, shownPlayers } = session;
  const isShared = seated.some(Boolean);
  if (!result || endedAt === undefined || (session.people.length !== 1 && !isShared)) return {};
  const measures = measuresOf(session, result);
  const places = placesOf(session, result);
  const game = {
    definition,
    matchInfo,
    replay,
    result,
    places,
    measures,
    assisted,
    pace,
    endedAt,
    setup,
  };
  if (isShared) {
    const { recordForEach } = await import('./profiles/shared-results.ts');
    const seats = { seated, players: shownPlayers };
    return { recordedFor: await recordForEach(store, game, seats, previousEndedAt) };
  }
  const [standing, daily] = await Promise.all([
    recordResult(store, game, previousEndedAt),
    day === undefined ? undefined : recordWithPar(device, day, game),
    selectNextLevel(store, session),
  ]);
  return { standing: assisted ? undefined : standing, daily };
}
