import type { Replay } from '../../engine/replay.ts';
import { duration } from '../../i18n/wording.ts';
import { noteKnownSeed } from '../../play/known-seeds.ts';
import { Playback } from '../../play/playback.ts';
import { headlineOf } from '../../play/screens/bar.ts';
import { dealOf } from '../../play/sharing.ts';
import type { App } from '../app.ts';
import type { Area } from '../canvas.ts';
import { GREY } from '../colours.ts';
import type { LoadedGame } from '../game-ui.ts';
import { drawHelp, type HelpItem, helpWidth, keySpans } from '../ui/help.ts';
import { drawBar } from './bar.ts';
import { Board } from './board.ts';
import { stepSpeed } from './speed.ts';

const MIN_SLIDER_WIDTH = 5;

function drawSlider(track: Area, game: LoadedGame, playback: Playback): void {
  const { position, length } = playback;
  const at = Math.round((length > 0 ? position / length : 1) * (track.width - 1));
  track.fill('─', GREY).put(0, 0, `${'━'.repeat(at)}●`, { fg: game.accent });
  track.onMouse(({ action, x }) => {
    if (action === 'down' || action === 'drag')
      playback.seek(((x - track.left) / (track.width - 1)) * length);
  });
}

/** Draws the slider between the key hints. A narrow line drops the slider first, then hints. */
function drawControls(
  line: Area,
  game: LoadedGame,
  playback: Playback,
  { left, right }: Record<'left' | 'right', readonly HelpItem[]>,
): void {
  const width = line.width - helpWidth([...left, ...right]);
  if (width < MIN_SLIDER_WIDTH) return drawHelp(line, [...left, ...right]);
  const x = line.spans(0, 0, left.flatMap(keySpans));
  drawSlider(line.part(x, 0, width), game, playback);
  line.spans(x + width, 0, right.flatMap(keySpans));
}

/** The replay viewer. Resolves with a replay to continue from, if the player chooses to play. */
export function watch(
  app: App,
  game: LoadedGame,
  replay: Replay,
  { offersPlay = true } = {},
): Promise<Replay | undefined> {
  const { messages, definition } = game;
  const { text } = messages;
  const playback = new Playback(definition, replay);
  const board = new Board(app, game, playback);
  const unsubscribe = app.settings.applyTo(playback);
  playback.toggle();
  void noteKnownSeed(app.store, replay);

  return app.show((done) => {
    const playFromReplay = (): void => done(replay.result ? dealOf(definition, replay) : replay);
    const keys: Record<string, () => void> = {
      Space: () => playback.toggle(),
      ArrowLeft: () => playback.step(-1),
      ArrowRight: () => playback.step(1),
      ArrowUp: () => stepSpeed(playback, 1),
      ArrowDown: () => stepSpeed(playback, -1),
      Home: () => playback.seek(0),
      End: () => playback.seek(playback.length),
      ...(offersPlay && { Enter: playFromReplay }),
      Escape: () => done(undefined),
    };
    return {
      minSize: () => board.minSize,
      close() {
        unsubscribe();
        playback.close();
      },
      draw(area) {
        const { result, settled, running, speed, position } = playback;
        board.draw(board.roomIn(area));
        drawBar(
          area,
          game,
          playback,
          result && settled ? headlineOf(messages, playback, result) : text('replay'),
        );
        const playLabel = text(replay.result ? 'try-it' : 'play-on');
        drawControls(area.part(0, area.height - 1, area.width).fill(), game, playback, {
          left: [
            [text('key-Space'), text(running ? 'pause' : 'play'), () => playback.toggle()],
            ['←→', duration(position)],
            ['↑↓', text('speed', { speed }), () => playback.shiftSpeed(1)],
          ],
          right: [
            ...(offersPlay ? [[text('key-Enter'), playLabel, playFromReplay] as const] : []),
            [text('key-Escape'), text('back'), () => done(undefined)],
          ],
        });
      },
      key(key) {
        const { code, action } = key;
        const isStep = code === 'ArrowLeft' || code === 'ArrowRight';
        if (action === 'press' || (action === 'repeat' && isStep)) keys[code]?.();
        return code in keys || board.key(key);
      },
    };
  });
}
