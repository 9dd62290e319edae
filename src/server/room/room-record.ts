import type { Entry } from '../../engine/match.ts';
import { Problem } from '../../engine/message.ts';
import type { Opening, Overview } from '../../engine/protocol.ts';
import type { Plan, Terms } from '../../engine/room-terms.ts';
import type { GameEntry, JournalEntry, MatchEnd, PlayerRecord, Switches } from './journal.ts';

export interface MatchRecord {
  readonly id: number;
  /** Counted from 1. */
  readonly round: number;
  /** The player in each seat. */
  readonly players: readonly number[];
  readonly seed: string;
  readonly log: Entry[];
  time: number;
  /** For each seat, the number of its last move that has been processed. */
  heard: readonly number[];
  end?: MatchEnd;
}

/**
 * All that is stored of a room, as plain data. It changes only by entries of the journal, so a room
 * that is loaded again is the room as it was.
 */
export class RoomRecord {
  /** The entry with which the present game began. */
  game!: GameEntry;
  /** In the order in which they joined. A player's index here is their number everywhere. */
  players!: PlayerRecord[];
  switches!: Switches;
  phase!: Overview['phase'];
  /** The number of rounds that have begun. */
  round!: number;
  /** How long the present round or break has lasted, without its pauses. */
  elapsed!: number;
  matches!: MatchRecord[];

  readonly #unwritten: JournalEntry[] = [];

  constructor(entries: readonly JournalEntry[]) {
    if (entries.length === 0) throw new Problem('no-such-room');
    for (const entry of entries) this.#apply(entry);
  }

  get plan(): Plan {
    return this.game.plan;
  }

  get terms(): Terms {
    const { setup: _, ...terms } = this.plan;
    return terms;
  }

  /** Two friends have no host. Their match waits for an absent player, and has no standings. */
  get isHosted(): boolean {
    return this.game.hostHash !== undefined;
  }

  match(id: number): MatchRecord | undefined {
    return this.matches[id - this.game.firstMatch];
  }

  /** How a series stood before one of its matches. */
  seriesOf({ round, players }: MatchRecord): Opening['series'] {
    const { firstTo } = this.plan;
    if (firstTo === 1) return undefined;
    const winners = this.matches
      .filter((match) => match.round < round)
      .flatMap((match) => match.end!.result.winners.map((seat) => match.players[seat]));
    return {
      firstTo,
      round,
      wins: players.map((one) => winners.filter((each) => each === one).length),
    };
  }

  /** Applies a change, and queues it for the journal. */
  record(entry: JournalEntry): void {
    this.#apply(entry);
    this.#unwritten.push(entry);
  }

  /** Returns the entries that must be saved before any client is sent the new state. */
  takeEntries(): JournalEntry[] {
    return this.#unwritten.splice(0);
  }

  #apply(entry: JournalEntry): void {
    switch (entry.kind) {
      case 'game':
        this.game = entry;
        this.players = [...entry.players];
        this.switches = entry.switches;
        this.phase = 'lobby';
        this.round = this.elapsed = 0;
        this.matches = [];
        return;
      case 'player':
        this.players[entry.index] = entry.player;
        return;
      case 'switched':
        this.switches = entry.switches;
        return;
      case 'phase':
        this.phase = entry.phase;
        this.elapsed = 0;
        if (entry.phase === 'playing') this.round++;
        return;
      case 'clock':
        this.elapsed = entry.elapsed;
        return;
      case 'match': {
        const { players, seed } = entry;
        const id = this.game.firstMatch + this.matches.length;
        const heard = players.map(() => 0);
        this.matches.push({ id, round: this.round, players, seed, log: [], time: 0, heard });
        return;
      }
      case 'played': {
        const match = this.#stored(entry.match);
        match.log.push(...entry.entries);
        match.time = entry.time;
        match.heard = entry.heard;
        return;
      }
      case 'ended':
        this.#stored(entry.match).end = entry.end;
    }
  }

  #stored(id: number): MatchRecord {
    const match = this.match(id);
    if (!match) throw new Problem('room-unreadable');
    return match;
  }
}
