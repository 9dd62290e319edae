import type { VNode } from 'preact';
import type { LocalMatchScreen } from '../../play/screens/local-match-screen.ts';
import { track } from '../../play/signals.ts';
import type { LoadedGame } from '../game-ui.ts';
import { useMessages } from '../ui/hooks.ts';
import { useSpoken } from './speech.ts';
import './advice.css';

function SearchProgress({ screen }: { screen: LocalMatchScreen }): VNode | null {
  const { text } = useMessages();
  const search = screen.advice.value?.search;
  if (!search) return null;
  return (
    <div class="searching">
      <span>{search.text}</span>
      <progress aria-label={search.text} {...(search.share && { value: search.share })} />
      <button class="button quiet" onClick={() => void screen.run('cancel-search')}>
        {text('cancel')}
      </button>
    </div>
  );
}

/** What the bots have to say during play, under the bar. */
export function AdviceView({ screen }: { screen: LocalMatchScreen }): VNode {
  const { stage } = screen;
  const { text, takeSeatBack } = screen.advice.value ?? {};
  // A hint that is asked for again is read out again.
  track(stage.changes);
  useSpoken(text, stage.hint);
  return (
    <div class="advice">
      {text && <p>{text}</p>}
      {takeSeatBack && (
        <button class="button quiet" onClick={() => void screen.run(takeSeatBack.command)}>
          {takeSeatBack.label}
        </button>
      )}
      <SearchProgress screen={screen} />
    </div>
  );
}

/** The bots' review of a finished game, in the end panel. */
export function ReviewView({
  game,
  screen,
}: {
  game: LoadedGame;
  screen: LocalMatchScreen;
}): VNode {
  const { controller } = screen;
  const { findings, buttons } = screen.outcome.value?.review ?? {};
  const { review } = controller.session.advice;
  const words = findings?.join(' ');
  useSpoken(words);
  return (
    <div class="review">
      {review && buttons && (
        <>
          <p>{words}</p>
          {game.ui.Review && <game.ui.Review controller={controller} review={review} />}
          <div class="row">
            {buttons.map(({ command, label }) => (
              <button key={command} class="button" onClick={() => void screen.run(command)}>
                {label}
              </button>
            ))}
          </div>
        </>
      )}
      <SearchProgress screen={screen} />
    </div>
  );
}
