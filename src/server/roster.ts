import { Problem } from '../engine/message.ts';
import { type JoinRequest, type RoomState, SEATS } from '../engine/protocol.ts';
import { LIMITS } from './limits.ts';
import type { Member } from './member.ts';
import { hashOf, type RoomMatch } from './room-match.ts';

/** The most that a player's moves are delayed to match the opponent's slower connection. */
const MAX_DELAY_MS = 200;

export type Presence = RoomState['seats'][number]['presence'];

/** Tracks who is in a room. Players are indexed in the order they joined, not by seat. */
export class Roster {
  readonly members = new Set<Member>();
  readonly wantRematch = new Set<number>();
  readonly #roomMatch: RoomMatch;
  readonly #playerMembers: (Member | undefined)[] = [];
  /** For each player, when they became absent, or Infinity while they are present. */
  readonly #absentSince = [Infinity, Infinity];

  constructor(roomMatch: RoomMatch) {
    this.#roomMatch = roomMatch;
  }

  get spectators(): number {
    return this.members.size - this.#playerMembers.filter(Boolean).length;
  }

  memberOf(player: number): Member | undefined {
    return this.#playerMembers[player];
  }

  /** Adds a member as a player or a spectator, or else throws a Problem. */
  admit(member: Member, { game, rules, token, name, wish }: JoinRequest): void {
    const { terms, players } = this.#roomMatch;
    if (game !== terms.game) throw new Problem('other-game', { game: terms.game });
    if (rules !== terms.rules) throw new Problem('other-version');
    const tokenHash = hashOf(token);
    if (wish === 'play' && players.length < SEATS && players[0]!.tokenHash !== tokenHash) {
      this.#roomMatch.record({ kind: 'seated', tokenHash, name });
    }
    const player = wish === 'watch' ? -1 : players.findIndex((one) => one.tokenHash === tokenHash);
    if (player >= 0) {
      const previous = this.#playerMembers[player];
      if (previous) this.dismiss(previous, 'seat-taken-over');
      this.#playerMembers[player] = member;
      member.player = player;
    } else if (wish === 'return') {
      throw new Problem('wrong-token');
    } else if (this.spectators >= LIMITS.spectators) {
      throw new Problem('room-full', { most: LIMITS.spectators });
    }
    this.members.add(member);
    member.send({ kind: 'terms', terms });
  }

  dismiss(member: Member, id: string): void {
    member.dismiss({ id });
    this.remove(member);
  }

  remove(member: Member): void {
    if (!this.members.delete(member) || member.player === undefined) return;
    this.#playerMembers[member.player] = undefined;
    this.wantRematch.delete(member.player);
  }

  presenceOf(player: number, now: number): Presence {
    const { players, definition, result } = this.#roomMatch;
    const member = this.#playerMembers[player];
    if (player >= players.length) return 'free';
    if (!member) return 'gone';
    if (result) return 'here';
    // A turn-based game cannot be paused. There, a pause means that the host's page is hidden.
    if (!definition.realTime) return member.hasPaused ? 'gone' : 'here';
    if (member.hasPaused) return 'paused';
    return now - member.answeredAt > LIMITS.silenceMs ? 'gone' : 'here';
  }

  /** Returns each player's presence, and records when any of them became absent. */
  updatePresence(now: number): Presence[] {
    const presences = this.#absentSince.map((_, player) => this.presenceOf(player, now));
    presences.forEach((presence, player) => {
      const isAbsent =
        presence !== 'here' && !presences.includes('free') && !this.#roomMatch.result;
      this.#absentSince[player] = isAbsent ? Math.min(this.#absentSince[player]!, now) : Infinity;
    });
    return presences;
  }

  /** When a player may claim the win, or Infinity while the opponent is present. */
  claimAt(player: number): number {
    return this.#absentSince[1 - player]! + LIMITS.claimMs;
  }

  /** How long to delay a player's moves, so that both players have the same effective latency. */
  inputDelayOf(player: number): number {
    const [own = 0, other = 0] = [player, 1 - player].map(
      (one) => this.#playerMembers[one]?.roundTripMs,
    );
    return Math.min(Math.max(0, other - own), MAX_DELAY_MS);
  }
}
