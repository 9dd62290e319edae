import type { VNode } from 'preact';
import {
  type TestPlay,
  TestPlayScreen,
} from '../../../../play/games/caves/screens/test-play-screen.ts';
import { contextFor } from '../../../front-end.tsx';
import type { LoadedGame } from '../../../game-ui.ts';
import { matchFrontEnd } from '../../../match/match-front-end.tsx';
import { MatchView } from '../../../match/match-view.tsx';
import { useScreen } from '../../../ui/hooks.ts';

interface TestPlayViewProps {
  game: LoadedGame;
  test: TestPlay;
  leave: () => void;
  share?: () => void;
}

export function TestPlayView({ game, test, leave, share }: TestPlayViewProps): VNode {
  const screen = useScreen(
    () =>
      new TestPlayScreen(
        contextFor(game, { ...matchFrontEnd(game), leave, ...(share && { share }) }),
        test,
      ),
  );
  return <MatchView game={game} screen={screen} />;
}
