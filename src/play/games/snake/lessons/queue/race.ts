import { Match } from '../../../../../engine/match.ts';
import { seeded } from '../../../../../engine/seed.ts';
import { definition, type SnakeGame } from '../../../../../games/snake/index.ts';
import type { Frame, Show } from '../../../../lessons/lesson.ts';
import { type Scene, sceneOf } from './scene.ts';
import { stepOn } from './walk.ts';

const SEED = 'queue/race';

function gardenMatch(): Match<SnakeGame> {
  return new Match(definition.rules, definition.presets['garden'], SEED);
}

function frameOf({ state }: Match<SnakeGame>, listWrites: number): Frame<Scene> {
  const scene = sceneOf(state);
  const totals = { list: listWrites, ring: state.steps };
  const values = { ...totals, length: scene.snake.length };
  return { scene: { ...scene, totals }, say: { id: 'say-totals', values } };
}

export function raceStart(): Frame<Scene>[] {
  return [frameOf(gardenMatch(), 0)];
}

/** The autopilot plays the usual game until the snake has a length. Each meal is a frame. */
export async function race(length: number, show: Show<Scene>): Promise<void> {
  const { botModule } = await import('../../../../../games/snake/bots.ts');
  const match = gardenMatch();
  const choose = botModule.bots.autopilot.join({ setup: match.setup, seat: 0, rng: seeded(SEED) });
  const snake = match.state.snakes[0]!;
  let listWrites = 0;
  while (snake.length < length && !match.result) {
    const { score } = snake;
    stepOn(match, choose(match.view(0)));
    listWrites += snake.length;
    if (snake.score > score) show(frameOf(match, listWrites));
  }
}
