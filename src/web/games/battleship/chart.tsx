import type { RefObject, VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import type { Seat } from '../../../engine/game.ts';
import type { Battleship } from '../../../games/battleship/index.ts';
import { lastShotAt, newsOf } from '../../../games/battleship/news.ts';
import type { View, Waters } from '../../../games/battleship/rules.ts';
import type { Stage } from '../../../play/stage.ts';
import { keepFocus } from '../../ui/focus.ts';
import { useMessages } from '../../ui/hooks.ts';
import { Cells } from './cells.tsx';
import { FleetIcons, type HeldShip } from './fleet.tsx';
import type { HeatProps } from './heat.tsx';
import { Picture } from './picture.tsx';
import './chart.css';

export interface ChartProps {
  stage: Stage<Battleship>;
  /** A chart that read this from the stage would be rendered again at every change. */
  view: View;
  owner: Seat;
  waters: Waters;
  title: string;
  /** A text to show instead of the result of the last shot. */
  prompt?: string | undefined;
  area?: RefObject<HTMLDivElement | null> | undefined;
  aim?: number | undefined;
  held?: HeldShip | undefined;
  heat?: HeatProps['heat'] | undefined;
  /** Set on the smaller chart, when the screen has no room for two large ones. */
  enlarge?: (() => void) | undefined;
}

/** One player's waters, with a title, a list of their ships and the result of the last shot. */
export function Chart(props: ChartProps): VNode {
  const { stage, view, owner, waters, title, prompt, area, aim, held, heat, enlarge } = props;
  const messages = useMessages();
  const { format, text } = messages;
  const shot = lastShotAt(view, owner);
  const news = shot && format(newsOf(view, waters, shot));
  const isUnderFire = view.phase === 'battle' && view.onTurn !== owner;

  // Most renders only move the aim or follow a shot at the other chart, so these are memoised.
  const ships = JSON.stringify([waters.ships, waters.sunk]);
  const marks = ships + waters.marks.join();
  const roster = useMemo(() => <FleetIcons view={view} waters={waters} />, [ships]);
  const picture = useMemo(
    () => <Picture {...props} editions={{ ships, marks }} />,
    [owner, marks, aim, held, heat],
  );

  return (
    <section
      class="battleship-slot"
      data-minor={enlarge && ''}
      style={{ '--seat': `var(--seat-${owner})` }}
    >
      <div class="battleship-chart" data-under-fire={isUnderFire || undefined}>
        <h2>{title}</h2>
        {roster}
        <div class="battleship-sheet">
          {picture}
          <Cells {...{ stage, view, title, waters, marks, area, held, news, prompt }} />
          {enlarge && (
            <button
              class="battleship-enlarge"
              aria-label={text('enlarge', { title })}
              onMouseDown={keepFocus}
              onClick={enlarge}
            />
          )}
        </div>
        <p data-kind={prompt ? undefined : shot?.kind}>{prompt ?? news}</p>
      </div>
    </section>
  );
}
