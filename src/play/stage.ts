import { signal, type Signal } from '@preact/signals-core';
import { createNanoEvents } from 'nanoevents';
import type { Definition, Snapshot } from '../engine/definition.ts';
import type { GameEvent, GameTypes, Result, Seat, Viewer } from '../engine/game.ts';
import type { Input } from '../engine/input.ts';
import type { Match } from '../engine/match.ts';
import type { Message } from '../engine/message.ts';
import { type MatchInfo, PERSON, type PlayerId } from '../engine/replay.ts';
import type { Series } from './series.ts';
import { track } from './signals.ts';
import { Stopwatch } from './stopwatch.ts';

const SPEEDS = [0.5, 1, 2, 4, 8, 32];

interface StageEvents {
  /** Emitted once for each game event, when it is shown. A jump in time emits none. */
  event(event: GameEvent): void;
  /** Why an input did nothing. */
  refusal(reason: Message): void;
}

/** The parts of a match that a stage reads. Online, they hold only what the server has sent. */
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
   * Counts the changes that need a redraw. A match is mutated in place, so it cannot be a signal
   * itself. Reading `view`, `cursor`, `result` or any other match state subscribes to this.
   */
  readonly changes = signal(0);
  viewer: Viewer;
  hint: K['hint'] | undefined;
  /** Set if the match is a round of a series. The bar then shows the rounds that each has won. */
  series: Series | undefined;
  /** Set by a board that is drawn with rows and columns swapped, so that inputs are swapped back. */
  transposed = false;
  /**
   * The least time between two changes while the clock runs. A canvas board sets it, to render
   * less.
   */
  redrawMs = 0;
  /** Set if a server runs the match. The server starts it, and no other view is available. */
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

  /** The viewer's cursor. There is none in a replay, or when only bots play. */
  abstract get cursor(): K['cursor'] | undefined;
  /** Whether any seat's view may be shown without giving a secret away. */
  protected abstract get mayShowAnyView(): boolean;
  /** Advances to the current time. A canvas calls this before it draws a frame. */
  abstract sync(): void;
  /** `localPlayer` is the index of the key set, for two people who play at once on one device. */
  abstract send(input: Input, localPlayer?: number): void;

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

  /** Whether the last move shows nothing until the server answers. No other is accepted until then. */
  get awaitsAnswer(): boolean {
    return false;
  }

  /** The date of the daily challenge, if this match is one. */
  get day(): string | undefined {
    return undefined;
  }

  /** The name of the current key layout. */
  get layout(): string {
    const { controls } = this.definition;
    return controls.layout?.(this.setup, this.people.length) ?? Object.keys(controls.layouts)[0]!;
  }

  get toAct(): readonly Seat[] {
    return this.match.toAct;
  }

  /** The players as the screen names them. */
  get shownPlayers(): readonly PlayerId[] {
    return this.matchInfo.players;
  }

  /** Whether a real-time match goes on without any of the people on this device. */
  get arePeopleOut(): boolean {
    const { people, toAct } = this;
    if (!this.definition.realTime || people.length === 0 || toAct.length === 0) return false;
    return !people.some((seat) => toAct.includes(seat));
  }

  /** The time for animations. It stops during a pause, and keeps running after the game ends. */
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

  /** Switches to the next faster or slower speed, wrapping around at the ends. */
  shiftSpeed(by: 1 | -1): void {
    this.speed = SPEEDS.at((SPEEDS.indexOf(this.speed) + by) % SPEEDS.length)!;
  }

  get ticking(): boolean {
    return this.match.nextTickAt < Infinity;
  }

  /** The progress from the last tick to the next, from 0 to 1. It is 1 when nothing is ticking. */
  get tickProgress(): number {
    const { time, lastTickAt, nextTickAt } = this.match;
    return this.ticking ? (time - lastTickAt) / (nextTickAt - lastTickAt) : 1;
  }

  /** The time since an event was first shown, or Infinity if it was never shown happening. */
  ageOf(event: GameEvent | undefined): number {
    return this.now - (this.#shownAt.get(event?.n ?? 0) ?? -Infinity);
  }

  get shownMs(): number {
    return this.ageOf(this.view.events.at(-1));
  }

  /** Whether the latest event's animation has finished. */
  get settled(): boolean {
    return this.now >= this.settlesAt;
  }

  get snapshot(): Snapshot<K> {
    const { setup, view, shownMs } = this;
    return { setup, view, shownMs, elapsedMs: this.match.elapsed };
  }

  /** Returns another viewer's view, or undefined while that is still secret. */
  peek(viewer: Viewer): K['view'] | undefined {
    return this.mayShowAnyView || this.result ? this.match.view(viewer) : undefined;
  }

  close(): void {
    this.stopwatch.stop();
  }

  protected get match(): M {
    track(this.changes);
    return this.#match;
  }

  /**
   * Returns `count`, or while ticking with `redrawMs` set, a number that changes once per
   * `redrawMs`.
   */
  protected throttled(count: number): number {
    return this.redrawMs > 0 && this.ticking ? -Math.floor(this.match.time / this.redrawMs) : count;
  }

  protected markChanged(): void {
    this.changes.value = this.changes.peek() + 1;
  }

  protected get settlesAt(): number {
    const shownAt = this.#shownAt.get(this.#latestEvent) ?? -Infinity;
    return shownAt + (this.definition.display.animationMs?.(this.view) ?? 0);
  }

  /** Updates the view, and emits the events that are new since the last update. */
  protected refreshView(): void {
    this.#view = this.match.view(this.viewer);
    const newEvents = this.view.events.filter(({ n }) => n > this.#latestEvent);
    const oldest = this.view.events[0]?.n ?? 0;
    for (const n of this.#shownAt.keys()) if (n < oldest) this.#shownAt.delete(n);
    for (const event of newEvents) {
      this.#latestEvent = event.n;
      this.#shownAt.set(event.n, this.now);
      this.events.emit('event', event);
    }
  }

  /** Updates the view after an undo or a seek, without emitting or animating any events. */
  protected resetView(): void {
    this.#view = this.match.view(this.viewer);
    this.#shownAt.clear();
    this.#latestEvent = this.view.events.at(-1)?.n ?? 0;
  }
}
