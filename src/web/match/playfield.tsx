import type { ComponentChildren, VNode } from 'preact';
import { useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import type { GameController } from '../../play/game-controller.ts';
import type { Stage } from '../../play/stage.ts';
import { play } from '../audio.ts';
import { blankSurface, listenToPointers } from '../devices/pointer.ts';
import type { LoadedGame } from '../game-ui.ts';
import { catchFocus } from '../ui/focus.ts';
import './match.css';

interface PlayfieldProps {
  game: LoadedGame;
  stage: Stage;
  controller?: GameController | undefined;
  /** Hides the board altogether, as during a hand-over. */
  covered?: boolean;
  children?: ComponentChildren;
}

/** A stage's board with its pointer input and its sounds. */
export function Playfield({ game, stage, controller, covered, children }: PlayfieldProps): VNode {
  const ref = useRef<HTMLElement>(null);
  const surface = useMemo(blankSurface, [stage]);

  // A board memoises its texts, so it is mounted again when the language changes.
  const boardKey = useMemo(() => ({}), [stage, game.messages.language]);
  useLayoutEffect(() => catchFocus(ref.current));
  useLayoutEffect(() => {
    const ends = [
      listenToPointers(ref.current!, surface, (input, localPlayer) =>
        stage.send(input, localPlayer),
      ),
      stage.events.on('event', (event) => play(game.ui.sounds?.(event, stage) ?? [], stage.speed)),
    ];
    return () => ends.forEach((end) => end());
  }, [stage]);

  return (
    <main
      ref={ref}
      class="playfield"
      tabIndex={-1}
      aria-label={game.messages.text(`game-${game.id}`)}
    >
      <div class="board-space">
        {!covered && (
          <game.ui.Board key={boardKey} stage={stage} surface={surface} controller={controller} />
        )}
      </div>
      {children}
    </main>
  );
}
