import type { Line, Overview } from '../../engine/protocol.ts';
import type { Member } from './member.ts';
import type { RoomGame } from './room-game.ts';

/** How many lines of the standings a player gets during a game, besides their own. */
const LEADERS = 5;

/** Those who have a rank, and then those who are here and have not played yet. */
function linesOf(game: RoomGame, now: number): Line[] {
  const { room, roster } = game.context;
  if (!room.isHosted) return [];
  const standings = game.standings(now);
  const totals = game.totals(standings);
  const placings = new Map(standings.map((placing) => [placing.entrant, placing]));
  const unranked = roster.players.filter(
    (player) => !placings.has(player) && (roster.isHere(player) || game.matchOf(player)),
  );
  return [...placings.keys(), ...unranked].map((player) => {
    const { name, kind } = room.players[player]!;
    const { rank, score, progress } = placings.get(player) ?? {};
    const match = game.matchOf(player);
    const isPlaying = match !== undefined && !match.result;
    const isHere = roster.isHere(player);
    return { player, name, kind, isHere, rank, score, progress, isPlaying, total: totals[player]! };
  });
}

/** Whether a member looks at the whole room, as the host and the spectators do. */
export function seesAll({ isHost, player }: Member): boolean {
  return isHost || player === undefined;
}

/** Sends each of the members the state of the room, unless they have it already. */
export function sendOverviews(game: RoomGame, members: Iterable<Member>, now: number): void {
  const { room } = game.context;
  const { terms, phase, round, switches } = room;
  const lines = linesOf(game, now);
  // Were players told who comes and goes, each would be sent the standings once for every other.
  const shown = phase === 'over' ? lines.length : phase === 'lobby' ? 0 : LEADERS;
  const forPlayers = lines.map((line) => ({ ...line, isHere: true }));
  const replays = (phase === 'over' ? room.matches : [])
    .filter((record) => game.hasReplay(record))
    .map(({ id, round: each, players }) => ({ match: id, round: each, players: [...players] }));
  const { number, code } = room.game;
  const common = {
    terms,
    game: number,
    phase,
    round,
    rounds: game.rounds,
    unit: game.competition.unit,
    code,
    ...switches,
    replays,
  };
  const { endsAt, leftMs } = game.timeLimit(now);

  for (const member of members) {
    const { isHost, player } = member;
    const overview: Overview = {
      ...common,
      isHost,
      player,
      match: game.matchOf(player)?.record.id,
      players: phase === 'over' ? lines.filter(({ rank }) => rank).length : lines.length,
      lines: seesAll(member)
        ? lines
        : forPlayers.filter(
            (line, index) => (index < shown && line.rank) || line.player === player,
          ),
    };
    member.overview(overview, endsAt, leftMs);
  }
}
