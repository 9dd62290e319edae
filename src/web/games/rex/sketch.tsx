import type { VNode } from 'preact';
import type { Point } from '../../../engine/grid.ts';
import type { RexSketch } from '../../../games/rex/room.ts';
import { RED, TABLES } from '../../../games/rex/tables.ts';
import { mix } from '../../theme.ts';
import { disc, Sheet } from '../../ui/stamps.tsx';

/** Balls and holes are a little larger than life, so that they can be seen from afar. */
const [BALL, HOLE] = [17, 19];

export function Sketch({ sketch }: { sketch: RexSketch }): VNode {
  const table = TABLES[sketch.table];
  // The long table lies on its side, to fill a box that is wider than it is high.
  const isTurned = table.height > table.width;
  const [width, height] = isTurned ? [table.height, table.width] : [table.width, table.height];
  const at = ({ x, y }: Point): string => (isTurned ? `M${width - y} ${x}` : `M${x} ${y}`);
  const discs = (points: readonly Point[], radius: number): string =>
    points.map((point) => at(point) + disc(radius)).join('');
  const balls = (isRed: boolean): Point[] =>
    sketch.balls.flatMap((ball, index) =>
      ball && (index === RED) === isRed ? [{ x: ball[0], y: ball[1] }] : [],
    );
  const mushroom = at(table.mushroom);
  return (
    <Sheet width={width} height={height} margin={22} fill={mix('wood-dark')}>
      <rect width={width} height={height} rx="6" fill={mix('felt')} />
      <path
        d={discs(table.holes, HOLE)}
        fill={mix('black')}
        stroke={mix('brass')}
        stroke-width="3"
      />
      <path d={`${mushroom}m-6 0h12v14h-12z`} fill={mix('ivory')} />
      <path d={`${mushroom}m-19 1a19 19 0 0138 0z`} fill={mix('red')} />
      <path d={discs(balls(true), BALL)} fill={mix('red')} />
      <path d={discs(balls(true), BALL / 2)} fill="none" stroke={mix('white')} stroke-width="3" />
      <path
        d={discs(balls(false), BALL) + mushroom + disc(3, -7, -7) + disc(3, 6, -10)}
        fill={mix('white')}
      />
    </Sheet>
  );
}
