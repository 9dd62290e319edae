import type { VNode } from 'preact';
import type { Point } from '../../../../../engine/grid.ts';
import type { Arrow } from '../../../../../play/games/rex/lessons/collision/scene.ts';
import { sizeOf } from '../../../../../play/games/rex/lessons/collision/shot.ts';

/** An arrow reaches as far as its ball would roll in this many seconds. */
const SECONDS = 0.2;
const HEAD = 7;

export function tipOf({ from, vector }: Arrow): Point {
  return { x: from.x + vector.x * SECONDS, y: from.y + vector.y * SECONDS };
}

export function VectorArrow({ arrow, label }: { arrow: Arrow; label: string }): VNode | null {
  const { kind, from, vector } = arrow;
  const length = sizeOf(vector) * SECONDS;
  if (length < 1) return null;
  const angle = Math.atan2(vector.y, vector.x);
  const neck = Math.max(0, length - HEAD);
  const tip = tipOf(arrow);
  // The pupil's arrow may lie on the true one, so its label goes on the other side.
  const isBelow = vector.y > 0 !== (kind === 'yours');
  return (
    <g class="collision-arrow" data-kind={kind}>
      <g transform={`translate(${from.x} ${from.y}) rotate(${(angle * 180) / Math.PI})`}>
        <path class="collision-edge" d={`M0 0H${neck}`} />
        <path class="collision-shaft" d={`M0 0H${neck}`} />
        <path class="collision-head" d={`M${length} 0L${neck} -4v8z`} />
      </g>
      <text x={Math.min(tip.x + 10, 238)} y={tip.y + (isBelow ? 14 : -7)}>
        {label}
      </text>
    </g>
  );
}
