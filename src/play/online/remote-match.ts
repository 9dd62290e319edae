import type { GameEvent, GameTypes, Refusal, Result, Seat, Viewer } from '../../engine/game.ts';
import type { OnlineRules } from '../../engine/online.ts';
import type { Move, Update } from '../../engine/protocol.ts';
import type { MatchSource } from '../stage.ts';

/** A match as the server has told it to one viewer, with that viewer's moves that are on their way. */
export class RemoteMatch<K extends GameTypes = GameTypes> implements MatchSource<K> {
  readonly setup: K['setup'];
  readonly viewer: Viewer;
  result: Result | undefined;
  toAct: readonly Seat[] = [];
  time = 0;
  lastTickAt = 0;
  nextTickAt = Infinity;
  /** Moves that the server has not dealt with yet. */
  pending: Move[] = [];

  /** The server's latest view. */
  protected told: K['view'] = { events: [] };
  readonly #online: OnlineRules<K>;
  #lastMove = 0;
  #serversTickAt = -1;

  constructor(online: OnlineRules<K>, setup: K['setup'], viewer: Viewer) {
    this.#online = online;
    this.setup = setup;
    this.viewer = viewer;
  }

  get elapsed(): number {
    return this.time;
  }

  /** The latest time that this device may reach on what it knows. */
  get horizon(): number {
    return Infinity;
  }

  /** It has one view only, whoever is asked for. */
  view(): K['view'] {
    const { viewer } = this;
    const online = this.#online;
    if (viewer === 'spectator' || !online.anticipate) return this.told;
    return this.pending.reduce(
      (view, { action }) => online.anticipate!(view, viewer, action),
      this.told,
    );
  }

  /** With `isFresh`, the clock starts anew from the server's. */
  take({ news, events, times }: Update, isFresh: boolean): void {
    const known = this.told.events.filter(({ n }) => n < (events[0]?.n ?? Infinity));
    const all: GameEvent[] = [...known, ...events];
    const view = this.#online.codec?.read(news.view) ?? news.view;
    this.told = { ...view, events: all.slice(Math.max(0, all.length - news.eventsKept)) };
    this.result = news.result;
    this.toAct = news.toAct;
    this.pending = this.pending.filter(({ n }) => n > news.heard && !news.result);
    this.#lastMove = Math.max(this.#lastMove, news.heard);
    if (isFresh || news.result) this.time = times.time;
    // A step is drawn from the moment that it is heard of, however long it was on its way.
    if (isFresh || times.lastTickAt !== this.#serversTickAt) {
      this.lastTickAt = this.time - (times.time - times.lastTickAt);
    }
    this.nextTickAt = this.lastTickAt + (times.nextTickAt - times.lastTickAt);
    this.#serversTickAt = times.lastTickAt;
  }

  advanceTo(time: number): void {
    if (!this.result) this.time = Math.max(this.time, time);
  }

  act(action: unknown): Refusal | undefined {
    this.pending.push({ n: ++this.#lastMove, at: this.time, action });
    return undefined;
  }
}
