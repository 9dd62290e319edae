// The daily cave: rooms and veins in the earth, drawn at random until the Digger wins one.
import { range } from '../../engine/grid.ts';
import { below, pick, type Rng } from '../../engine/random.ts';
import { Digger } from './bots/digger.ts';
import { type Cave, drawn } from './cave.ts';
import { begin, step } from './play.ts';

const [WIDTH, HEIGHT] = [34, 18];
const SECONDS = 90;
/** A cave that the Digger wins in fewer steps is too slight for a day. */
const FEWEST_STEPS = 110;

function draw(rng: Rng): Cave {
  const between = (least: number, most: number): number => least + below(rng, most - least + 1);
  const stones = between(7, 13);
  const rows = range(HEIGHT).map(() =>
    range(WIDTH).map((): string => (below(rng, 100) < stones ? 'r' : '.')),
  );
  const fill = (sign: string, left: number, top: number, width = 1, height = 1): void => {
    for (const row of rows.slice(top, top + height)) row.fill(sign, left, left + width);
  };

  for (const _ of range(between(3, 5))) {
    const [x, y, length] = [between(3, WIDTH - 8), between(3, HEIGHT - 4), between(5, 11)];
    if (below(rng, 3) === 0) fill('w', x, y - 2, 1, length - 2);
    else fill('w', x, y, length);
  }
  for (const _ of range(between(6, 8))) {
    const [x, y] = [between(5, WIDTH - 5), between(3, HEIGHT - 3)];
    for (const along of range(between(2, 4))) fill('d', x + along, y + between(0, 1));
    fill('r', x + between(0, 1), y - 1);
  }
  for (const _ of range(between(2, 3))) {
    const [x, y, width] = [between(9, WIDTH - 8), between(3, HEIGHT - 6), between(3, 5)];
    fill('.', x - 1, y - 1, width + 2, 5);
    fill(' ', x, y, width, 3);
    fill(pick(rng, ['.', 'w']), x + 1, y + 1, width - 2);
    fill('b', x, y);
  }
  const [start, exit] = [between(2, HEIGHT - 3), between(2, HEIGHT - 3)];
  fill('.', 1, start - 1, 3, 3);
  fill('P', 2, start);
  fill('.', WIDTH - 4, exit - 1, 3, 3);
  fill('X', WIDTH - 2, exit);

  const lines = rows.map((row, y) =>
    y % (HEIGHT - 1) === 0 ? 'W'.repeat(WIDTH) : `W${row.slice(1, -1).join('')}W`,
  );
  const diamonds = lines.join('').split('d').length - 1;
  return {
    name: 'Daily cave',
    quota: Math.floor((3 * diamonds) / 4),
    seconds: SECONDS,
    ...drawn(lines),
  };
}

/** How many steps the Digger takes to win a cave, or 0 if it loses. */
export function stepsToWin(cave: Cave): number {
  const [play, digger] = [begin(cave), new Digger(cave)];
  while (!play.fate) step(play, digger.move(play));
  return play.fate === 'exit' ? play.steps : 0;
}

export function generateCave(rng: Rng): Cave {
  for (;;) {
    const cave = draw(rng);
    if (stepsToWin(cave) >= FEWEST_STEPS) return cave;
  }
}
