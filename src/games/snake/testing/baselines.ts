import type { FairBot } from '../../../engine/bot.ts';
import type { Match } from '../../../engine/match.ts';
import { fraction } from '../../../engine/random.ts';
import { seeded } from '../../../engine/seed.ts';
import { botOf } from '../bots.ts';
import { Ground } from '../bots/ground.ts';
import type { SnakeGame } from '../rules.ts';
import type { Snake } from '../snake.ts';

/** Takes the shortest way to a raspberry. A `careful` one keeps out of places too small for it. */
function chaser(careful: boolean): FairBot<SnakeGame> {
  return botOf(({ setup, seat, rng }) => {
    const ground = new Ground(setup);
    return {
      move(view) {
        const snake = view.snakes[seat]!;
        const area = view.cells.length;
        ground.read(view, seat);
        return cheapest(ground.movesOf(snake), (cell) => {
          const arrivals = ground.arrivalsFrom(cell);
          const lack = careful ? Math.max(0, snake.length - arrivals.filter(Boolean).length) : 0;
          const distance = Math.min(...view.raspberries.map((each) => arrivals[each] || area));
          return lack * area + distance + fraction(rng);
        });
      },
    };
  });
}

function cheapest(cells: number[], costOf: (cell: number) => number): number | undefined {
  const costs = cells.map(costOf);
  return cells[costs.indexOf(Math.min(...costs))];
}

/** Simple players to measure against, for tests and benchmarks. */
export const baselines = { greedy: chaser(false), careful: chaser(true) };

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
