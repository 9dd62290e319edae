import type { FairBot } from '../../../engine/bot.ts';
import type { Match } from '../../../engine/match.ts';
import { seeded } from '../../../engine/seed.ts';
import { botOf } from '../bots.ts';
import { Chaser } from '../bots/chaser.ts';
import type { SnakeGame } from '../rules.ts';
import type { Snake } from '../snake.ts';

/** Simple players to measure against, for tests and benchmarks. */
export const baselines = {
  greedy: botOf((context) => new Chaser(context, false)),
  careful: botOf((context) => new Chaser(context, true)),
};

/** Seats a bot in a lone game as it stands, and plays on to the end or until told to stop. */
export function steer(
  match: Match<SnakeGame>,
  bot: FairBot<SnakeGame>,
  stops: (snake: Snake) => boolean = () => false,
): void {
  const choose = bot.join({ setup: match.setup, seat: 0, rng: seeded(`${match.seed}/steer`) });
  while (!match.result && !stops(match.view(0).snakes[0]!)) {
    const way = choose(match.view(0));
    if (way) match.act(0, way);
    match.advanceTo(match.nextTickAt);
  }
}
