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

/** While only the clock moves, a crash sets it back by no more than this. */
const WRITE_EVERY_MS = 1000;
const SLICE_MS = 10;

export function hashOf(secret: string): string {
  return createHash('sha256').update(secret).digest('base64url');
}

/** The server chooses every seed, and tells it to nobody before the end. */
export const seeds = { next: (): string => randomBytes(16).toString('base64url') };

async function remoteOf(definition: Definition): Promise<OnlineRules> {
  return definition.online ?? {};
}

/** The first lines of a new room. Throws a Problem if the game cannot be played on its terms. */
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
  const setup = (await remoteOf(definition)).fit?.(chosen) ?? chosen;
  const turnSeconds = realTime ? 0 : terms.turnSeconds;
  return [
    { kind: 'opened', format: FORMAT, terms: { ...terms, setup, turnSeconds }, seed: seeds.next() },
    { kind: 'seated', tokenHash: hashOf(token), name },
  ];
}

/** What lasts of a room: its two players, and their match or latest rematch. */
export class RoomMatch {
  readonly definition: Definition;
  readonly online: OnlineRules;
  readonly terms: RoomSettings;
  /** In the order of their coming. They change seats at each rematch. */
  readonly players: { readonly tokenHash: string; name: string }[] = [];
  round = 0;
  match: Match;
  /** For each seat, the number of its last move that has been dealt with. */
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

  /** Plays a journal again. */
  static async from([first, ...lines]: readonly JournalEntry[]): Promise<RoomMatch> {
    if (first?.kind !== 'opened') throw new Problem('no-such-room');
    const definition = await loadGame(first.terms.game);
    if (first.terms.rules !== definition.rules.version) throw new Problem('room-unreadable');
    const roomMatch = new RoomMatch(
      definition,
      await remoteOf(definition),
      first.terms,
      first.seed,
    );
    const latestDeal = lines.findLastIndex(({ kind }) => kind === 'rematched');
    let restedAt = performance.now();
    for (const [index, line] of lines.entries()) {
      if (line.kind !== 'played' || index > latestDeal) roomMatch.#apply(line);
      // A long match must not hold the other rooms up.
      if (performance.now() - restedAt < SLICE_MS) continue;
      await setImmediate();
      restedAt = performance.now();
    }
    return roomMatch;
  }

  get result(): Result | undefined {
    return this.#forfeit ?? this.match.result;
  }

  get replay(): Replay {
    const players = this.players.map(
      (_, seat) => REMOTE_PREFIX + this.players[this.across(seat)]!.name,
    );
    return { ...replayOf(this.match, { preset: this.terms.preset, players }), result: this.result };
  }

  view(viewer: Viewer): GameTypes['view'] {
    const revealed = this.#forfeit && this.online.reveal?.(this.match.state, viewer);
    return revealed ?? this.match.view(viewer);
  }

  /** A player's seat in this round, or a seat's player. */
  across(place: number): number {
    return (place + this.round) % SEATS;
  }

  act(seat: Seat, action: unknown): Refusal | undefined {
    if (this.match.log.length < LIMITS.moves) return this.match.act(seat, action);
    return { id: 'too-many-moves', values: { most: LIMITS.moves } };
  }

  /** Makes a change other than a move. */
  record(line: JournalEntry): void {
    this.#notePlay(0);
    this.#apply(line);
    this.#unwritten.push(line);
  }

  /** What must be written down before anyone is told how things stand. */
  takeLines(): JournalEntry[] {
    this.#notePlay(this.match.result ? 0 : WRITE_EVERY_MS);
    return this.#unwritten.splice(0);
  }

  #notePlay(slackMs: number): void {
    const { log, time } = this.match;
    const hasTicked = this.definition.realTime && time > this.#written.time + slackMs;
    if (log.length === this.#written.entries && !hasTicked) return;
    const entries = log
      .slice(this.#written.entries)
      .map(([at, seat, action]): [number, Seat, unknown] => [at, seat, action]);
    this.#unwritten.push({ kind: 'played', entries, time, heard: [...this.heard] });
    this.#written = { entries: log.length, time };
  }

  #apply(line: JournalEntry): void {
    switch (line.kind) {
      case 'opened':
        throw new Problem('room-unreadable');
      case 'seated':
        this.players.push({ tokenHash: line.tokenHash, name: line.name });
        return;
      case 'renamed':
        this.players[line.player]!.name = line.name;
        return;
      case 'played':
        for (const [at, seat, action] of line.entries) {
          this.match.advanceTo(at);
          if (this.match.act(seat, action)) throw new Problem('room-unreadable');
        }
        this.match.advanceTo(line.time);
        this.heard = line.heard;
        this.#written = { entries: this.match.log.length, time: line.time };
        return;
      case 'forfeited':
        this.#forfeit = forfeitBy(
          line.ending,
          [0, 1].filter((seat) => !line.winners.includes(seat)),
        );
        return;
      case 'rematched':
        this.round++;
        this.match = new Match(this.definition.rules, this.terms.setup, line.seed);
        this.heard = [0, 0];
        this.#forfeit = undefined;
        this.#written = { entries: 0, time: 0 };
    }
  }
}
