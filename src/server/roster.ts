import { Problem } from '../engine/message.ts';
import { type JoinRequest, type RoomState, SEATS } from '../engine/protocol.ts';
import { LIMITS } from './limits.ts';
import type { Member } from './member.ts';
import { hashOf, type RoomMatch } from './room-match.ts';

/** No more than this is added to a player's moves in order to match a slower connection. */
const MAX_HANDICAP_MS = 200;

export type Presence = RoomState['seats'][number]['presence'];

/** Who is in a room. Players are counted in the order of their coming, not by seat. */
export class Roster {
  readonly members = new Set<Member>();
  readonly wantRematch = new Set<number>();
  readonly #roomMatch: RoomMatch;
  readonly #seated: (Member | undefined)[] = [];
  /** For each player, since when they have been missing; Infinity while they are here. */
  readonly #missedAt = [Infinity, Infinity];

  constructor(roomMatch: RoomMatch) {
    this.#roomMatch = roomMatch;
  }

  get spectators(): number {
    return this.members.size - this.#seated.filter(Boolean).length;
  }

  guestOf(player: number): Member | undefined {
    return this.#seated[player];
  }

  /** Seats a guest or lets them watch, or else throws a Problem. */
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
      const former = this.#seated[player];
      if (former) this.dismiss(former, 'seat-taken-over');
      this.#seated[player] = member;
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
    this.#seated[member.player] = undefined;
    this.wantRematch.delete(member.player);
  }

  presenceOf(player: number, now: number): Presence {
    const { players, definition, result } = this.#roomMatch;
    const member = this.#seated[player];
    if (player >= players.length) return 'free';
    if (!member) return 'gone';
    if (result) return 'here';
    // A game of turns has no pause. It is how a host says that the invitation is out of sight.
    if (!definition.realTime) return member.hasPaused ? 'gone' : 'here';
    if (member.hasPaused) return 'paused';
    return now - member.answeredAt > LIMITS.silenceMs ? 'gone' : 'here';
  }

  /** Returns each player's presence, and notes since when any has been missing. */
  callRoll(now: number): Presence[] {
    const roll = this.#missedAt.map((_, player) => this.presenceOf(player, now));
    roll.forEach((presence, player) => {
      const isMissed = presence !== 'here' && !roll.includes('free') && !this.#roomMatch.result;
      this.#missedAt[player] = isMissed ? Math.min(this.#missedAt[player]!, now) : Infinity;
    });
    return roll;
  }

  /** When a player may claim the win; Infinity while the other is here. */
  claimAt(player: number): number {
    return this.#missedAt[1 - player]! + LIMITS.claimMs;
  }

  /** What a player's moves wait, so that seeing and answering takes both players equally long. */
  handicapOf(player: number): number {
    const [own = 0, other = 0] = [player, 1 - player].map((one) => this.#seated[one]?.roundTripMs);
    return Math.min(Math.max(0, other - own), MAX_HANDICAP_MS);
  }
}
