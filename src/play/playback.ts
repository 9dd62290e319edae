import type { Definition } from '../engine/definition.ts';
import type { GameTypes } from '../engine/game.ts';
import type { Match } from '../engine/match.ts';
import {
  type Note,
  openingOf,
  PERSON,
  REMOTE_PREFIX,
  type Replay,
  restore,
} from '../engine/replay.ts';
import { Stage } from './stage.ts';

/** A long pause between moves is shortened to this, plus the last move's animation time. */
const MAX_WAIT_MS = 700;
const REDRAW_MS = 100;
/** While a clock runs, a bot's note is shown for this long, unless it makes another. */
const NOTE_MS = 2000;

/** Plays back a replay. Positions are in playback time, in which long pauses are shortened. */
export class Playback<K extends GameTypes = GameTypes> extends Stage<K, Match<K>> {
  readonly replay: Replay;
  readonly length: number;
  /** The position at which each entry is played. */
  readonly #entryPositions: number[] = [];

  /** Throws a Problem if any part of the replay is invalid. */
  constructor(definition: Definition<K>, replay: Replay) {
    super(definition, openingOf(definition.rules, replay), replay);
    restore(definition.rules, replay);
    this.replay = replay;
    // Whoever watches may not be the one who played, so nobody in a replay is called "You".
    const players = replay.players.map((player) => (player === PERSON ? REMOTE_PREFIX : player));
    this.matchInfo = { preset: replay.preset, players };
    this.length = this.#buildTimeline();
    this.seek(0);
  }

  override get cursor(): undefined {
    return undefined;
  }

  protected override get mayShowAnyView(): boolean {
    return true;
  }

  get position(): number {
    return Math.min(this.now, this.length);
  }

  /** What each bot has said or marked about the position that is shown. */
  get notes(): Note[] {
    const { log, time, seats } = this.match;
    const shown = (this.replay.notes ?? []).filter(
      (note) =>
        note.seat < seats &&
        note.time <= time &&
        (this.ticking
          ? note.entries <= log.length && time - note.time < NOTE_MS
          : note.entries === log.length),
    );
    return [...new Map(shown.map((note) => [note.seat, note])).values()];
  }

  override send(): void {
    // A replay takes no input from the board.
  }

  override sync(): void {
    if (!this.running) return;
    const { position } = this;
    this.#moveMatchTo(position);
    this.refreshView();
    if (position === this.length && this.settled) this.stopwatch.stop();
    const nextEntry = this.#entryPositions[this.match.log.length] ?? Infinity;
    const nextTick = position + this.match.nextTickAt - this.match.time;
    const wakeAt = Math.min(nextEntry, nextTick, this.now + REDRAW_MS * this.speed);
    this.stopwatch.scheduleAt(position < this.length ? wakeAt : this.settlesAt, () => this.sync());
    this.markChanged();
  }

  toggle(): void {
    if (this.running) {
      this.stopwatch.stop();
      return this.markChanged();
    }
    if (this.position === this.length) this.seek(0);
    this.stopwatch.start();
    this.sync();
  }

  seek(position: number): void {
    this.stopwatch.now = Math.max(0, Math.min(position, this.length));
    this.#moveMatchTo(this.position);
    this.resetView();
    this.sync();
    this.markChanged();
  }

  /** Pauses at the next entry, or the one before. */
  step(by: 1 | -1): void {
    this.stopwatch.stop();
    const { position } = this;
    const next = this.#entryPositions.find((at) => at > position) ?? this.length;
    this.seek(by > 0 ? next : (this.#entryPositions.findLast((at) => at < position) ?? 0));
  }

  #moveMatchTo(position: number): void {
    const { log, time } = this.replay;
    const count = this.#entryPositions.findLastIndex((at) => at <= position) + 1;
    const since = position - (this.#entryPositions[count - 1] ?? 0);
    const until = log[count]?.[0] ?? time;
    this.match.travel(log, count, Math.min((log[count - 1]?.[0] ?? 0) + since, until));
  }

  /** Runs through the match to find each entry's position, and returns the playback length. */
  #buildTimeline(): number {
    const { match, replay } = this;
    const noted = new Set(replay.notes?.map(({ entries }) => entries));
    let position = 0;
    const waitUntil = (time: number): void => {
      // Games between bots take no time, so a position with a note is given some.
      const gap = !this.ticking && noted.has(match.log.length) ? Infinity : time - match.time;
      const animationMs = this.definition.display.animationMs?.(match.view('spectator')) ?? 0;
      position += this.ticking
        ? gap
        : Math.max(animationMs, Math.min(gap, animationMs + MAX_WAIT_MS));
    };
    replay.log.forEach(([at], index) => {
      waitUntil(at);
      // The first entry comes after the start, so that the opening can be seen.
      position = Math.max(position, 1);
      this.#entryPositions.push(position);
      match.travel(replay.log, index + 1, at);
    });
    waitUntil(replay.time);
    return position;
  }
}
