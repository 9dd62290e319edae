import type { VNode } from 'preact';
import type { Direction } from '../../../../../engine/grid.ts';
import {
  GOALS,
  MAX_MOVES,
  type Position,
} from '../../../../../play/games/snake/lessons/queue/index.ts';
import type { Scene } from '../../../../../play/games/snake/lessons/queue/scene.ts';
import { LETTERS } from '../../../../../play/games/snake/lessons/queue/walk.ts';
import { CellGrid } from '../../../../lessons/cell-grid.tsx';
import type { PictureProps } from '../../../../lessons/picture.ts';
import { useMessages } from '../../../../ui/hooks.ts';
import { Field } from '../field.tsx';
import { ListView, RingView } from './memory.tsx';
import { Steering } from './steering.tsx';
import './queue.css';

type Props = PictureProps<Position, Scene>;

function Letters({
  scene: { list, ahead, marked },
  showsSnake,
}: {
  scene: Scene;
  showsSnake: boolean;
}): VNode {
  return (
    <div class="queue-letters" aria-hidden="true">
      {Array.from(LETTERS, (letter, cell) => (
        <span
          key={letter}
          data-on-snake={(showsSnake && list.includes(cell)) || undefined}
          data-head={(showsSnake && list[0] === cell) || undefined}
          data-ahead={cell === ahead || undefined}
          data-marked={(!showsSnake && marked?.includes(cell)) || undefined}
        >
          <b>{letter}</b>
        </span>
      ))}
    </div>
  );
}

function Steered({ step, scene, position, isLocked, change }: Props): VNode {
  const steer = (way: Direction): void => {
    const moves = scene.moves + way[0];
    change({ ...position, [step]: moves }, (each) => each.moves === moves);
  };
  const hasRing = step === 'ring' || step === 'wrap';
  const ways = isLocked || scene.moves.length >= MAX_MOVES ? [] : scene.ways;
  return (
    <div class="queue" data-shape={hasRing ? 'ring' : 'list'}>
      <Field {...scene}>
        <Letters scene={scene} showsSnake />
        <Steering {...{ scene, ways, steer }} takesArrows={step === 'steer'} />
      </Field>
      {hasRing ? <RingView scene={scene} showsSnake /> : <ListView scene={scene} />}
    </div>
  );
}

function Race({ scene, position, isLocked, change }: Props): VNode {
  const { text, number } = useMessages();
  const { list, ring } = scene.totals!;
  const bar = (name: string, writes: number): VNode => (
    <div data-way={name}>
      <dt>{text(`writes-of.${name}`)}</dt>
      <dd style={{ '--share': writes / Math.max(1, list) }}>{number(writes)}</dd>
    </div>
  );
  return (
    <div class="queue" data-shape="race">
      <Field {...scene} />
      <div class="queue-totals">
        <dl>
          {bar('list', list)}
          {bar('ring', ring)}
        </dl>
        <div role="group" aria-labelledby="queue-goal">
          <p id="queue-goal">{text('race-goal')}</p>
          {GOALS.map((goal) => (
            <button
              key={goal}
              class={goal === position.goal ? 'button primary' : 'button'}
              aria-pressed={goal === position.goal}
              disabled={isLocked}
              onClick={() => change({ ...position, goal })}
            >
              {goal}
            </button>
          ))}
        </div>
      </div>
    </div>
  );
}

function Reading({ scene, position, isPassed, change }: Props): VNode {
  const { text } = useMessages();
  const { marked } = position;
  const toggle = (cell: number): void =>
    change({
      ...position,
      marked: marked.includes(cell) ? marked.filter((each) => each !== cell) : [...marked, cell],
    });
  return (
    <div class="queue" data-shape="ring">
      <Field {...scene} snake={isPassed ? scene.snake : undefined} raspberries={[]}>
        <Letters scene={scene} showsSnake={isPassed} />
        <CellGrid
          grid={scene.grid}
          label={text('field')}
          describe={(cell) =>
            marked.includes(cell) ? text('cell-marked', { cell: LETTERS[cell]! }) : LETTERS[cell]!
          }
          onPick={toggle}
        />
      </Field>
      <RingView scene={scene} showsSnake={isPassed} />
    </div>
  );
}

export function Picture(props: Props): VNode {
  const View = props.step === 'race' ? Race : props.step === 'read' ? Reading : Steered;
  return <View key={props.step} {...props} />;
}
