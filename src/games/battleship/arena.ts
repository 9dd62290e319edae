import type { ArenaRules, ProtocolRules } from '../../engine/arena.ts';
import { cellsMarked, enemyOf, shotsAt } from './chart.ts';
import { SIGNS } from './room.ts';
import type { Battleship, View, Waters } from './rules.ts';
import { cellsOf } from './ship.ts';
// Without this, the bundler would split the game's files, and make its first visit larger.
import './index.ts';

export { room } from './room.ts';

function rowsOf({ width }: View, { marks }: Waters): string[] {
  const rows: string[] = [];
  let row = '';
  for (const mark of marks) {
    row += SIGNS[mark];
    if (row.length < width) continue;
    rows.push(row);
    row = '';
  }
  return rows;
}

export const arena: ArenaRules<Battleship> = {
  ladder: ['random', 'logician', 'admiral'],
  seat: (setup, bots) => ({ ...setup, players: Math.min(bots, 2) }),
  cap: () => 1000,
  scale: ({ width, height }) => ({ unit: 'shots', better: 'less', worst: width * height }),
  score: ({ view, seat }) => shotsAt(view.waters[enemyOf(seat)]!.marks),
  tournament: { rounds: 100, random: 'lucky' },
};

export const protocol: ProtocolRules<Battleship> = {
  view({ view, seat }) {
    const { phase, width, height, fleet } = view;
    const own = view.waters[seat]!;
    const enemy = view.waters[enemyOf(seat)]!;
    const sunk = enemy.sunk.map((index) => {
      const wreck = enemy.ships[index];
      return { length: fleet[index], cells: wreck ? cellsOf(view, wreck) : [] };
    });
    return {
      phase,
      width,
      height,
      fleet,
      enemy: { rows: rowsOf(view, enemy), hits: cellsMarked(enemy.marks, 'hit'), sunk },
      own: { rows: rowsOf(view, own), ships: own.ships },
    };
  },
};
