import { signal } from '@preact/signals-core';
import { checkReplay } from '../../../engine/replay.ts';
import type { Fault } from '../../../games/blocks/controls/keying.ts';
import { isRace, rowsDone } from '../../../games/blocks/goal.ts';
import type { BlocksGame } from '../../../games/blocks/index.ts';
import { marksOf, splitsOf } from '../../../games/blocks/splits.ts';
import type { GameController } from '../../game-controller.ts';
import { bestKey, headingOf, isSameSheet } from '../../record-keeping.ts';
import { recordsOf } from '../../records.ts';
import type { Session } from '../../session.ts';
import type { Stage } from '../../stage.ts';
import type { Store } from '../../store.ts';

export interface Split {
  readonly rows: number;
  readonly ms: number;
  /** Against the player's best race as it stood at the start. Less than 0 is ahead of it. */
  readonly gapMs: number | undefined;
}

export interface TrainerContext {
  readonly store: Store;
  readonly controller: GameController<BlocksGame>;
  /** Tells the player why the race has started again. */
  onRestart(fault: Fault): void;
}

const trainers = new WeakMap<Stage<BlocksGame>, Trainer>();

/** Follows one person's race on this device: it times the splits, and restarts at a fault. */
export class Trainer {
  readonly #context: TrainerContext;
  readonly #session: Session<BlocksGame>;
  readonly #own = signal<readonly number[]>([]);
  readonly #best = signal<readonly number[]>([]);
  #faults: number;

  private constructor(context: TrainerContext) {
    this.#context = context;
    this.#session = context.controller.session;
    this.#faults = this.#session.cursor?.keying.faults.length ?? 0;
    // The best race is read now, because a new record will replace it.
    void this.#loadBest();
    this.#session.changes.subscribe(() => this.#follow());
  }

  /** Begins to follow the controller's present match, if that is a race that has no trainer yet. */
  static follow(context: TrainerContext): void {
    const { session } = context.controller;
    if (isRace(session.setup) && session.people.length === 1 && !trainers.has(session))
      trainers.set(session, new Trainer(context));
  }

  static of(stage: Stage<BlocksGame>): Trainer | undefined {
    return trainers.get(stage);
  }

  get splits(): Split[] {
    const marks = marksOf(this.#session.setup);
    return this.#own.value.map((ms, at) => {
      const best = this.#best.value[at];
      return { rows: marks[at]!, ms, gapMs: best === undefined ? undefined : ms - best };
    });
  }

  #follow(): void {
    const session = this.#session;
    const { controller } = this.#context;
    const nextMark = marksOf(session.setup)[this.#own.peek().length] ?? Infinity;
    if (rowsDone(session.view.wells[0]!) >= nextMark) this.#own.value = splitsOf(session.replay);

    const faults = session.cursor?.keying.faults ?? [];
    if (faults.length <= this.#faults) return;
    this.#faults = faults.length;
    // A new start would leave the day's challenge for a game of other pieces.
    const mayRestart = !session.result && session.day === undefined;
    if (!session.prefs.restartOnFault || !mayRestart || controller.session !== session) return;
    controller.playAgain();
    this.#context.onRestart(faults.at(-1)!);
  }

  async #loadBest(): Promise<void> {
    const { store } = this.#context;
    const { definition, matchInfo, setup, pace, speed, endedAt } = this.#session;
    const { id } = definition.rules;
    // A game that has yet to begin knows its pace only as its speed.
    const slowed = pace ?? (speed < 1 ? Math.round(100 * speed) : undefined);
    const heading = headingOf({ definition, matchInfo, setup, pace: slowed, assisted: false });
    const sheet = (await recordsOf(store, id)).find((each) => isSameSheet(each, { heading }));
    const best = sheet?.bests[0];
    if (!best || best.date === endedAt) return;
    const splits = await store.read(bestKey(id, best), (data) => splitsOf(checkReplay(data)));
    this.#best.value = splits ?? [];
  }
}
