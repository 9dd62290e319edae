import type { VNode } from 'preact';
import { enemyOf } from '../../../games/battleship/chart.ts';
import type { Battleship } from '../../../games/battleship/index.ts';
import { fleetTitle } from '../../../i18n/battleship-wording.ts';
import type { Stage } from '../../../play/stage.ts';
import { settings } from '../../device.ts';
import { useMessages } from '../../ui/hooks.ts';
import { Chart } from './chart.tsx';

/** The charts of a replay or of a game between bots. The watcher chooses which ships are shown. */
export function Watched({ stage }: { stage: Stage<Battleship> }): VNode {
  const messages = useMessages();
  const { view, setup, definition, matchInfo } = stage;
  const { fleets, heat } = settings.prefsOf(definition);
  return (
    <>
      {(setup.players > 1 ? [0, 1] : [1]).map((owner) => {
        const waters = stage.peek(fleets ? owner : 'spectator')!.waters[owner]!;
        const shooter = matchInfo.players[enemyOf(owner)]!;
        const isHot = heat && !stage.isRemote && view.phase === 'battle';
        return (
          <Chart
            key={owner}
            stage={stage}
            view={view}
            owner={owner}
            waters={waters}
            title={fleetTitle(messages, stage, owner)}
            heat={isHot ? shooter : undefined}
          />
        );
      })}
    </>
  );
}
