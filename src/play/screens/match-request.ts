import { seedOfDay } from '../../engine/daily-seed.ts';
import { coursePlaceOf, type Definition } from '../../engine/definition.ts';
import { Problem } from '../../engine/message.ts';
import { MAX_SEED_LENGTH, type Replay, restore } from '../../engine/replay.ts';
import { choosePreset, type GameChoice } from '../choice.ts';
import { challengeOf } from '../daily.ts';
import { daysBefore, isDay, today } from '../days.ts';
import type { Destination } from '../destination.ts';
import type { GameController } from '../game-controller.ts';

/** A match that a link, a code or a file asks for. */
export type MatchRequest =
  | { readonly replay: Replay; readonly wasReplaySeen: boolean }
  | { readonly choice: GameChoice; readonly seed: string | undefined; readonly isDaily?: boolean };

/** A day's challenge. Throws a Problem for a day that has not begun anywhere. */
export async function dailyRequest(definition: Definition, day = today()): Promise<MatchRequest> {
  const seed = seedOfDay(day);
  if (!isDay(day)) throw new Problem('link-damaged');
  if (day > daysBefore(today(), -1)) throw new Problem('daily-not-yet', { day });
  return { choice: await challengeOf(definition, day), seed, isDaily: true };
}

/** What a link asks for; nothing if it only names its game. Throws a Problem if it is damaged. */
export async function requestInLink(
  definition: Definition,
  { page, data, query }: Pick<Destination, 'page' | 'data' | 'query'>,
): Promise<MatchRequest | undefined> {
  if (page === 'daily') return dailyRequest(definition, data || undefined);
  if (page === 'level' || page === 'endless') {
    const { levelChoice, endlessChoice } = await import('../course/levels.ts');
    const choose = page === 'level' ? levelChoice : endlessChoice;
    return { choice: await choose(definition.rules.id, Number(data)), seed: undefined };
  }
  if (page === 'play') {
    const { replayFromLink } = await import('../sharing.ts');
    const replay = await replayFromLink(data);
    restore(definition.rules, replay);
    return { replay, wasReplaySeen: false };
  }
  const preset = query.get('preset') ?? undefined;
  const seed = query.get('seed')?.slice(0, MAX_SEED_LENGTH);
  return (preset ?? seed) ? { choice: choosePreset(definition, preset), seed } : undefined;
}

/**
 * Starts the match that is asked for. If another is under way, `mayReplace` is asked first, and
 * after a No that game goes on.
 */
export async function startRequested(
  controller: GameController,
  request: MatchRequest,
  mayReplace: () => Promise<boolean>,
): Promise<void> {
  const { seed, setup } = controller.session;
  const level = coursePlaceOf(controller.definition, setup)?.level;
  const isSameMatch =
    'choice' in request &&
    (request.isDaily
      ? request.seed === seed
      : level && level === coursePlaceOf(controller.definition, request.choice.setup)?.level);
  if (controller.isUnderWay && (isSameMatch || !(await mayReplace()))) controller.resumeSaved();
  else if ('replay' in request) controller.adopt(request.replay, request);
  else controller.start(request.choice, request.seed);
}
