import type { GameResult } from '../../arena/competition.ts';
import { leagueRounds, type Placing, RoomCompetition } from '../../arena/room-competition.ts';
import { setupFor } from '../../arena/room-plans.ts';
import { Problem } from '../../engine/message.ts';
import { REMOTE_PREFIX, type Replay, replayOf } from '../../engine/replay.ts';
import { CALLED_OFF } from '../../engine/room-terms.ts';
import { LIMITS } from '../limits.ts';
import type { MatchEnd } from './journal.ts';
import { BYE } from './match-end.ts';
import { PhaseClock } from './phase-clock.ts';
import { type MatchContext, RoomMatch } from './room-match.ts';
import type { MatchRecord } from './room-record.ts';
import { seeds } from './secrets.ts';

/** Every match is looked at this often, so that a player who has gone is noticed. */
const CHECK_EVERY_MS = 1000;

function resultOf({ id, players }: MatchRecord, { result, scores, extras }: MatchEnd): GameResult {
  const isCapped = result.ending === CALLED_OFF;
  const { winners } = result;
  return { entrants: players, deal: id, winners, scores, extras, isCapped, forfeits: [] };
}

/** One game of a room, from the lobby through its rounds to the podium. */
export class RoomGame {
  readonly context: MatchContext;
  readonly competition: RoomCompetition;
  /** The matches of the latest round. */
  matches: RoomMatch[] = [];
  /** Those of them that something has happened to since they were last published. */
  readonly changed = new Set<RoomMatch>();

  readonly #clock: PhaseClock;
  readonly #matchOf = new Map<number, RoomMatch>();
  /** The matches whose results the competition does not have yet. */
  readonly #uncounted = new Set<MatchRecord>();
  /** After a restart or an outage, the room waits until then for its players to reconnect. */
  #recoversUntil = Infinity;
  /** When the round was decided. Its last boards stay in sight for a moment. */
  #decidedAt = Infinity;
  #checkAt = 0;
  /** Since when time has stood still, or undefined while it runs. */
  #heldSince: number | undefined;

  constructor(context: MatchContext) {
    const { game, room } = (this.context = context);
    this.competition = new RoomCompetition(game, room.plan);
    this.#clock = new PhaseClock(room);
    for (const record of room.matches) this.#enter(record);
    this.#countResults();
  }

  /** Brings a game that was loaded to where it was left. */
  async restore(): Promise<void> {
    for (const match of this.matches) await match.restore();
  }

  /** When there will next be something to do, by `performance.now()`. */
  get wakeAt(): number {
    const own = this.#isUnderWay ? Math.min(this.#checkAt, this.#phaseEndsAt) : Infinity;
    return this.matches.reduce((soonest, { wakeAt }) => Math.min(soonest, wakeAt), own);
  }

