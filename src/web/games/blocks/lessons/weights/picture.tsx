import type { VNode } from 'preact';
import { formOf } from '../../../../../games/blocks/shapes.ts';
import { scoreOf, type Term } from '../../../../../play/games/blocks/lessons/weights/judging.ts';
import {
  LIMITS,
  type Position,
  WELL,
} from '../../../../../play/games/blocks/lessons/weights/position.ts';
import type { Scene } from '../../../../../play/games/blocks/lessons/weights/traces.ts';
import { CellGrid } from '../../../../lessons/cell-grid.tsx';
import { LabelledSlider } from '../../../../lessons/labelled-slider.tsx';
import type { PictureProps } from '../../../../lessons/picture.ts';
import { useMessages } from '../../../../ui/hooks.ts';
import { Well } from './well.tsx';
import '../../index.ts';
import './weights.css';

type Props = PictureProps<Position, Scene>;

const COLUMNS = { width: WELL.width, height: 1 };
const DEALS = 1_000_000;

/** The judge's sum, line by line. */
function Terms({ step, scene: { terms }, position, change }: Props): VNode {
  const { text, number } = useMessages();
  const product = ({ value, weight }: Term): string => `${number(value)} × ${number(weight)}`;
  const weigh = (index: number, weight: number): void =>
    change(
      { ...position, weights: position.weights.with(index, weight) },
      step === 'score' ? undefined : () => true,
    );
  return (
    <div class="weights-terms" data-step={step}>
      {terms.map((term, index) => {
        const label = text(`feature.${term.feature}`);
        return step === 'places' || step === 'stacker' ? (
          <p key={term.feature}>
            <span>
              {label}
              {step === 'places' && <small>{text(`feature-about.${term.feature}`)}</small>}
            </span>
            <b>{step === 'places' ? number(term.value) : product(term)}</b>
          </p>
        ) : (
          <LabelledSlider
            key={term.feature}
            label={label}
            limits={LIMITS}
            value={term.weight}
            onInput={(weight) => weigh(index, weight)}
          >
            {number(term.value)} × <mark>{number(term.weight)}</mark>
          </LabelledSlider>
        );
      })}
      {step !== 'places' && (
        <p class="weights-sum">
          {text('variables.score')} <b>{number(scoreOf(terms))}</b>
        </p>
      )}
    </div>
  );
}

export function Picture(props: Props): VNode {
  const { step, scene, position, change } = props;
  const { text } = useMessages();
  const isStill = step === 'places' || step === 'score';
  const { width } = formOf({ shape: scene.piece.shape, turn: position.turn });
  const left = Math.min(position.column, WELL.width - width);
  const moveTo = (column: number): boolean => {
    change({ ...position, column: Math.max(0, Math.min(column, WELL.width - width)) });
    return true;
  };
  const pick = (column: number): void => {
    if (column < left || column >= left + width) moveTo(column - ((width - 1) >> 1));
    else change({ ...position, turn: (position.turn + 1) % 4 });
  };
  const deal = (position.deal + 1) % DEALS;
  return (
    <div class="weights">
      <div class="weights-side">
        <div class="weights-well">
          <Well scene={scene} isMarked={isStill} />
          {isStill && (
            <CellGrid
              grid={COLUMNS}
              label={text('columns')}
              describe={(column) => text('columns.one', { column: column + 1 })}
              onPick={pick}
              onDrag={(from, to) => moveTo(left + to - from)}
            />
          )}
        </div>
        <button
          class="button"
          data-repeats
          onClick={() => change({ ...position, deal }, isStill ? undefined : () => true)}
        >
          {text('other-pieces')}
        </button>
      </div>
      <Terms {...props} />
    </div>
  );
}
