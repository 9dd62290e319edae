// A day's par is what one of the game's own computer players makes of the same deal.
import * as v from 'valibot';
import { loadContest } from '../arena/contest.ts';
import { playSeed } from '../arena/referee.ts';
import { seedOfDay } from '../engine/daily-seed.ts';
import type { Measure } from '../engine/definition.ts';
import { loadGame } from '../games/catalogue.ts';
import { workerPlayer } from './bot-client.ts';
import type { BotClient } from './bot-worker.ts';
import { challengeOf } from './daily.ts';
import type { Day } from './days.ts';
import type { Store } from './store.ts';

const MOST_DAYS_KEPT = 40;

const parsSchema = v.record(
  v.string(),
  v.object({ name: v.string(), value: v.number(), better: v.picklist(['less', 'more']) }),
);

async function playForPar(
  botClient: BotClient,
  game: string,
  day: Day,
): Promise<Measure | undefined> {
  const definition = await loadGame(game);
  const bot = definition.bots?.setsPar;
  if (!bot) return undefined;
  const { preset, setup } = await challengeOf(definition, day);
  const contest = await loadContest({ game, preset, setup, seed: '' });
  const { match } = await playSeed(contest, seedOfDay(day), [
    workerPlayer(botClient, definition, bot),
  ]);
  const snapshot = {
    setup: match.setup,
    view: match.view(0),
    elapsedMs: match.elapsed,
    shownMs: Infinity,
  };
  return match.result && definition.records.measures(snapshot, match.result)[0];
}

/** It takes up to a few seconds the first time. Undefined if the computer does not finish, or cannot be run. */
export async function dailyPar(
  { store, botClient }: { store: Store; botClient: BotClient },
  game: string,
  day: Day,
): Promise<Measure | undefined> {
  const key = `daily-par/${game}`;
  const known = (await store.read(key, (data) => v.parse(parsSchema, data))) ?? {};
  if (known[day]) return known[day];
  const par = await playForPar(botClient, game, day).catch(() => undefined);
  if (par)
    await store.write({
      [key]: Object.fromEntries([...Object.entries(known), [day, par]].slice(-MOST_DAYS_KEPT)),
    });
  return par;
}
