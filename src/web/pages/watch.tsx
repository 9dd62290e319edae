import './watch.css';
import type { VNode } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { duration, headline } from '../../i18n/wording.ts';
import { noteKnownSeed } from '../../play/known-seeds.ts';
import { Playback } from '../../play/playback.ts';
import { dealOf, replayFromLink } from '../../play/sharing.ts';
import { settings, shelf } from '../device.ts';
import { useScreenChange } from '../devices/guard.ts';
import { isForControl } from '../devices/keyboard.ts';
import { Bar, SpeedButton } from '../match/bar.tsx';
import { Playfield } from '../match/playfield.tsx';
import { go, redirect } from '../route.ts';
import type { Kit, PageProps } from '../screen.ts';
import { useLoaded, useWatch, useWindowEvent } from '../ui/hooks.ts';
import { IconButton } from '../ui/icons.tsx';
import { Failure } from '../ui/later.tsx';

interface ViewerProps {
  kit: Kit;
  playback: Playback;
  leave: () => void;
}

export function Viewer({ kit, playback, leave }: ViewerProps): VNode {
  const { messages } = kit;
  const { text } = messages;
  const { position, length, running, replay, result } = useWatch(playback);
  useScreenChange();

  useLayoutEffect(() => {
    playback.prefs = settings.prefsOf(kit.definition);
    playback.toggle();
    void noteKnownSeed(shelf, replay);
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
    result && playback.settled
      ? headline(messages, playback.billing.players, result)
      : text('replay');
  return (
    <div class="match">
      <Bar kit={kit} stage={playback} back={leave} subtitle={subtitle}>
        <button
          class="button primary"
          onClick={() =>
            go(kit.id, { replay: replay.result ? dealOf(kit.definition, replay) : replay })
          }
        >
          {text(replay.result ? 'try-it' : 'play-on')}
        </button>
      </Bar>
      <div class="match-body">
        <Playfield kit={kit} stage={playback} />
      </div>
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

export default function WatchPage({ kit, route }: PageProps): VNode {
  const { value, error } = useLoaded(async () => {
    // A replay that was handed over is not in the address, so a reload leads to its game.
    if (!route.replay && !route.data) return redirect(kit.id, { isReturn: true });
    return new Playback(kit.definition, route.replay ?? (await replayFromLink(route.data)));
  }, []);
  const leave = (): void => (route.back === undefined ? go('') : history.back());
  return value ? <Viewer kit={kit} playback={value} leave={leave} /> : <Failure error={error} />;
}
