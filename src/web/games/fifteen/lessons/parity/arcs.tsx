import type { VNode } from 'preact';
import { BLANK } from '../../../../../games/fifteen/board.ts';
import { SOLVED } from '../../../../../play/games/fifteen/lessons/boards.ts';
import type { Scene } from '../../../../../play/games/fifteen/lessons/parity/traces.ts';

/** The tiles in reading order, with an arc over each pair that is the wrong way round. */
export function Arcs({ scene: { tiles, inversions, marked } }: { scene: Scene }): VNode {
  const row = tiles.filter((tile) => tile !== BLANK);
  const xOf = (tile: number): number => 10 * row.indexOf(tile) + 5;
  return (
    <svg class="parity-arcs" aria-hidden="true" viewBox="0 -27 150 38">
      {inversions.map(([larger, smaller]) => {
        const reach = (xOf(smaller) - xOf(larger)) / 2;
        const height = Math.min(26, 3.4 * Math.sqrt(reach));
        return (
          <path
            key={`${larger} ${smaller}`}
            data-marked={marked.includes(larger) || marked.includes(smaller) || undefined}
            d={`M${xOf(larger)} 0a${reach} ${height} 0 01${2 * reach} 0`}
          />
        );
      })}
      {SOLVED.slice(0, -1).map((tile) => (
        <g
          key={tile}
          data-marked={marked.includes(tile) || undefined}
          style={{ translate: `${xOf(tile)}px` }}
        >
          <rect x="-4.5" width="9" height="10" rx="1.5" />
          <text y="7">{tile}</text>
        </g>
      ))}
    </svg>
  );
}
