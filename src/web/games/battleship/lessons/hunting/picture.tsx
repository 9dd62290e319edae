import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { nameOf } from '../../../../../games/battleship/chart.ts';
import { shipAt } from '../../../../../games/battleship/news.ts';
import type { View } from '../../../../../games/battleship/rules.ts';
import { classOf, heightOf, type Ship, widthOf } from '../../../../../games/battleship/ship.ts';
import {
  dragShip,
  HARBOUR,
  type Position,
  turnShip,
} from '../../../../../play/games/battleship/lessons/hunting/position.ts';
import type { Scene } from '../../../../../play/games/battleship/lessons/hunting/scene.ts';
import { CellGrid } from '../../../../lessons/cell-grid.tsx';
import type { PictureProps } from '../../../../lessons/picture.ts';
import { useMessages } from '../../../../ui/hooks.ts';
import { Fleet } from '../../fleet.tsx';
import { CELL } from '../../hull.tsx';
import { centreOf, Marks } from '../../marks.tsx';
import { Paper } from '../../paper.tsx';
import { BRACKETS, viewBoxOf } from '../../picture.tsx';
import { Histograms } from './histograms.tsx';
import '../../index.ts';
import './hunting.css';

type Props = PictureProps<Position, Scene>;

const VIEW: View = { ...HARBOUR, phase: 'battle', onTurn: 0, waters: [], events: [] };
/** While the counts are still low, the colours are measured against this, so that they can grow. */
const LEAST_TOP = 8;

/** A number on each untried cell. The higher it is, the larger and warmer is its patch. */
function Heat({ scene: { heat = [], waters, berth } }: { scene: Scene }): VNode {
  const shown = heat.map((value, cell) => (waters.marks[cell] === 'untried' ? value : 0));
  const top = Math.max(...shown);
  const least = berth ? 0 : 0.9 * Math.min(...shown.filter(Boolean));
  const span = Math.max(top, berth ? LEAST_TOP : 0) - least;
  return (
    <g class="hunting-heat">
      {shown.map(
        (value, cell) =>
          value > 0 && (
            <g
              key={cell}
              transform={centreOf(HARBOUR, cell)}
              data-top={(value === top && !berth) || undefined}
            >
              <rect
                x="-9"
                y="-9"
                width="18"
                height="18"
                rx="3"
                style={{ '--warmth': ((value - least) / span).toFixed(2) }}
              />
              <text>{value}</text>
            </g>
          ),
      )}
    </g>
  );
}

function Outline({ ship, kind }: { ship: Ship; kind: 'afloat' | 'fits' | 'blocked' }): VNode {
  return (
    <rect
      class="hunting-outline"
      data-kind={kind}
      x={ship.x * CELL}
      y={ship.y * CELL}
      width={widthOf(ship) * CELL}
      height={heightOf(ship) * CELL}
      rx={CELL / 2}
    />
  );
}

function Sea({ step, scene, position, change }: Props): VNode {
  const { text } = useMessages();
  const { waters, heat, shot, berth } = scene;
  const isCounting = step === 'count';
  const { misses } = position;
  const take = (changed: Position | undefined): boolean => {
    if (changed) change(changed);
    return changed !== undefined;
  };
  const toggleMiss = (cell: number): Position => ({
    ...position,
    misses: misses.includes(cell) ? misses.filter((each) => each !== cell) : [...misses, cell],
  });
  const describe = (cell: number): string => {
    const [mark, ship] = [waters.marks[cell], shipAt(VIEW, waters, cell)];
    const hull = ship >= 0 && text('ship', { ship: classOf(HARBOUR.fleet, ship) });
    const content = mark === 'untried' ? heat?.[cell] : text(`mark-${mark}`);
    return [nameOf(HARBOUR, cell), hull, content].filter(Boolean).join(', ');
  };
  const fleet = useMemo(
    () => <Fleet view={VIEW} waters={waters} />,
    [JSON.stringify([waters.ships, waters.sunk])],
  );

  return (
    <div
      class="battleship-sheet hunting-sea"
      style={{ '--columns': HARBOUR.width, '--rows': HARBOUR.height }}
    >
      <svg viewBox={viewBoxOf(HARBOUR)} aria-hidden="true">
        <Paper width={HARBOUR.width} height={HARBOUR.height} aim={undefined} />
        <g class="hunting-fleet" data-faint={heat && ''}>
          {fleet}
        </g>
        <Heat scene={scene} />
        {heat &&
          waters.ships.map(
            (ship, index) =>
              !waters.sunk.includes(index) && <Outline key={index} ship={ship!} kind="afloat" />,
          )}
        <Marks view={VIEW} waters={waters} />
        {berth && <Outline ship={berth.ship} kind={berth.fits ? 'fits' : 'blocked'} />}
        {shot !== undefined && (
          <path class="battleship-latest" d={BRACKETS} transform={centreOf(HARBOUR, shot)} />
        )}
      </svg>
      <div class="battleship-cells">
        <CellGrid
          grid={HARBOUR}
          label={text(isCounting ? 'chart.count' : 'chart.fleet')}
          describe={describe}
          onPick={(cell) => take(isCounting ? toggleMiss(cell) : turnShip(position, cell))}
          onDrag={isCounting ? undefined : (from, to) => take(dragShip(position, from, to))}
        />
      </div>
    </div>
  );
}

export function Picture(props: Props): VNode {
  const { tallies } = props.scene;
  return tallies ? <Histograms tallies={tallies} /> : <Sea {...props} />;
}
