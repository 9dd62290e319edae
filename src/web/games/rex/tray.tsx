import type { VNode } from 'preact';
import { range } from '../../../engine/grid.ts';
import type { Table } from '../../../games/rex/tables.ts';
import { mix } from '../../theme.ts';
import { Ball } from './pieces.tsx';

const PITCH = 13;
const FIRST = 24;

/** A groove in the near rail, where the balls wait that are off the table. */
export function Tray({ table, onTable }: { table: Table; onTable: readonly number[] }): VNode {
  const y = table.height + 15.5;
  return (
    <g class="rex-tray">
      <path
        d={`M${FIRST} ${y}h${table.whites * PITCH}`}
        stroke={mix('wood-deep', 'black', 40)}
        stroke-width={PITCH}
      />
      {range(table.whites + 1)
        .filter((ball) => !onTable.includes(ball))
        .map((ball, index) => (
          <Ball key={ball} ball={ball} x={FIRST + index * PITCH} y={y} scale={0.44} />
        ))}
    </g>
  );
}