  /** When the round or the break reaches its time limit, and how long there is to go. */
  timeLimit(now: number): { endsAt: number; leftMs: number } {
    if (!this.#isUnderWay) return { endsAt: Infinity, leftMs: Infinity };
    const leftMs = Math.max(0, this.#limitMs - this.#clock.elapsed(now));
    return { endsAt: this.#clock.endsAt(this.#limitMs), leftMs };
  }

  /** How many rounds a league has, once it has begun. */
  get rounds(): number | undefined {
    const { plan, round } = this.context.room;
    return plan.format === 'league' && round > 0 ? leagueRounds(this.#starters) : undefined;
  }

  matchOf(player: number | undefined): RoomMatch | undefined {
    return this.#matchOf.get(player ?? -1);
  }

  standings(now: number): Placing[] {
    const { room } = this.context;
    const racing =
      room.plan.format === 'race' ? this.matches.filter(({ record }) => !record.end) : [];
    return this.competition.standings(
      racing.map((match) => resultOf(match.record, match.judge(now))),
      (player) => !room.players[player]!.isRemoved,
    );
  }

  /** Each player's points. A game gives one for taking part, and one for everyone who is beaten. */
  totals(standings: readonly Placing[]): number[] {
    const { players, phase } = this.context.room;
    const totals = players.map(({ total }) => total);
    for (const { entrant, rank } of phase === 'over' ? standings : [])
      totals[entrant]! += 1 + standings.filter((other) => other.rank > rank).length;
    return totals;
  }

  /** A replay holds the seed, which in a race is everyone's. */
  hasReplay(record: MatchRecord): boolean {
    const { plan, phase } = this.context.room;
    return !!record.end && !this.#isBye(record) && (plan.format !== 'race' || phase === 'over');
  }

  replayOf({ players, seed, time, log, end }: MatchRecord): Replay {
    const { game, room } = this.context;
    const setup = setupFor(game, room.plan.format, players.length);
    const result = end!.result.ending === CALLED_OFF ? undefined : end!.result;
    return replayOf(
      { game: game.definition.rules, setup, seed, time, log, result },
      {
        preset: room.plan.preset,
        players: players.map((player) => REMOTE_PREFIX + room.players[player]!.name),
      },
    );
  }

  /** Throws a Problem if too few are here. */
  start(now: number): void {
    const { room, roster } = this.context;
    const present = roster.players.filter((player) => roster.isHere(player));
    const least = room.plan.format === 'race' ? 1 : 2;
    if (present.length < least) throw new Problem('too-few-players', { least });
    this.#beginRound(present, now);
  }

  /** Someone who comes late joins a race under way. In other formats they wait for the next round. */
  welcome(player: number): void {
    const { plan, phase, matches } = this.context.room;
    const isOpen = plan.format === 'race' && phase === 'playing' && this.#decidedAt === Infinity;
    if (isOpen && !this.#matchOf.has(player)) this.#open([player], matches[0]!.seed);
  }

  /** Has a player's match looked at in this step. Two friends' match concerns all in the room. */
  touch(player: number | undefined): void {
    const match = this.context.room.isHosted ? this.matchOf(player) : this.matches[0];
    if (match) this.changed.add(match);
  }

  /** Calls off the matches that are still under way. */
  endRound(now: number): void {
    for (const match of this.matches.filter(({ record }) => !record.end)) {
      match.callOff(now);
      this.changed.add(match);
    }
    this.#countResults();
    this.#decidedAt = Math.min(this.#decidedAt, now);
  }

  endGame(now: number): void {
    this.endRound(now);
    this.#setPhase('over', now);
  }

  /** Plays all that is due. */
  advance(now: number): void {
    const isHeld = this.#isHeld(now);
    const wasHeld = this.#heldSince !== undefined;
    const checksAll = isHeld !== wasHeld || (this.#isUnderWay && now >= this.#checkAt);
    if (wasHeld && !isHeld) this.context.roster.excuse(now - this.#heldSince!, now);
    this.#heldSince = isHeld ? (this.#heldSince ?? now) : undefined;
    if (checksAll) this.#checkAt = now + CHECK_EVERY_MS;
    if (this.#isUnderWay) this.#advancePhase(now, isHeld);
    for (const match of this.matches) {
      if (match.clock.isResting(now)) this.changed.delete(match);
      if (!checksAll && match.wakeAt > now && !this.changed.has(match)) continue;
      match.advance(now, isHeld);
      this.changed.add(match);
    }
    this.#countResults();
    const isDecided = this.#isUnderWay && !isHeld && this.#isRoundDecided(now);
    if (isDecided) this.endRound(now);
  }

  get #isUnderWay(): boolean {
    const { isHosted, phase } = this.context.room;
    return isHosted && (phase === 'playing' || phase === 'between');
  }

  get #limitMs(): number {
    const { phase, plan } = this.context.room;
    return phase === 'playing' ? plan.minutes * 60_000 : LIMITS.breakMs;
  }

  get #phaseEndsAt(): number {
    if (this.#heldSince !== undefined) return Infinity;
    if (this.#decidedAt < Infinity) return this.#decidedAt + LIMITS.finalBoardMs;
    return this.#clock.endsAt(this.#limitMs);
  }

  get #starters(): number {
    return this.context.room.matches.flatMap(({ round, players }) => (round === 1 ? players : []))
      .length;
  }

  /** Time stands still in a pause, in an empty room, and while everyone reconnects after a crash. */
  #isHeld(now: number): boolean {
    const { room, roster } = this.context;
    if (!room.isHosted) return false;
    const isEmpty = roster.members.size === 0;
    this.#recoversUntil = isEmpty
      ? Infinity
      : Math.min(this.#recoversUntil, now + LIMITS.recoverMs);
    if (isEmpty) return true;
    const isAwaited = (player: number): boolean => Number.isFinite(roster.goneAt(player));
    if (
      now < this.#recoversUntil &&
      this.matches.some(({ record }) => record.players.some(isAwaited))
    )
      return true;
    this.#recoversUntil = 0;
    return room.switches.isPaused;
  }

  #hasLeft(player: number, now: number): boolean {
    return now - this.context.roster.goneAt(player) >= LIMITS.absentMs;
  }

  /** A match whose players have all left holds nobody up. */
  #isRoundDecided(now: number): boolean {
    if (this.context.room.phase !== 'playing' || this.#decidedAt < Infinity) return false;
    return this.matches.every(
      ({ record }) => record.end ?? record.players.every((player) => this.#hasLeft(player, now)),
    );
  }

  #advancePhase(now: number, isHeld: boolean): void {
    const { room, roster } = this.context;
    if (isHeld) return this.#clock.stop(now);
    this.#clock.run(now, room.phase === 'playing' ? LIMITS.countMs : 0);
    if (now < this.#phaseEndsAt) return;
    if (room.phase === 'playing' && this.#decidedAt === Infinity) return this.endRound(now);
    // Someone in this game may only be reloading their page.
    const isExpected = (player: number): boolean =>
      !this.#hasLeft(player, now) && room.matches.some(({ players }) => players.includes(player));
    const present = roster.players.filter((player) => roster.isHere(player) || isExpected(player));
    if (!this.competition.nextRound(present, room.round, this.#starters))
      this.#setPhase('over', now);
    else if (room.phase === 'playing') this.#setPhase('between', now);
    else this.#beginRound(present, now);
  }

  #setPhase(phase: 'playing' | 'between' | 'over', now: number): void {
    this.#clock.stop(now);
    this.context.room.record({ kind: 'phase', phase });
    this.#decidedAt = Infinity;
    if (this.#isUnderWay) this.#clock.run(now, phase === 'playing' ? LIMITS.countMs : 0);
  }

  #beginRound(present: readonly number[], now: number): void {
    const { room } = this.context;
    const starters = this.#starters || present.length;
    const groups = this.competition.nextRound(present, room.round, starters)!;
    const raceSeed = room.plan.format === 'race' ? seeds.next() : undefined;
    this.#setPhase('playing', now);
    this.matches = [];
    this.#matchOf.clear();
    this.changed.clear();
    for (const players of groups) this.#open(players, raceSeed ?? seeds.next());
  }

  #isBye({ players }: MatchRecord): boolean {
    return players.length === 1 && this.context.room.plan.format !== 'race';
  }

  #open(players: number[], seed: string): void {
    const { room } = this.context;
    room.record({ kind: 'match', players, seed });
    const record = room.matches.at(-1)!;
    if (this.#isBye(record)) room.record({ kind: 'ended', match: record.id, end: BYE });
    this.#enter(record);
  }

  #enter(record: MatchRecord): void {
    this.competition.begin(record.id, record.players);
    this.#uncounted.add(record);
    if (record.round !== this.context.room.round || this.#isBye(record)) return;
    const match = new RoomMatch(this.context, record);
    this.matches.push(match);
    this.changed.add(match);
    for (const player of record.players) this.#matchOf.set(player, match);
  }

  #countResults(): void {
    for (const record of this.#uncounted) {
      if (!record.end) continue;
      this.competition.record(resultOf(record, record.end));
      this.#uncounted.delete(record);
    }
  }
}
