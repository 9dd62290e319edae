import { useSignal } from '@preact/signals';
import type { VNode } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import type { Plan } from '../../engine/room-terms.ts';
import type { RoomClient } from '../../play/online/room-client.ts';
import { Playback } from '../../play/playback.ts';
import { type RoomFrontEnd, RoomScreen } from '../../play/room/room-screen.ts';
import type { CommandItem, FrontEnd } from '../../play/screens/front-end.ts';
import { saveFile } from '../files.ts';
import { contextFor } from '../front-end.tsx';
import type { LoadedGame } from '../game-ui.ts';
import { matchFrontEnd } from '../match/match-front-end.tsx';
import { NameDialog } from '../online/name-field.tsx';
import { Viewer } from '../pages/watch.tsx';
import { navigate } from '../route.ts';
import { dropDialogs, showDialog } from '../ui/dialog-stack.tsx';
import { Dialog } from '../ui/dialog.tsx';
import { useLatest, useScreen } from '../ui/hooks.ts';
import { useHistoryStep } from '../ui/use-history-step.ts';
import { Frame } from './frame.tsx';
import { Live } from './live.tsx';
import { Lobby } from './lobby.tsx';
import { PlanFields } from './plan-fields.tsx';
import { Podium } from './podium.tsx';
import { RoundView } from './round-view.tsx';

function choose(title: string, items: readonly CommandItem[]): Promise<string | undefined> {
  return showDialog<string>((close) => (
    <Dialog title={title} size={items.length > 6 ? undefined : 'narrow'} close={close}>
      <div class="room-choices">
        {items.map(({ command, label }) => (
          <button key={command} class="button" onClick={() => close(command)}>
            {label}
          </button>
        ))}
      </div>
    </Dialog>
  ));
}

/** A room while it plays one game: the lobby, a match, the live boards, the podium or a replay. */
export function RoomView({ game, client }: { game: LoadedGame; client: RoomClient }): VNode {
  const { text } = game.messages;
  // A replay is shown without leaving the room, so that the next game is not missed.
  const replayStep = useLatest(useHistoryStep('replay'));
  const playback = useSignal<Playback | undefined>(undefined);
  const screen = useScreen(() => {
    const frontEnd: Omit<RoomFrontEnd, keyof FrontEnd> = {
      choose,
      saveFile,
      showRules: () => matchFrontEnd(game).showRules(),
      askName: (name) =>
        showDialog<string>((close) => (
          <NameDialog title={text('room')} first={name} close={close} />
        )),
      askPlan: () =>
        showDialog<Plan>((close) => (
          <Dialog title={text('room-next-game')} size="wide" close={close}>
            <PlanFields first={client.terms} button={text('room-to-lobby')} submit={close} />
          </Dialog>
        )),
      async watch(replay) {
        playback.value = new Playback(game.definition, replay);
        replayStep.current.open();
      },
      leave: () => navigate(''),
    };
    return new RoomScreen(contextFor(game, frontEnd), client);
  });
  const [stage, phase] = [screen.stage.value, screen.phase.value];
  const { isOpen, close } = replayStep.current;
  const showsReplay = isOpen && playback.value !== undefined && !stage;
  useLayoutEffect(() => {
    if (!showsReplay) close();
  }, [showsReplay, isOpen]);
  // No dialog may lie over a match as it begins, or be left over from one.
  useLayoutEffect(dropDialogs, [stage]);

  if (stage) return <RoundView key={stage} game={game} room={screen} stage={stage} />;
  if (showsReplay)
    return <Viewer game={game} playback={playback.value!} leave={close} offersPlay={false} />;
  return (
    <Frame key={phase} screen={screen}>
      {phase === 'lobby' ? (
        <Lobby game={game} screen={screen} />
      ) : phase === 'over' ? (
        <Podium screen={screen} />
      ) : (
        <Live game={game} screen={screen} />
      )}
    </Frame>
  );
}
