import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { BLANK } from '../../../../../games/fifteen/board.ts';
import { BESIDE, slid, swapped } from '../../../../../play/games/fifteen/lessons/boards.ts';
import {
  MAX_CELLS,
  type Position,
} from '../../../../../play/games/fifteen/lessons/parity/index.ts';
import {
  parityOf,
  rowsBelowGap,
  type Scene,
} from '../../../../../play/games/fifteen/lessons/parity/traces.ts';
import type { PictureProps } from '../../../../lessons/picture.ts';
import { useMessages } from '../../../../ui/hooks.ts';
import { Tray } from '../tray.tsx';
import { Arcs } from './arcs.tsx';
import './parity.css';

type Props = PictureProps<Position, Scene>;

const HISTORY_SHOWN = 7;

function Sum({ scene, hasGap }: { scene: Scene; hasGap: boolean }): VNode {
  const { text } = useMessages();
  const [pairs, rows] = [scene.inversions.length, hasGap ? rowsBelowGap(scene.tiles) : 0];
  return (
    <div class="parity-sum">
      <p>
        <b>{pairs}</b> {text('sum-of.pairs')}
      </p>
      {hasGap && (
        <p>
          <b>+ {rows}</b> {text('sum-of.rows')}
        </p>
      )}
      <p>
        <b data-parity={parityOf(pairs + rows)}>{pairs + rows}</b>
        <strong>{text(`parity.${parityOf(pairs + rows)}`)}</strong>
      </p>
      <div aria-hidden="true">
        {scene.history.slice(-HISTORY_SHOWN).map((count, at) => (
          <span key={at} data-parity={parityOf(count)}>
            {count}
          </span>
        ))}
      </div>
    </div>
  );
}

function Puzzle({ scene: { tiles }, position, change }: Props): VNode {
  const label = useMessages().text('board.slide');
  const onPick = (cell: number): void =>
    change({ ...position, puzzle: slid(tiles, cell) ?? tiles });
  return (
    <div class="parity" data-alone>
      <Tray tiles={tiles} touch={{ label, onPick }} />
    </div>
  );
}

function Counted({ step, scene, position, isLocked, change }: Props): VNode {
  const { text } = useMessages();
  const [held, setHeld] = useState<number>();
  const { tiles } = scene;

  const addMove = (...cells: number[]): void => {
    const moves = [...scene.moves, ...cells];
    if (isLocked || moves.length > MAX_CELLS) return;
    change({ ...position, [step]: moves }, (each) => each.moves.length === moves.length);
  };
  const slide = (cell: number): void => {
    if (BESIDE[tiles.indexOf(BLANK)]!.includes(cell)) addMove(cell);
  };
  const swap = (cell: number): void => {
    if (tiles[cell] === BLANK || (isLocked && step === 'swap')) return;
    setHeld(held === undefined ? tiles[cell] : undefined);
    if (held === undefined || held === tiles[cell]) return;
    if (step === 'swap') addMove(tiles.indexOf(held), cell);
    else change({ ...position, [step]: swapped(tiles, tiles.indexOf(held), cell) });
  };
  const touch =
    step === 'slide'
      ? { label: text('board.slide'), onPick: slide }
      : { label: text('board.swap'), onPick: swap };

  return (
    <div class="parity">
      <Tray
        tiles={tiles}
        marked={held ? [held] : scene.marked}
        touch={step === 'code' ? undefined : touch}
      />
      {isLocked && step === 'count' ? (
        <div class="parity-sum">
          <p>
            <b>?</b> {text('sum-of.pairs')}
          </p>
        </div>
      ) : (
        <Sum scene={scene} hasGap={step !== 'count' && step !== 'swap'} />
      )}
      <Arcs scene={scene} />
    </div>
  );
}

export function Picture(props: Props): VNode {
  const View = props.step === 'puzzle' ? Puzzle : Counted;
  return <View key={props.step} {...props} />;
}
