import type { VNode } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { duration } from '../../i18n/wording.ts';
import { noteKnownSeed } from '../../play/known-seeds.ts';
import { Playback } from '../../play/playback.ts';
import { headlineOf } from '../../play/screens/bar.ts';
import { dealOf, replayFromLink } from '../../play/sharing.ts';
import { settings, store } from '../device.ts';
import { useScreenChange } from '../devices/guard.ts';
import { isForControl } from '../devices/keyboard.ts';
import type { LoadedGame, PageProps } from '../game-ui.ts';
import { Bar, SpeedButton } from '../match/bar.tsx';
import { Playfield } from '../match/playfield.tsx';
import { navigate, redirect } from '../route.ts';
import { useLoaded, useWindowEvent } from '../ui/hooks.ts';
import { IconButton } from '../ui/icons.tsx';
import { Failure } from '../ui/lazy.tsx';
import { Marks } from '../workshop/marks.tsx';
import { Sayings } from '../workshop/sayings.tsx';
import './watch.css';

interface ViewerProps {
  game: LoadedGame;
  playback: Playback;
  leave: () => void;
  /** Whether it offers to play the same deal, which leaves the page. */
  offersPlay?: boolean;
}

export function Viewer({ game, playback, leave, offersPlay = true }: ViewerProps): VNode {
  const { messages } = game;
  const { text } = messages;
  const { position, length, running, replay, result } = playback;
  useScreenChange();

  useLayoutEffect(() => settings.applyTo(playback), []);
  useLayoutEffect(() => {
    playback.toggle();
    void noteKnownSeed(store, replay);
    return () => playback.close();
  }, []);

  useWindowEvent('keydown', (event) => {
    const keys: Record<string, () => void> = {
      Escape: leave,
      ' ': () => playback.toggle(),
      ArrowLeft: () => playback.step(-1),
      ArrowRight: () => playback.step(1),
      Home: () => playback.seek(0),
      End: () => playback.seek(length),
    };
    const isOnSlider = event.target instanceof HTMLInputElement;
    if (!keys[event.key] || (isForControl(event) && !isOnSlider)) return;
    event.preventDefault();
    keys[event.key]!();
  });

  const subtitle =
    result && playback.settled ? headlineOf(messages, playback, result) : text('replay');
  return (
    <div class="match">
      <Bar game={game} stage={playback} back={leave} subtitle={subtitle}>
        {offersPlay && (
          <button
            class="button primary"
            onClick={() =>
              navigate(game.id, {
                replay: replay.result ? dealOf(game.definition, replay) : replay,
              })
            }
          >
            {text(replay.result ? 'try-it' : 'play-on')}
          </button>
        )}
      </Bar>
      <div class="match-body">
        <Playfield game={game} stage={playback}>
          {replay.notes && <Marks stage={playback} notes={playback.notes} />}
        </Playfield>
      </div>
      {replay.notes && <Sayings stage={playback} notes={playback.notes} />}
      <footer class="transport">
        <IconButton glyph="earlier" label={text('step-back')} onClick={() => playback.step(-1)} />
        <IconButton
          glyph={running ? 'pause' : 'play'}
          label={text(running ? 'pause' : 'play')}
          onClick={() => playback.toggle()}
        />
        <IconButton glyph="later" label={text('step-on')} onClick={() => playback.step(1)} />
        <input
          type="range"
          aria-label={text('position')}
          aria-valuetext={duration(position)}
          max={Math.ceil(length)}
          value={Math.ceil(position)}
          onInput={(event) => playback.seek(event.currentTarget.valueAsNumber)}
        />
        <span class="soft">
          {duration(position)} / {duration(length)}
        </span>
        <SpeedButton stage={playback} />
      </footer>
    </div>
  );
}

export default function WatchPage({ game, route }: PageProps): VNode {
  const { value, error } = useLoaded(async () => {
    // A replay passed in the route state is not in the URL, so after a reload go to its game.
    if (!route.replay && !route.data) return redirect(game.id, { isReturn: true });
    return new Playback(game.definition, route.replay ?? (await replayFromLink(route.data)));
  }, []);
  const leave = (): void => (route.back === undefined ? navigate('') : history.back());
  return value ? <Viewer game={game} playback={value} leave={leave} /> : <Failure error={error} />;
}
