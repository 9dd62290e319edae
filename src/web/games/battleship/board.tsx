import type { RefObject, VNode } from 'preact';
import { useMemo, useRef, useState } from 'preact/hooks';
import type { Seat } from '../../../engine/game.ts';
import { enemyOf } from '../../../games/battleship/chart.ts';
import { promptOf } from '../../../games/battleship/controls/aiming.ts';
import type { Battleship } from '../../../games/battleship/index.ts';
import type { Cursor } from '../../../games/battleship/rules.ts';
import { fleetTitle } from '../../../i18n/battleship-wording.ts';
import type { Stage } from '../../../play/stage.ts';
import { useBoardArea } from '../../devices/board-area.ts';
import type { BoardProps } from '../../game-ui.ts';
import { useMessages } from '../../ui/hooks.ts';
import { useKeyValues } from '../../ui/keys.tsx';
import { lazy } from '../../ui/lazy.tsx';
import { Chart, type ChartProps } from './chart.tsx';
import { Placing } from './placing.tsx';
import { Watched } from './watched.tsx';
import './battleship.css';

const WatchersChoices = lazy(() => import('./watchers-choices.tsx'));

interface BattleProps {
  stage: Stage<Battleship>;
  seat: Seat;
  /** Undefined while the Admiral is playing for the player. */
  cursor: Cursor | undefined;
  area: RefObject<HTMLDivElement | null>;
}

function Battle({ stage, seat, cursor, area }: BattleProps): VNode {
  const messages = useMessages();
  const { view, setup } = stage;
  const enemy = enemyOf(seat);
  const [large, setLarge] = useState(enemy);
  const prompt = cursor && promptOf(cursor, view, seat);
  const keys = useKeyValues(stage);
  const heat = cursor || stage.isRemote ? stage.hint : 'admiral';
  const shared = (owner: Seat): ChartProps => ({
    stage,
    view,
    owner,
    waters: view.waters[owner]!,
    title: fleetTitle(messages, stage, owner),
    enlarge: owner === large ? undefined : () => setLarge(owner),
  });
  const own = useMemo(() => <Chart {...shared(seat)} />, [view, large, stage.matchInfo]);
  return (
    <>
      {setup.players > 1 && own}
      <Chart
        {...shared(enemy)}
        area={area}
        aim={view.phase === 'battle' && cursor?.by ? cursor.aim : undefined}
        heat={view.phase === 'battle' ? heat : undefined}
        prompt={
          prompt && !stage.result
            ? messages.text(prompt.id, { ...keys, ...prompt.values })
            : undefined
        }
      />
    </>
  );
}

export function Board({ stage, surface }: BoardProps<Battleship>): VNode {
  const { view, viewer, cursor, speed } = stage;
  const area = useRef<HTMLDivElement>(null);
  useBoardArea(surface, area, view);
  // A player has no cursor while the Admiral plays for them, but must still not see the enemy.
  const mayPeek = !cursor && stage.peek('spectator') !== undefined;
  const player = !mayPeek && viewer !== 'spectator' && { stage, seat: viewer, cursor, area };
  const isPlacing = player && cursor && !stage.result && !view.waters[player.seat]!.isReady;
  return (
    <div class="fill battleship" data-wide={!isPlacing || undefined}>
      <div class="battleship-space">
        <div
          class="battleship-table"
          data-scene={!player ? 'watched' : isPlacing ? 'placing' : 'battle'}
          style={{ '--columns': view.width, '--rows': view.height, '--speed': speed }}
        >
          {!player ? (
            <Watched stage={stage} />
          ) : isPlacing ? (
            <Placing {...player} cursor={cursor} />
          ) : (
            <Battle {...player} />
          )}
        </div>
      </div>
      {!player && !stage.isRemote && <WatchersChoices stage={stage} />}
    </div>
  );
}
