import type { ComponentChildren, VNode } from 'preact';
import { aimButton } from '../../../games/blocks/controls/keys.ts';
import type { BlocksGame } from '../../../games/blocks/index.ts';
import { isOut } from '../../../games/blocks/targets.ts';
import { playerName } from '../../../i18n/wording.ts';
import type { Stage } from '../../../play/stage.ts';
import { deferred } from '../../match/deferred.tsx';
import { OutNote } from '../../match/out-note.tsx';
import { useSpoken } from '../../match/speech.ts';
import { keepFocus } from '../../ui/focus.ts';
import { useMessages } from '../../ui/hooks.ts';
import { Icon } from '../../ui/icons.tsx';
import { Shaft, tap } from './cabinet.tsx';
import type { RivalsLayout } from './layout.ts';
import type { SeatProps } from './panels.tsx';
import './rivals.css';

const SIGHTS = 'M5 12a7 7 0 1014 0 7 7 0 10-14 0M12 2v6M12 16v6M2 12h6M16 12h6';
const CROSS = 'M5 5l14 14M19 5L5 19';

function SeatNumber({ seat }: { seat: number }): VNode {
  return (
    <b class="blocks-number" style={{ '--seat': `var(--seat-${seat})` }}>
      {seat + 1}
    </b>
  );
}

/** Names a player's target. A press moves it on to the next well. */
export const TargetButton = deferred(({ stage, seat }: SeatProps): VNode | null => {
  const messages = useMessages();
  const { target } = stage.view.wells[seat]!;
  const label =
    target !== undefined &&
    !stage.result &&
    messages.text('target', { name: playerName(messages, stage.shownPlayers, target) });
  useSpoken(label);
  if (!label) return null;
  return (
    <button
      class="blocks-box blocks-target"
      aria-label={label}
      tabIndex={-1}
      onMouseDown={keepFocus}
      onClick={() => tap({ stage, seat }, 'target')}
    >
      {messages.text('button-target')}
      <span>
        <Icon glyph={SIGHTS} />
        <SeatNumber seat={target} />
      </span>
    </button>
  );
});

/** Another player's well, small. A tap on it makes it the target of the first person still in play. */
const Rival = deferred(({ stage, seat }: SeatProps): VNode => {
  const messages = useMessages();
  const { view, people, result, shownPlayers } = stage;
  const well = view.wells[seat]!;
  const name = playerName(messages, shownPlayers, seat);
  const player = people.find((each) => !view.wells[each]!.ending);
  const isTarget = !result && people.some((each) => view.wells[each]!.target === seat);
  return (
    <button
      class="blocks-rival"
      data-seat={seat}
      data-out={isOut(well) || undefined}
      aria-label={messages.text(isOut(well) ? 'is-out' : 'well', { name })}
      aria-pressed={isTarget}
      disabled={player === undefined || well.ending !== undefined || result !== undefined}
      tabIndex={-1}
      onMouseDown={keepFocus}
      onClick={() => tap({ stage, seat: player! }, aimButton(seat))}
    >
      <span class="blocks-label">
        <SeatNumber seat={seat} />
        <span>{name}</span>
      </span>
      <Shaft stage={stage} seat={seat} />
      {(isTarget || isOut(well)) && <Icon glyph={isTarget ? SIGHTS : CROSS} />}
      {well.target !== undefined && !result && (
        <span class="blocks-aim" data-threat={people.includes(well.target) || undefined}>
          →{' '}
          {people.length === 1 && people[0] === well.target
            ? messages.text('at-you')
            : well.target + 1}
        </span>
      )}
    </button>
  );
});

interface RivalsProps {
  stage: Stage<BlocksGame>;
  seats: readonly number[];
  layout: RivalsLayout;
}

function Rivals({ stage, seats, layout: { cell, across } }: RivalsProps): VNode {
  return (
    <div class="blocks-rivals" style={{ '--cell': `${cell}px`, '--across': across }}>
      {seats.map((seat) => (
        <Rival key={seat} stage={stage} seat={seat} />
      ))}
    </div>
  );
}

interface TableProps extends RivalsProps {
  isUpright: boolean;
  /** The large wells. */
  children: ComponentChildren;
}

export function Table({ isUpright, children, ...rivals }: TableProps): VNode {
  return (
    <div class="blocks-table" data-wide data-upright={isUpright || undefined}>
      {children}
      <Rivals {...rivals} />
      <OutNote stage={rivals.stage} />
    </div>
  );
}
