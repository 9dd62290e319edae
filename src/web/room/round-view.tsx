import type { VNode } from 'preact';
import type { OnlineStage } from '../../play/online/online-stage.ts';
import type { RoomScreen } from '../../play/room/room-screen.ts';
import { RoundScreen } from '../../play/room/round-screen.ts';
import { contextFor } from '../front-end.tsx';
import type { LoadedGame } from '../game-ui.ts';
import { matchFrontEnd } from '../match/match-front-end.tsx';
import { MatchView } from '../match/match-view.tsx';
import { MatchClock, onlineAttributes } from '../online/match.tsx';
import { useScreen } from '../ui/hooks.ts';

/** One match of a room, for a player or a spectator. */
export function RoundView({
  game,
  room,
  stage,
}: {
  game: LoadedGame;
  room: RoomScreen;
  stage: OnlineStage;
}): VNode {
  const screen = useScreen(
    () => new RoundScreen(contextFor(game, matchFrontEnd(game)), room, stage),
  );
  return (
    <MatchView
      game={game}
      screen={screen}
      status={<MatchClock clock={screen.clock} />}
      attributes={onlineAttributes(screen.absentSeats.value, true)}
    />
  );
}
