import { Problem } from '../../engine/message.ts';
import type { HostCommand } from '../../engine/protocol.ts';
import type { Member } from './member.ts';
import type { RoomGame } from './room-game.ts';

/** Carries out a command of the host, other than a new plan. Throws a Problem to refuse it. */
export function runHostCommand(
  game: RoomGame,
  host: Member,
  command: Exclude<HostCommand, { do: 'plan' }>,
  now: number,
): void {
  const { room, roster } = game.context;
  const { phase, switches } = room;
  const flip = (changes: Partial<typeof switches>): void =>
    room.record({ kind: 'switched', switches: { ...room.switches, ...changes } });
  const isUnderWay = phase === 'playing' || phase === 'between';
  if ('player' in command && !roster.players.includes(command.player))
    throw new Problem('no-such-player');

  // A command that comes too late, such as a second click on Start, does nothing.
  switch (command.do) {
    case 'start':
      if (phase === 'lobby') game.start(now);
      return;
    case 'end-round':
      if (phase !== 'playing' || command.round !== room.round) return;
      game.endRound(now);
      return flip({ isPaused: false });
    case 'end-game':
    case 'close':
      if (isUnderWay) game.endGame(now);
      return flip({ isPaused: false, isClosed: command.do === 'close' });
    case 'lock':
      return flip({ isLocked: command.isOn });
    case 'pause':
      return flip({ isPaused: command.isOn && isUnderWay });
    case 'play':
      roster.seatHost(host, command.name);
      return game.welcome(host.player!);
    case 'add-computer':
      return game.welcome(roster.add(command.name, 'computer'));
    case 'rename':
      roster.rename(command.player, command.name, true);
      return game.touch(command.player);
    case 'remove':
      roster.expel(command.player);
      return game.touch(command.player);
  }
}
