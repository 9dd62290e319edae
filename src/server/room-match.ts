import { createHash, randomBytes } from 'node:crypto';
import { setImmediate } from 'node:timers/promises';
import type { Definition } from '../engine/definition.ts';
import { forfeitBy } from '../engine/forfeit.ts';
import type { GameTypes, Refusal, Result, Seat, Viewer } from '../engine/game.ts';
import { Match } from '../engine/match.ts';
import { Problem } from '../engine/message.ts';
import type { OnlineRules } from '../engine/online.ts';
import { type OpenRequest, type RoomSettings, SEATS } from '../engine/protocol.ts';
import { REMOTE_PREFIX, type Replay, replayOf } from '../engine/replay.ts';
import { checked } from '../engine/schema.ts';
import { loadGame } from '../games/catalogue.ts';
import { FORMAT, type JournalEntry } from './journal.ts';
import { LIMITS } from './limits.ts';

/** How often the clock is saved when there are no moves, and so the most a crash can lose. */
const WRITE_EVERY_MS = 1000;
const YIELD_EVERY_MS = 10;

export function hashOf(secret: string): string {
  return createHash('sha256').update(secret).digest('base64url');
}

/** The server chooses every seed, and keeps it secret until the match ends. */
export const seeds = { next: (): string => randomBytes(16).toString('base64url') };

async function onlineRulesOf(definition: Definition): Promise<OnlineRules> {
  return definition.online ?? {};
}

/** Returns a new room's first journal entries. Throws a Problem if its settings are invalid. */
export async function openingEntries({
  token,
  name,
  ...terms
}: OpenRequest): Promise<JournalEntry[]> {
  const definition = await loadGame(terms.game);
  const { rules, realTime, presets } = definition;
  if (terms.rules !== rules.version) throw new Problem('other-version');
  if (!Object.hasOwn(presets, terms.preset)) throw new Problem('bad-value', { name: 'preset' });
  const chosen = checked(rules.setup, terms.setup);
  if (rules.seats(chosen) !== SEATS || (realTime && !definition.online)) {
    throw new Problem('not-for-two');
  }
  const setup = (await onlineRulesOf(definition)).adaptSetup?.(chosen) ?? chosen;
  const turnSeconds = realTime ? 0 : terms.turnSeconds;
  return [
    { kind: 'opened', format: FORMAT, terms: { ...terms, setup, turnSeconds }, seed: seeds.next() },
    { kind: 'seated', tokenHash: hashOf(token), name },
  ];
}

/** The persistent state of a room: its two players, and their match or latest rematch. */
export class RoomMatch {
  readonly definition: Definition;
  readonly online: OnlineRules;
  readonly terms: RoomSettings;
  /** In the order in which they joined. They swap seats at each rematch. */
  readonly players: { readonly tokenHash: string; name: string }[] = [];
  round = 0;
  match: Match;
  /** For each seat, the number of its last move that has been processed. */
  heard = [0, 0];

  #forfeit: Result | undefined;
  #unwritten: JournalEntry[] = [];
  #written = { entries: 0, time: 0 };

  private constructor(
    definition: Definition,
    online: OnlineRules,
    terms: RoomSettings,
    seed: string,
  ) {
    this.definition = definition;
    this.online = online;
    this.terms = terms;
    this.match = new Match(definition.rules, terms.setup, seed);
  }

  /** Rebuilds the state by replaying a journal. */
  static async from([first, ...journal]: readonly JournalEntry[]): Promise<RoomMatch> {
    if (first?.kind !== 'opened') throw new Problem('no-such-room');
    const definition = await loadGame(first.terms.game);
    if (first.terms.rules !== definition.rules.version) throw new Problem('room-unreadable');
    const roomMatch = new RoomMatch(
      definition,
      await onlineRulesOf(definition),
      first.terms,
      first.seed,
    );
    const lastRematch = journal.findLastIndex(({ kind }) => kind === 'rematched');
    let yieldedAt = performance.now();
    for (const [index, entry] of journal.entries()) {
      if (entry.kind !== 'played' || index > lastRematch) roomMatch.#apply(entry);
      // Yield to the event loop, so that replaying a long match does not block other rooms.
      if (performance.now() - yieldedAt < YIELD_EVERY_MS) continue;
      await setImmediate();
      yieldedAt = performance.now();
    }
    return roomMatch;
  }

  get result(): Result | undefined {
    return this.#forfeit ?? this.match.result;
  }

  get replay(): Replay {
    const players = this.players.map(
      (_, seat) => REMOTE_PREFIX + this.players[this.swapIndex(seat)]!.name,
    );
    return { ...replayOf(this.match, { preset: this.terms.preset, players }), result: this.result };
  }

  view(viewer: Viewer): GameTypes['view'] {
    const revealed = this.#forfeit && this.online.reveal?.(this.match.state, viewer);
    return revealed ?? this.match.view(viewer);
  }

  /** Converts a player's index to their seat in this round, or the reverse. */
  swapIndex(index: number): number {
    return (index + this.round) % SEATS;
  }

  act(seat: Seat, action: unknown): Refusal | undefined {
    if (this.match.log.length < LIMITS.moves) return this.match.act(seat, action);
    return { id: 'too-many-moves', values: { most: LIMITS.moves } };
  }

  /** Applies a change other than a move, and queues it for the journal. */
  record(entry: JournalEntry): void {
    this.#journalMoves(0);
    this.#apply(entry);
    this.#unwritten.push(entry);
  }

  /** Returns the entries that must be saved before any client is sent the new state. */
  takeEntries(): JournalEntry[] {
    this.#journalMoves(this.match.result ? 0 : WRITE_EVERY_MS);
    return this.#unwritten.splice(0);
  }

  #journalMoves(slackMs: number): void {
    const { log, time } = this.match;
    const hasTicked = this.definition.realTime && time > this.#written.time + slackMs;
    if (log.length === this.#written.entries && !hasTicked) return;
    const entries = log
      .slice(this.#written.entries)
      .map(([at, seat, action]): [number, Seat, unknown] => [at, seat, action]);
    this.#unwritten.push({ kind: 'played', entries, time, heard: [...this.heard] });
    this.#written = { entries: log.length, time };
  }

  #apply(entry: JournalEntry): void {
    switch (entry.kind) {
      case 'opened':
        throw new Problem('room-unreadable');
      case 'seated':
        this.players.push({ tokenHash: entry.tokenHash, name: entry.name });
        return;
      case 'renamed':
        this.players[entry.player]!.name = entry.name;
        return;
      case 'played':
        for (const [at, seat, action] of entry.entries) {
          this.match.advanceTo(at);
          if (this.match.act(seat, action)) throw new Problem('room-unreadable');
        }
        this.match.advanceTo(entry.time);
        this.heard = entry.heard;
        this.#written = { entries: this.match.log.length, time: entry.time };
        return;
      case 'forfeited':
        this.#forfeit = forfeitBy(
          entry.ending,
          [0, 1].filter((seat) => !entry.winners.includes(seat)),
        );
        return;
      case 'rematched':
        this.round++;
        this.match = new Match(this.definition.rules, this.terms.setup, entry.seed);
        this.heard = [0, 0];
        this.#forfeit = undefined;
        this.#written = { entries: 0, time: 0 };
    }
  }
}
