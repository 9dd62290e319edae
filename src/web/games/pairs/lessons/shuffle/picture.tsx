import type { VNode } from 'preact';
import {
  COUNTS,
  type Position,
  SEEDS,
} from '../../../../../play/games/pairs/lessons/shuffle/index.ts';
import { METHODS } from '../../../../../play/games/pairs/lessons/shuffle/shuffles.ts';
import type { Scene } from '../../../../../play/games/pairs/lessons/shuffle/traces.ts';
import { Options } from '../../../../lessons/options.tsx';
import type { PictureProps } from '../../../../lessons/picture.ts';
import { useMessages } from '../../../../ui/hooks.ts';
import { HeatMap } from './heat-map.tsx';
import { CardFace, CardRow } from './row.tsx';
import './shuffle.css';

type Props = PictureProps<Position, Scene>;

function Swapping({ step, scene, position, isLocked, change }: Props): VNode {
  const { text } = useMessages();
  const { picks } = scene.row!;
  const pick = (place: number): void => {
    const picked = { ...position, [step]: [...picks, place] };
    if (!isLocked) change(picked, ({ row }) => row!.picks.length > picks.length);
  };
  const seed = step === 'hand' ? position.seed : (position.seed + 1) % SEEDS;
  return (
    <>
      <CardRow row={scene.row!} pick={pick} />
      <button
        class="button"
        disabled={isLocked}
        onClick={() => change({ ...position, [step]: [], seed }, () => true)}
      >
        {text('shuffle-again')}
      </button>
    </>
  );
}

function Piles({ scene, position, isLocked, change }: Props): VNode {
  const { text } = useMessages();
  return (
    <>
      <ul class="shuffle-piles">
        {Object.entries(scene.piles!).map(([order, ways]) => (
          <li key={order}>
            <b>{order}</b>
            <div>
              {Array.from(order, (letter) => (
                <CardFace key={letter} card={letter.charCodeAt(0) - 65} />
              ))}
            </div>
            {ways.map((dice) => (
              <span key={dice} data-latest={dice === scene.latest || undefined}>
                {dice}
              </span>
            ))}
            <strong>{ways.length}</strong>
          </li>
        ))}
      </ul>
      {!isLocked && (
        <Options
          label={text('method')}
          options={METHODS}
          chosen={position.piled}
          nameOf={(method) => text(`method.${method}`)}
          choose={(piled) => change({ ...position, piled }, () => true)}
        />
      )}
    </>
  );
}

function Heats({ step, scene, position, change }: Props): VNode {
  const { text } = useMessages();
  return (
    <>
      <div class="shuffle-heats">
        {scene.heats!.map((heat) => (
          <HeatMap key={heat.name} heat={heat} />
        ))}
      </div>
      <small>{text('heat-key')}</small>
      {step === 'heat' && (
        <Options
          label={text('card-count')}
          options={COUNTS}
          chosen={position.count}
          nameOf={String}
          choose={(count) => change({ ...position, count })}
        />
      )}
    </>
  );
}

export function Picture(props: Props): VNode {
  const View = props.scene.row ? Swapping : props.scene.piles ? Piles : Heats;
  return (
    <div class="shuffle">
      <View key={props.step} {...props} />
    </div>
  );
}
