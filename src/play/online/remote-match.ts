import type { GameEvent, GameTypes, Refusal, Result, Seat, Viewer } from '../../engine/game.ts';
import type { OnlineRules } from '../../engine/online.ts';
import type { Move, Update } from '../../engine/protocol.ts';
import type { MatchSource } from '../stage.ts';

/** One viewer's copy of a match that runs on the server, plus that viewer's pending moves. */
export class RemoteMatch<K extends GameTypes = GameTypes> implements MatchSource<K> {
  readonly setup: K['setup'];
  readonly viewer: Viewer;
  result: Result | undefined;
  toAct: readonly Seat[] = [];
  time = 0;
  lastTickAt = 0;
  nextTickAt = Infinity;
  /** When the latest tick fell on the server. */
  serverTickAt = -1;
  /** Moves that the server has not processed yet. */
  pending: Move[] = [];

  /** The server's latest view. */
  protected serverView: K['view'] = { events: [] };
  readonly #online: OnlineRules<K>;
  #lastMove = 0;

  constructor(online: OnlineRules<K>, setup: K['setup'], viewer: Viewer) {
    this.#online = online;
    this.setup = setup;
    this.viewer = viewer;
  }

  get elapsed(): number {
    return this.time;
  }

  /** The latest game time that this client may advance to without another update. */
  get horizon(): number {
    return Infinity;
  }

  /** There is only one view, so this ignores which viewer is requested. */
  view(): K['view'] {
    const { viewer } = this;
    const online = this.#online;
    if (viewer === 'spectator' || !online.anticipate) return this.serverView;
    return this.pending.reduce(
      (view, { action }) => online.anticipate!(view, viewer, action),
      this.serverView,
    );
  }

  /** Applies an update from the server. With `isFresh`, the clock is reset to the server's. */
  applyUpdate({ news, events, times }: Update, isFresh: boolean): void {
    const known = this.serverView.events.filter(({ n }) => n < (events[0]?.n ?? Infinity));
    const all: GameEvent[] = [...known, ...events];
    const view = this.#online.codec?.read(news.view) ?? news.view;
    this.serverView = { ...view, events: all.slice(Math.max(0, all.length - news.eventsKept)) };
    this.result = news.result;
    this.toAct = news.toAct;
    this.pending = this.pending.filter(({ n }) => n > news.heard && !news.result);
    this.#lastMove = Math.max(this.#lastMove, news.heard);
    if (isFresh || news.result) this.time = times.time;
    // A tick is animated from the moment it arrives, whatever the network delay was.
    if (isFresh || times.lastTickAt !== this.serverTickAt) {
      this.lastTickAt = this.time - (times.time - times.lastTickAt);
    }
    this.nextTickAt = this.lastTickAt + (times.nextTickAt - times.lastTickAt);
    this.serverTickAt = times.lastTickAt;
  }

  advanceTo(time: number): void {
    if (!this.result) this.time = Math.max(this.time, time);
  }

  act(action: unknown): Refusal | undefined {
    this.pending.push({ n: ++this.#lastMove, at: this.time, action });
    return undefined;
  }
}
