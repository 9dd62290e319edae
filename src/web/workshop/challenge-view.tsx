import type { VNode } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { ChallengeScreen } from '../../play/workshop/challenge-screen.ts';
import { type Challenge, challengeOf } from '../../play/workshop/challenge.ts';
import type { WorkshopScreen } from '../../play/workshop/workshop-screen.ts';
import { useScreenChange } from '../devices/guard.ts';
import { contextFor } from '../front-end.tsx';
import type { LoadedGame } from '../game-ui.ts';
import { matchFrontEnd } from '../match/match-front-end.tsx';
import { MatchView } from '../match/match-view.tsx';
import { useScreen } from '../ui/hooks.ts';
import { Failure } from '../ui/lazy.tsx';

interface CommonProps {
  game: LoadedGame;
  leave: () => void;
}

function Playing(props: CommonProps & { challenge: Challenge; playAgain: () => void }): VNode {
  const { game, challenge, leave, playAgain } = props;
  useScreenChange();
  const screen = useScreen(
    () =>
      new ChallengeScreen(
        contextFor(game, { ...matchFrontEnd(game), leave, playAgain }),
        challenge,
      ),
  );
  return <MatchView game={game} screen={screen} />;
}

/** Games against the bot in the editor, one after another. */
export function ChallengeView({
  game,
  workshop,
  leave,
}: CommonProps & { workshop: WorkshopScreen }): VNode {
  const { text } = game.messages;
  const [round, setRound] = useState(0);
  const [{ challenge, error }, setDealt] = useState<{ challenge?: Challenge; error?: unknown }>({});
  useLayoutEffect(() => {
    const job = new AbortController();
    challengeOf(workshop, job.signal).then(
      (dealt) => setDealt({ challenge: dealt }),
      (failure: unknown) => setDealt({ error: failure }),
    );
    return () => job.abort();
  }, [round]);
  const playAgain = (): void => {
    setDealt({});
    setRound(round + 1);
  };

  if (error) return <Failure error={error} />;
  if (challenge) return <Playing {...{ game, challenge, leave, playAgain }} />;
  return (
    <main class="curtain">
      <div class="panel stack">
        <p role="status">{text('bot-is-playing')}</p>
        <button class="button" onClick={leave}>
          {text('back-to-workshop')}
        </button>
      </div>
    </main>
  );
}
