import type { RefObject, VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Seat } from '../../../engine/game.ts';
import { dockOf } from '../../../games/battleship/controls/index.ts';
import { landingOf } from '../../../games/battleship/controls/placing.ts';
import type { Battleship } from '../../../games/battleship/index.ts';
import { whereIs } from '../../../games/battleship/news.ts';
import type { Cursor } from '../../../games/battleship/rules.ts';
import { playerName } from '../../../i18n/wording.ts';
import type { Stage } from '../../../play/stage.ts';
import { play } from '../../audio.ts';
import { isTouchScreen } from '../../theme.ts';
import { keepFocus } from '../../ui/focus.ts';
import { useMessages } from '../../ui/hooks.ts';
import { type Glyph, Icon } from '../../ui/icons.tsx';
import { Chart } from './chart.tsx';
import { MOORING } from './sounds.ts';

const TURN = 'M20 12a8 8 0 11-3-6.2M18 2v5h-5';
const SHUFFLE = 'M3 7h4l9 10h5M3 17h4l9-10h5M18 4l3 3-3 3M18 14l3 3-3 3';

interface PlacingProps {
  stage: Stage<Battleship>;
  seat: Seat;
  cursor: Cursor;
  area: RefObject<HTMLDivElement | null>;
}

/** A player's own chart before the battle, and the buttons that go with it. */
export function Placing({ stage, seat, cursor, area }: PlacingProps): VNode {
  const messages = useMessages();
  const { text, format } = messages;
  const { view, people, shownPlayers } = stage;
  const { chosen, held, grip } = cursor;
  const dock = dockOf(view, seat);
  const ship = held ?? dock.ships[chosen]!;
  const { ship: landing, fault } = landingOf(dock, cursor, ship);
  const isDragged = grip?.hasMoved ?? false;

  // Moving a ship is not an event of the match, so its sound is played here.
  const layout = JSON.stringify(dock.ships);
  const heard = useRef(layout);
  useLayoutEffect(() => {
    if (heard.current !== layout) play(MOORING);
    heard.current = layout;
  }, [layout]);

  const tool = (button: string, label: string, glyph: Glyph): VNode => (
    <button
      class={button === 'confirm' ? 'button primary' : 'button'}
      onMouseDown={keepFocus}
      onClick={() => {
        stage.send({ kind: 'press', button });
        stage.send({ kind: 'release', button });
      }}
    >
      <Icon glyph={glyph} />
      {text(label)}
    </button>
  );

  const name = playerName(messages, shownPlayers, seat);
  return (
    <>
      <Chart
        stage={stage}
        view={view}
        owner={seat}
        waters={view.waters[seat]!}
        title={text('your-fleet')}
        prompt={format(fault ?? whereIs(view, chosen, landing))}
        area={area}
        held={{ index: chosen, ship, landing, isBlocked: fault !== undefined, isDragged }}
      />
      <section class="battleship-dock">
        <h2>{text(people.length > 1 ? 'place-fleet.named' : 'place-fleet', { name })}</h2>
        <p class="soft">
          {text(isTouchScreen() ? 'place-fleet.touch' : 'place-fleet.about')}{' '}
          {!view.touching && text('place-fleet.apart')}
        </p>
        {tool('turn', 'button-turn', TURN)}
        {tool('shuffle', 'button-shuffle', SHUFFLE)}
        {tool('confirm', 'ready', 'M5 13l5 5 9-11')}
      </section>
    </>
  );
}
