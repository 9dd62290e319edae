import './heat.css';
import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import type { Seat } from '../../../engine/game.ts';
import { heatOf } from '../../../games/battleship/bots/heat.ts';
import { enemyOf } from '../../../games/battleship/chart.ts';
import type { Battleship } from '../../../games/battleship/index.ts';
import type { Hint, Waters } from '../../../games/battleship/rules.ts';
import type { Stage } from '../../../play/stage.ts';
import { centreOf } from './marks.tsx';

export interface HeatProps {
  stage: Stage<Battleship>;
  owner: Seat;
  waters: Waters;
  /** A hint, or the name of the bot whose ratings of the cells are shown. */
  heat: Hint | string;
}

const PATCH = { x: -9, y: -9, width: 18, height: 18, rx: 3 };

/** A heat map: a likelier cell has a larger and darker patch. The hinted cell has a diamond. */
export default function Heat({ stage, owner, waters, heat }: HeatProps): VNode | null {
  const { view, setup } = stage;
  const isHint = typeof heat !== 'string';
  const values = useMemo(
    () => (isHint ? heat.heat : heatOf(heat, enemyOf(owner), view, waters, setup)),
    [stage, heat, JSON.stringify(waters)],
  );
  if (!values) return null;
  const coolest = Math.min(...values.filter(Boolean));
  return (
    <>
      <g class="battleship-heat">
        {values.map((value, cell) => {
          const warmth = coolest > 0.999 ? 0.3 : (value - coolest) / (1 - coolest);
          return (
            <g key={cell} transform={centreOf(view, cell)}>
              {value > 0 && (
                <rect
                  {...PATCH}
                  data-best={(warmth > 0.999 && !isHint) || undefined}
                  style={{ '--warmth': warmth.toFixed(2) }}
                />
              )}
            </g>
          );
        })}
      </g>
      {isHint && (
        <g class="battleship-advised" transform={centreOf(view, heat.cell)}>
          <rect {...PATCH} />
          <path d="M0-5.5L5.5 0 0 5.5-5.5 0z" />
        </g>
      )}
    </>
  );
}
