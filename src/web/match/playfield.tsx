import './match.css';
import type { ComponentChildren, VNode } from 'preact';
import { useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import type { Kinds } from '../../engine/game.ts';
import type { Stage } from '../../play/stage.ts';
import type { Table } from '../../play/table.ts';
import { play } from '../audio.ts';
import { blankSurface, listenToPointers } from '../devices/pointer.ts';
import type { BoardProps, Kit } from '../screen.ts';
import { catchFocus } from '../ui/focus.ts';
import { useWatch } from '../ui/hooks.ts';
import { beatOf } from './beat.ts';

interface PlayfieldProps {
  kit: Kit;
  stage: Stage;
  table?: Table;
  /** Hides the board altogether, as during a hand-over. */
  covered?: boolean;
  children?: ComponentChildren;
}

function LiveBoard({ kit, ...props }: BoardProps<Kinds> & { kit: Kit }): VNode {
  // It follows the play by itself, so that a move need not draw the screen round it.
  useWatch(props.stage, () => beatOf(kit, props.stage));
  // A board keeps much that it has drawn, so in another language it starts afresh.
  return <kit.screen.Board key={kit.messages.language} {...props} />;
}

/** A stage's board with its pointer input and its sounds. */
export function Playfield({ kit, stage, table, covered, children }: PlayfieldProps): VNode {
  const ref = useRef<HTMLElement>(null);
  const surface = useMemo(blankSurface, [stage]);

  // A curtain takes the focus with it when it goes.
  useLayoutEffect(() => catchFocus(ref.current));
  useLayoutEffect(() => {
    const ends = [
      listenToPointers(ref.current!, surface, (input, hand) => stage.send(input, hand)),
      stage.events.watch((event) => play(kit.screen.sounds(event, stage), stage.speed)),
    ];
    return () => ends.forEach((end) => end());
  }, [stage]);

  return (
    <main
      ref={ref}
      class="playfield"
      tabIndex={-1}
      aria-label={kit.messages.text(`game-${kit.id}`)}
    >
      <div class="board-space">
        {!covered && <LiveBoard key={stage} {...{ kit, stage, surface, table }} />}
      </div>
      {children}
    </main>
  );
}
