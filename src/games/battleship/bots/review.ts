import type { BotModule } from '../../../engine/bot.ts';
import { lookUp } from '../../../engine/definition.ts';
import type { Seat } from '../../../engine/game.ts';
import type { Match } from '../../../engine/match.ts';
import type { Message } from '../../../engine/message.ts';
import { openingOf, type Replay, replayOf, restore } from '../../../engine/replay.ts';
import type { Review, SearchContext } from '../../../engine/search.ts';
import { seeded } from '../../../engine/seed.ts';
import { enemyOf, nameOf } from '../chart.ts';
import { type Battleship, rules } from '../rules.ts';
import { cluesOf } from './admiral/clues.ts';
import { admiral } from './admiral/index.ts';
import { oddsOf } from './admiral/odds.ts';

/** The `detail` of a review: cells, in the order in which they were shot at. */
export interface Comparison {
  readonly seat: Seat;
  readonly own: readonly number[];
  /** Those of them where the answers so far had left no room for a ship. */
  readonly wasted: readonly number[];
  readonly admirals: readonly number[];
}

type Bots = BotModule<Battleship>['bots'];

const REVIEWING = { id: 'reviewing' };

function shotsOf({ log }: Replay, seat: Seat): number[] {
  return log.flatMap(([, by, action]) => (by === seat && typeof action === 'number' ? action : []));
}

async function wastedShots(
  replay: Replay,
  seat: Seat,
  searchContext: SearchContext,
): Promise<number[]> {
  const match = openingOf(rules, replay);
  const wasted: number[] = [];
  for (const [, by, action] of replay.log) {
    if (by === seat && typeof action === 'number') {
      const { chances, areAll } = oddsOf(cluesOf(match.view(seat), seat, match.setup));
      if (areAll && chances[action] === 0) wasted.push(action);
      await searchContext.report({ ...REVIEWING, share: match.log.length / replay.log.length / 2 });
    }
    match.act(by, action);
  }
  return wasted;
}

/** The Admiral sinks the same fleet, told no more than the person was, and with nobody firing back. */
async function admiralsShots(
  played: Match<Battleship>,
  seat: Seat,
  searchContext: SearchContext,
): Promise<number[]> {
  const setup = { ...played.setup, players: 1 };
  const rng = seeded(`${played.seed}/review`);
  const state = rules.start(setup, rng);
  const target = state.sides[enemyOf(0)]!;
  target.ships = played.state.sides[enemyOf(seat)]!.ships;
  const choose = admiral.join({ setup, seat: 0, rng });
  const cells: number[] = [];
  while ('toAct' in rules.status(state)) {
    cells.push(choose(rules.view(state, 0)) as number);
    rules.act(state, 0, cells.at(-1)!, rng);
    await searchContext.report({
      ...REVIEWING,
      share: (1 + target.sunk.length / target.ships.length) / 2,
    });
  }
  return cells;
}

/** The match again with other shots for one seat. Its enemy repeats its own, and then plays on. */
function rematch(replay: Replay, seat: Seat, cells: readonly number[], bots: Bots): Replay {
  const match = openingOf(rules, replay);
  for (const [, by, action] of replay.log) if (typeof action !== 'number') match.act(by, action);
  const enemy = enemyOf(seat);
  const script = [0, 1].map((by) => (by === seat ? [...cells] : shotsOf(replay, by)));
  const context = { setup: match.setup, seat: enemy, rng: seeded(`${replay.seed}/rematch`) };
  const playOn = (lookUp(bots, replay.players[enemy] ?? '') ?? admiral).join(context);
  while (!match.result) {
    const by = match.toAct[0]!;
    match.act(by, script[by]!.shift() ?? playOn(match.view(by), match.state));
  }
  return replayOf(match, { preset: replay.preset, players: replay.players.with(seat, 'admiral') });
}

export async function review(
  replay: Replay,
  seat: Seat,
  searchContext: SearchContext,
  bots: Bots,
): Promise<Review> {
  const played = restore(rules, replay);
  const own = shotsOf(replay, seat);
  const wasted = await wastedShots(replay, seat, searchContext);
  const admirals = await admiralsShots(played, seat, searchContext);
  const again = rematch(replay, seat, admirals, bots);

  const hasWon = ({ result }: Replay): boolean => result?.winners.includes(seat) === true;
  const margin = own.length - admirals.length;
  const values = { shots: admirals.length, margin: Math.abs(margin) };
  const verdict = hasWon(replay)
    ? ['ahead', 'level', 'behind'][Math.sign(margin) + 1]
    : hasWon(again)
      ? 'would-win'
      : 'would-lose';
  const findings: Message[] = [{ id: `review-${verdict}`, values }];
  if (wasted.length > 0) {
    const cell = nameOf(played.setup, wasted[0]!);
    findings.push({ id: 'review-wasted', values: { count: wasted.length, cell } });
  }
  const detail: Comparison = { seat, own, wasted, admirals };
  return { findings, better: { label: 'watch-admiral', replay: again }, detail };
}
