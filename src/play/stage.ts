import { signal, type Signal } from '@preact/signals-core';
import { createNanoEvents } from 'nanoevents';
import type { Definition, Snapshot } from '../engine/definition.ts';
import type { GameEvent, GameTypes, Result, Seat, Viewer } from '../engine/game.ts';
import type { Input } from '../engine/input.ts';
import type { Match } from '../engine/match.ts';
import type { Message } from '../engine/message.ts';
import { type MatchInfo, PERSON } from '../engine/replay.ts';
import { track } from './signals.ts';
import { Stopwatch } from './stopwatch.ts';

const SPEEDS = [0.5, 1, 2, 4, 8, 32];

interface StageEvents {
  /** Each of the game's events, once, as it appears. A jump in time emits none. */
  event(event: GameEvent): void;
  /** Why an input did nothing. */
  refusal(reason: Message): void;
}

/** What a stage reads of a match. Online it is no more than the server has told. */
export type MatchSource<K extends GameTypes> = Pick<
  Match<K>,
  'setup' | 'view' | 'result' | 'toAct' | 'time' | 'elapsed' | 'lastTickAt' | 'nextTickAt'
>;

/**
 * A match on the screen. A board draws a stage, and need not know whether that is a local game, an
 * online one or a replay.
 */
export abstract class Stage<
  K extends GameTypes = GameTypes,
  M extends MatchSource<K> = MatchSource<K>,
> {
  readonly definition: Definition<K>;
  matchInfo: MatchInfo;
  readonly setup: K['setup'];
  /** The seats that people hold. */
  readonly people: readonly Seat[];
  readonly events = createNanoEvents<StageEvents>();
  /**
   * Counts the changes that are worth drawing. A match changes in place, so it cannot be a signal
   * itself. Reading `view`, `cursor`, `result` or anything else of the match subscribes to this.
   */
  readonly changes = signal(0);
  viewer: Viewer;
  hint: K['hint'] | undefined;
  /** Set by a board that is drawn with rows and columns swapped, so that inputs are swapped back. */
  transposed = false;
  /** Set where a server runs the match: it gives the start, and no other view can be had. */
  declare readonly isRemote?: boolean;

  protected readonly stopwatch = new Stopwatch();
  readonly #match: M;
  readonly #prefs: Signal<K['prefs']>;
  #view: K['view'];
  readonly #shownAt = new Map<number, number>();
  #latestEvent = 0;

  constructor(definition: Definition<K>, match: M, matchInfo: MatchInfo) {
    this.definition = definition;
    this.#match = match;
    this.matchInfo = matchInfo;
    this.setup = match.setup;
    this.#prefs = signal(definition.prefs?.defaults ?? {});
    this.people = matchInfo.players.flatMap((player, seat) => (player === PERSON ? [seat] : []));
    this.viewer = this.people[0] ?? 'spectator';
    this.#view = match.view(this.viewer);
    this.#latestEvent = this.#view.events.at(-1)?.n ?? 0;
  }

  /** The viewer's cursor; there is none in a replay or when computers play alone. */
  abstract get cursor(): K['cursor'] | undefined;
  /** Whether any seat's view may be shown without giving a secret away. */
  protected abstract get isOpen(): boolean;
  /** Catches up with the present. A canvas calls this before it draws a frame. */
  abstract sync(): void;
  /** `hand` tells apart two people who play at once on one device. */
  abstract send(input: Input, hand?: number): void;

  get view(): K['view'] {
    track(this.changes);
    return this.#view;
  }

  /** The player's own settings for this game. */
  get prefs(): K['prefs'] {
    return this.#prefs.value;
  }

  set prefs(prefs: K['prefs']) {
    this.#prefs.value = prefs;
  }

  get result(): Result | undefined {
    return this.match.result;
  }

  /** Whether the player's last move has yet to be answered. Until then no other is taken. */
  get awaitsAnswer(): boolean {
    return false;
  }

  /** The date of the daily challenge that this is, if it is one. */
  get day(): string | undefined {
    return undefined;
  }

  /** The name of the keys' layout in use. */
  get layout(): string {
    const { controls } = this.definition;
    return controls.layout?.(this.setup, this.people.length) ?? Object.keys(controls.layouts)[0]!;
  }

  get toAct(): readonly Seat[] {
    return this.match.toAct;
  }

  /** The time by which to animate. It stands in a pause and runs on after the end. */
  get now(): number {
    return this.stopwatch.now;
  }

  get running(): boolean {
    return this.stopwatch.running;
  }

  get speed(): number {
    return this.stopwatch.speed;
  }

  set speed(speed: number) {
    this.stopwatch.speed = speed;
    this.sync();
    this.markChanged();
  }

  /** Goes to the next faster or slower speed, round and round. */
  shiftSpeed(by: 1 | -1): void {
    this.speed = SPEEDS.at((SPEEDS.indexOf(this.speed) + by) % SPEEDS.length)!;
  }

  get ticking(): boolean {
    return this.match.nextTickAt < Infinity;
  }

  /** How far the clock is from its last tick to the next, from 0 to 1; 1 while it rests. */
  get tickProgress(): number {
    const { time, lastTickAt, nextTickAt } = this.match;
    return this.ticking ? (time - lastTickAt) / (nextTickAt - lastTickAt) : 1;
  }

  /** How long ago an event came into sight; Infinity if it was not seen to happen. */
  ageOf(event: GameEvent | undefined): number {
    return this.now - (this.#shownAt.get(event?.n ?? 0) ?? -Infinity);
  }

  get shownMs(): number {
    return this.ageOf(this.view.events.at(-1));
  }

  /** Whether the latest event has been shown in full. */
  get settled(): boolean {
    return this.now >= this.settlesAt;
  }

  get snapshot(): Snapshot<K> {
    const { setup, view, shownMs } = this;
    return { setup, view, shownMs, elapsedMs: this.match.elapsed };
  }

  /** Another viewer's view, once it is no secret. */
  peek(viewer: Viewer): K['view'] | undefined {
    return this.isOpen || this.result ? this.match.view(viewer) : undefined;
  }

  close(): void {
    this.stopwatch.stop();
  }

  protected get match(): M {
    track(this.changes);
    return this.#match;
  }

  protected markChanged(): void {
    this.changes.value = this.changes.peek() + 1;
  }

  protected get settlesAt(): number {
    const shownAt = this.#shownAt.get(this.#latestEvent) ?? -Infinity;
    return shownAt + (this.definition.display.animationMs?.(this.view) ?? 0);
  }

  /** Takes a fresh view, and shows what has happened since the last. */
  protected refreshView(): void {
    this.#view = this.match.view(this.viewer);
    const fresh = this.view.events.filter(({ n }) => n > this.#latestEvent);
    const oldest = this.view.events[0]?.n ?? 0;
    for (const n of this.#shownAt.keys()) if (n < oldest) this.#shownAt.delete(n);
    for (const event of fresh) {
      this.#latestEvent = event.n;
      this.#shownAt.set(event.n, this.now);
      this.events.emit('event', event);
    }
  }

  /** Takes a fresh view after an undo or a seek, with nothing left to show. */
  protected resetView(): void {
    this.#view = this.match.view(this.viewer);
    this.#shownAt.clear();
    this.#latestEvent = this.view.events.at(-1)?.n ?? 0;
  }
}
