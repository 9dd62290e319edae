import { Problem } from '../../engine/message.ts';
import { MAX_NAME_LENGTH } from '../../engine/online-names.ts';
import type { JoinRequest } from '../../engine/protocol.ts';
import { MAX_PLAYERS, type PlayerKind } from '../../engine/room-terms.ts';
import { LIMITS } from '../limits.ts';
import type { PlayerRecord } from './journal.ts';
import type { Member } from './member.ts';
import type { RoomRecord } from './room-record.ts';
import { hashOf } from './secrets.ts';

const FRIENDS = 2;

/** What is left of a name when case, accents, spaces and invisible characters are ignored. */
function looksOf(name: string): string {
  return name
    .normalize('NFKD')
    .replaceAll(/[\p{M}\p{Default_Ignorable_Code_Point}\s]/gu, '')
    .toLowerCase();
}

/** Knows who belongs to a room, and who of them is connected. */
export class Roster {
  readonly members = new Set<Member>();
  readonly #record: RoomRecord;
  readonly #memberOf: (Member | undefined)[] = [];
  /** For each player, when their connection ended. It is -Infinity if they said that they leave. */
  readonly #goneAt: number[];

  constructor(record: RoomRecord, now: number) {
    this.#record = record;
    this.#goneAt = record.players.map(() => now);
  }

  get spectators(): number {
    let count = 0;
    for (const { player, isHost } of this.members) count += Number(player === undefined && !isHost);
    return count;
  }

  /** The numbers of the players who have not been removed. */
  get players(): number[] {
    return this.#record.players.flatMap(({ isRemoved }, player) => (isRemoved ? [] : player));
  }

  memberOf(player: number): Member | undefined {
    return this.#memberOf[player];
  }

  isHere(player: number): boolean {
    return this.goneAt(player) === Infinity;
  }

  /** By `performance.now()`. It is Infinity while the player is here. */
  goneAt(player: number): number {
    const { kind, isRemoved } = this.#record.players[player] ?? {};
    if (isRemoved) return -Infinity;
    return this.#memberOf[player] || kind === 'computer' ? Infinity : this.#goneAt[player]!;
  }

  /** The time for which the room stood still does not count towards anybody's absence. */
  excuse(ms: number, now: number): void {
    this.#goneAt.forEach((at, player) => (this.#goneAt[player] = Math.min(now, at + ms)));
  }

  /** Adds a member as the host, a player or a spectator, or else throws a Problem. */
  admit(member: Member, { token, name, wish, isProgram }: JoinRequest): void {
    const { game, players, isHosted } = this.#record;
    const tokenHash = wish === 'watch' ? undefined : hashOf(token);
    const known = players.findIndex((player) => player.tokenHash === tokenHash);
    const isRemoved = players[known]?.isRemoved;
    member.isHost = isHosted && tokenHash === game.hostHash;
    if (isRemoved && !member.isHost) throw new Problem('removed-from-room');
    if (known >= 0 && !isRemoved) {
      if (!this.isHere(known)) this.#checkRoomFor(known);
      member.player = known;
    } else if (!member.isHost) {
      if (wish === 'return') throw new Problem('wrong-token');
      this.#checkOpen();
      if (wish === 'play' && (isHosted || players.length < FRIENDS))
        member.player = this.add(name, isProgram ? 'program' : 'person', tokenHash);
      else if (this.spectators >= LIMITS.spectators)
        throw new Problem(isHosted ? 'too-many-spectators' : 'room-full', {
          most: LIMITS.spectators,
        });
    }
    for (const other of this.members) {
      const isSamePlayer = other.player !== undefined && other.player === member.player;
      if (isSamePlayer || (other.isHost && member.isHost)) this.#dismiss(other, 'seat-taken-over');
    }
    if (member.player !== undefined) this.#memberOf[member.player] = member;
    this.members.add(member);
  }

  /** Returns the new player's number. Throws a Problem if the room is full. */
  add(name: string, kind: PlayerKind, tokenHash = ''): number {
    const index = this.#record.players.length;
    if (index >= LIMITS.everJoined) throw new Problem('room-used-up');
    const computers = this.#record.players.filter(
      (other) => other.kind === 'computer' && !other.isRemoved,
    );
    if (kind === 'computer' && computers.length >= LIMITS.computers)
      throw new Problem('too-many-computers', { most: LIMITS.computers });
    this.#checkRoomFor(index);
    const player = { tokenHash, name: this.#distinct(name, index), kind, total: 0 };
    this.#record.record({ kind: 'player', index, player });
    return index;
  }

  rename(index: number, name: string, isNameFixed?: boolean): void {
    const distinct = this.#distinct(name, index);
    if (distinct === this.#record.players[index]!.name && !isNameFixed) return;
    this.#change(index, { name: distinct, isNameFixed });
  }

  /** Makes the host a player, with the points that they had if they have played before. */
  seatHost(host: Member, name: string): void {
    if (host.player !== undefined) return;
    const { players, game } = this.#record;
    const known = players.findIndex(({ tokenHash }) => tokenHash === game.hostHash);
    if (known >= 0) this.#checkRoomFor(known);
    if (known >= 0) this.#change(known, { isRemoved: false, name: this.#distinct(name, known) });
    host.player = known >= 0 ? known : this.add(name, 'person', game.hostHash);
    this.#memberOf[host.player] = host;
  }

  /** Takes a player out of the room for good. The host stays, and only watches. */
  expel(index: number): void {
    const member = this.#memberOf[index];
    this.#change(index, { isRemoved: true });
    this.#memberOf[index] = undefined;
    if (member?.isHost) member.player = undefined;
    else if (member) this.#dismiss(member, 'removed-from-room');
  }

  remove(member: Member, goneAt: number): void {
    if (!this.members.delete(member) || member.player === undefined) return;
    this.#memberOf[member.player] = undefined;
    this.#goneAt[member.player] = goneAt;
  }

  #dismiss(member: Member, id: string): void {
    member.dismiss({ id });
    this.remove(member, performance.now());
  }

  #change(index: number, changes: Partial<PlayerRecord>): void {
    const player = { ...this.#record.players[index]!, ...changes };
    this.#record.record({ kind: 'player', index, player });
  }

  #checkOpen(): void {
    const { isClosed, isLocked } = this.#record.switches;
    if (isClosed || isLocked) throw new Problem(isClosed ? 'room-closed' : 'room-locked');
  }

  /** Someone who has gone keeps their place only while they are in the present game. */
  #checkRoomFor(player: number): void {
    const inGame = new Set(this.#record.matches.flatMap(({ players }) => players));
    const taken = this.players.filter((other) => this.isHere(other) || inGame.has(other));
    if (taken.length >= MAX_PLAYERS && !taken.includes(player))
      throw new Problem('too-many-players', { most: MAX_PLAYERS });
  }

  /** The second Ada becomes "Ada 2". Between two friends there is no doubt, nor need of a name. */
  #distinct(wanted: string, index: number): string {
    const { players, isHosted } = this.#record;
    if (!isHosted) return wanted;
    const others = players.filter(({ isRemoved }, other) => !isRemoved && other !== index);
    const taken = new Set(others.map(({ name }) => looksOf(name)));
    const base = looksOf(wanted) === '' ? `#${index + 1}` : wanted;
    let name = base;
    for (let number = 2; taken.has(looksOf(name)); number++) {
      const kept = Array.from(base).slice(0, MAX_NAME_LENGTH - ` ${number}`.length);
      name = `${kept.join('').trimEnd()} ${number}`;
    }
    return name;
  }
}
