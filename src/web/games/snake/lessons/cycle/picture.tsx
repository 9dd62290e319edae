import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { type Grid, pointOf } from '../../../../../engine/grid.ts';
import { cellsOf, segment } from '../../../../../games/snake/snake.ts';
import {
  type Arrow,
  DRIVERS,
  type Moment,
} from '../../../../../play/games/snake/lessons/cycle/drive.ts';
import {
  MAX_LURES,
  type Position,
  SIDES,
} from '../../../../../play/games/snake/lessons/cycle/index.ts';
import type { Scene } from '../../../../../play/games/snake/lessons/cycle/traces.ts';
import { CellGrid } from '../../../../lessons/cell-grid.tsx';
import { Options } from '../../../../lessons/options.tsx';
import type { PictureProps } from '../../../../lessons/picture.ts';
import { useMessages } from '../../../../ui/hooks.ts';
import { Field } from '../field.tsx';
import './cycle.css';

type Props = PictureProps<Position, Scene>;

/** A small arrow on the edge between two cells. */
function arrowPath(grid: Grid, [from, to]: Arrow): string {
  const [start, end] = [pointOf(grid, from), pointOf(grid, to)];
  const [x, y] = [(end.x - start.x) / 10, (end.y - start.y) / 10];
  const tip = `${start.x + 7 * x} ${start.y + 7 * y}`;
  return `M${start.x + 3 * x} ${start.y + 3 * y}L${tip}m${y - x} ${-x - y}L${tip}l${-x - y} ${x - y}`;
}

function Ways({ game, route }: { game: Moment; route: readonly number[] }): VNode {
  const { grid, arrows, snake } = game;
  const paths = useMemo(() => arrows.map((arrow) => arrowPath(grid, arrow)).join(''), [arrows]);
  const points = [segment(snake, 0), ...route].map((cell) => pointOf(grid, cell));
  return (
    <svg class="cycle-ways" aria-hidden="true" viewBox={`-.5 -.5 ${grid.width} ${grid.height}`}>
      <polyline points={points.map(({ x, y }) => `${x},${y}`).join(' ')} />
      <path d={paths} />
      {snake.crash && <circle cx={points[0]!.x} cy={points[0]!.y} r=".68" />}
    </svg>
  );
}

function Game({ step, scene, position, change }: Props): VNode {
  const { text } = useMessages();
  const game = scene.games[0]!;
  const { grid, raspberries, outcome } = game;
  const driver = DRIVERS.find((each) => each === step);
  const body = cellsOf(game.snake);
  const lure = (cell: number): void => {
    // Once the game is over, a tap starts it again.
    const steps = outcome === 'playing' ? game.steps : 0;
    if (outcome === 'playing' && body.includes(cell)) return;
    const earlier = position[driver!].filter(([at]) => at < steps).slice(0, MAX_LURES - 1);
    const moved = { ...position, [driver!]: [...earlier, [steps, cell]] };
    change(moved, ({ games }) => games[0]!.steps === steps);
  };
  const describe = (cell: number): string => {
    const { x, y } = pointOf(grid, cell);
    const holds = body.includes(cell) ? 'snake' : raspberries.includes(cell) ? 'raspberry' : 'free';
    return text('field-cell', { row: y + 1, column: x + 1, holds });
  };
  return (
    <div class="cycle">
      <Field {...game}>
        <Ways game={game} route={scene.route} />
        {driver && <CellGrid grid={grid} label={text('field')} describe={describe} onPick={lure} />}
      </Field>
    </div>
  );
}

function Race({ scene, position, change }: Props): VNode {
  const { text, number } = useMessages();
  return (
    <div class="cycle cycle-race">
      {scene.games.map((game, index) => (
        <div key={index}>
          <b>{text(`driver.${DRIVERS[index]!}`)}</b>
          <Field {...game} />
          <p>
            {text('race-steps', { outcome: game.outcome })}
            <strong>{number(game.steps)}</strong>
          </p>
        </div>
      ))}
      <Options
        label={text('field-side')}
        options={SIDES}
        chosen={position.side}
        nameOf={(side) => `${side}×${side}`}
        choose={(side) => change({ ...position, side })}
      />
    </div>
  );
}

export function Picture(props: Props): VNode {
  const View = props.step === 'race' ? Race : Game;
  return <View key={props.step} {...props} />;
}
