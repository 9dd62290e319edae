import type { ComponentChildren, HTMLAttributes, VNode } from 'preact';
import type { GameController } from '../../play/game-controller.ts';
import type { MatchScreen } from '../../play/screens/match-screen.ts';
import type { LoadedGame } from '../game-ui.ts';
import { prefersReducedMotion } from '../theme.ts';
import { useLoaded } from '../ui/hooks.ts';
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

/** It is only for show, so a failure to load it is ignored. */
function LazyCelebration({ game }: { game: string }): VNode | null {
  const { value } = useLoaded(() => import('./celebration.tsx'), []);
  return value ? <value.Celebration game={game} /> : null;
}

/** Draws any match that people play. Each part redraws by itself when its own signals change. */
export function MatchView(props: MatchViewProps): VNode {
  const { game, screen, controller, status, notes, ending, attributes } = props;
  const { stage } = screen;
  const outcome = screen.outcome.value;
  const isTriumph = outcome?.isFresh && (outcome.hasWon || !!outcome.record?.newRecords.length);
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
          {isTriumph && !prefersReducedMotion() && <LazyCelebration key={stage} game={game.id} />}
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
