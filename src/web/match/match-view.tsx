import type { ComponentChildren, HTMLAttributes, VNode } from 'preact';
import type { GameController } from '../../play/game-controller.ts';
import type { MatchScreen } from '../../play/screens/match-screen.ts';
import type { LoadedGame } from '../game-ui.ts';
import { Bar } from './bar.tsx';
import { EndPanel } from './end-panel.tsx';
import { HelpLine } from './help-line.tsx';
import { OverlayView } from './overlay.tsx';
import { Playfield } from './playfield.tsx';
import { Toolbar } from './toolbar.tsx';
import { useDevices } from './use-devices.ts';

interface MatchViewProps {
  game: LoadedGame;
  screen: MatchScreen;
  /** Only a local match has a controller. */
  controller?: GameController;
  /** Further contents for the bar, before its buttons. */
  status?: ComponentChildren;
  /** What stands between the bar and the board during play. */
  notes?: ComponentChildren;
  /** Further contents for the end panel, above its buttons. */
  ending?: ComponentChildren;
  attributes?: HTMLAttributes<HTMLDivElement> & Record<`data-${string}`, unknown>;
}

/** Draws any match that people play. Each part redraws by itself when its own signals change. */
export function MatchView(props: MatchViewProps): VNode {
  const { game, screen, controller, status, notes, ending, attributes } = props;
  const { stage } = screen;
  const outcome = screen.outcome.value;
  useDevices(game, screen);
  return (
    <div class="match" {...attributes}>
      <Bar
        game={game}
        stage={stage}
        subtitle={screen.subtitle}
        back={() => void screen.run('quit')}
      >
        {status}
        <Toolbar screen={screen} />
      </Bar>
      {!outcome && notes}
      <div class="match-body">
        <Playfield
          game={game}
          stage={stage}
          controller={controller}
          covered={screen.isCovered.value}
        >
          <OverlayView screen={screen} />
        </Playfield>
        {outcome && (
          <EndPanel key={stage} screen={screen} outcome={outcome}>
            {ending}
          </EndPanel>
        )}
      </div>
      <HelpLine screen={screen} />
    </div>
  );
}
