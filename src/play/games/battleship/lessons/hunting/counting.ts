import { range } from '../../../../../engine/grid.ts';
import { type Mark, nameOf } from '../../../../../games/battleship/chart.ts';
import { berthsOf, cellsOf } from '../../../../../games/battleship/ship.ts';
import type { Frame } from '../../../../lessons/lesson.ts';
import { HARBOUR } from './position.ts';
import type { Scene } from './scene.ts';

/** The Logician's count in its plain form. The real one sweeps along rows and columns instead. */
export function* countTrace(misses: readonly number[]): Generator<Frame<Scene>> {
  const cells = range(HARBOUR.width * HARBOUR.height);
  const marks = cells.map((cell): Mark => (misses.includes(cell) ? 'miss' : 'untried'));
  const waters = { marks, ships: [], sunk: [], isReady: true };
  const counts = cells.map(() => 0);
  let places = 0;

  yield { scene: { waters }, say: { id: 'say-empty' } };
  for (const length of new Set(HARBOUR.fleet)) {
    for (const ship of berthsOf(HARBOUR, length)) {
      const under = cellsOf(HARBOUR, ship);
      const fits = !under.some((cell) => marks[cell] === 'miss');
      if (fits) places++;
      if (fits) for (const cell of under) counts[cell]!++;
      const [from, to] = [nameOf(HARBOUR, under[0]!), nameOf(HARBOUR, under.at(-1)!)];
      yield {
        scene: { waters, heat: [...counts], berth: { ship, fits } },
        line: fits ? 4 : 3,
        say: { id: fits ? 'say-fits' : 'say-blocked', values: { from, to } },
        variables: { length, places },
      };
    }
  }
  const count = Math.max(...counts);
  yield {
    scene: { waters, heat: counts },
    say: { id: 'say-counted', values: { cell: nameOf(HARBOUR, counts.indexOf(count)), count } },
    variables: { places },
  };
}
