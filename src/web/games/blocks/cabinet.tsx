import type { ComponentChildren, VNode } from 'preact';
import { useRef } from 'preact/hooks';
import { BEAT_TICKS } from '../../../games/blocks/falling.ts';
import { needsStart } from '../../../games/blocks/rules.ts';
import type { Well } from '../../../games/blocks/well.ts';
import { playerName } from '../../../i18n/wording.ts';
import { deferred } from '../../match/deferred.tsx';
import { useCanvas } from '../../ui/canvas.ts';
import { keepFocus } from '../../ui/focus.ts';
import { useMessages } from '../../ui/hooks.ts';
import { useKeyValues } from '../../ui/keys.tsx';
import { drawWell, repaintKeyOf } from './draw-well.ts';
import { Callout, Meter, type SeatProps, Tallies } from './panels.tsx';
import { useRecentEvents } from './recent-events.ts';
import { Spares } from './spares.tsx';

export function tap({ stage, seat }: SeatProps, button: string): void {
  const localPlayer = stage.people.indexOf(seat);
  if (localPlayer < 0) return;
  stage.send({ kind: 'press', button }, localPlayer);
  stage.send({ kind: 'release', button }, localPlayer);
}

function Invitation({ stage, seat }: SeatProps): VNode {
  const arrows = useKeyValues(stage)[`arrows${stage.people.indexOf(seat) + 1}`]!;
  return <p>{useMessages().text('invite', { arrows })}</p>;
}

/** The well, with the countdown and the Start button that cover it before play begins. */
export const Shaft = deferred(({ stage, seat }: SeatProps): VNode => {
  const messages = useMessages();
  const { text } = messages;
  const { setup, view, shownPlayers, people } = stage;
  const well = view.wells[seat]!;
  const canvas = useRef<HTMLCanvasElement>(null);
  const recall = useRecentEvents(stage, seat);
  const drawn = useRef('');
  useCanvas(canvas, (context, resized) => {
    if (seat === 0) stage.sync();
    const likeness = repaintKeyOf(stage, seat, recall);
    if (resized || likeness !== drawn.current) drawWell(context, stage, seat, recall);
    drawn.current = likeness;
  });

  const isWaiting = !view.started && needsStart(setup) && stage.cursor && people.includes(seat);
  const count = well.full.length === 0 ? Math.ceil(well.wait / BEAT_TICKS) : 0;
  const name = playerName(messages, shownPlayers, seat);
  return (
    <div class="blocks-well">
      <canvas ref={canvas} role="img" aria-label={text('well', { name })} />
      {setup.wells > 1 && <Meter well={well} />}
      {setup.wells > 1 && (
        <span class="blocks-name" style={{ '--seat': `var(--seat-${seat})` }}>
          {name}
        </span>
      )}
      {count > 0 && (setup.wells <= 2 || people.length === 0 || people.includes(seat)) && (
        <b class="blocks-count">{count}</b>
      )}
      {isWaiting && !stage.isRemote && (
        <div class="blocks-invite">
          <button class="button primary" onClick={() => tap({ stage, seat }, 'confirm')}>
            {text(setup.wells > 1 ? 'start' : 'new-game')}
          </button>
          <Invitation stage={stage} seat={seat} />
        </div>
      )}
    </div>
  );
});

const Hold = deferred(({ stage, seat }: SeatProps): VNode => {
  const well = (): Well => stage.view.wells[seat]!;
  const { hint, viewer } = stage;
  const isHinted = seat === viewer && hint?.holds && hint.entered === well().entered;
  return (
    <button
      class="blocks-box blocks-hold"
      tabIndex={-1}
      data-spent={!well().mayHold || undefined}
      data-hinted={isHinted || undefined}
      onMouseDown={keepFocus}
      onPointerDown={() => tap({ stage, seat }, 'hold')}
    >
      {useMessages().text('button-hold')}
      <Spares spares={() => [well().held]} slots={1} slotHeight={3} />
    </button>
  );
});

interface CabinetProps extends SeatProps {
  /** Further contents for the side panel. */
  children?: ComponentChildren;
  /** What lies over the well. */
  news?: ComponentChildren;
}

/** One player's well, with its previews and figures. */
export function Cabinet({ children, news, ...own }: CabinetProps): VNode {
  const { stage, seat } = own;
  const { style, previews } = stage.setup;
  return (
    <section class="blocks-cabinet" data-seat={seat}>
      <Shaft {...own} />
      {style !== 'research' && (
        <>
          {style === 'modern' && <Hold {...own} />}
          <div class="blocks-box blocks-next">
            {useMessages().text('next')}
            <Spares
              spares={() => stage.view.wells[seat]!.next}
              slots={previews}
              slotHeight={style === 'classic' ? 4.4 : 3}
            />
          </div>
          <Tallies {...own} />
          {style === 'modern' && <Callout {...own} />}
        </>
      )}
      {news}
      <div class="blocks-more">{children}</div>
    </section>
  );
}

export function Inset(props: SeatProps): VNode {
  return (
    <div class="blocks-inset">
      <Shaft {...props} />
    </div>
  );
}
