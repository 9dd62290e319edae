import type { Replay } from '../engine/replay.ts';
import {
  isImported,
  keysToPrune,
  parseSave,
  type Save,
  slotKey,
  waitingKey,
  waitingKeys,
} from './saves.ts';
import type { Store } from './store.ts';

export interface UnfinishedGame {
  readonly key: string;
  readonly replay: Replay;
  readonly isImported: boolean;
}

/**
 * A game's unfinished matches other than the current one. Changes are collected here and written
 * together with the controller's own save, so that a match is always stored in one of the two.
 */
export class UnfinishedGames {
  /** The most recently replaced match, for as long as Undo can restore it. */
  previous: Save | undefined;
  readonly #store: Store;
  readonly #game: string;
  readonly #previousKey: string;
  #waiting: string[] = [];
  #changes: Record<string, Save | undefined> = {};

  constructor(store: Store, game: string) {
    this.#store = store;
    this.#game = game;
    this.#previousKey = slotKey('previous', game);
  }

  get keys(): string[] {
    return this.previous ? [this.#previousKey, ...this.#waiting] : this.#waiting;
  }

  /** `check` should throw if a save cannot be played. That save is then set aside. */
  async load(check: (save: Save) => void): Promise<void> {
    this.previous = await this.#store.read(this.#previousKey, (data) => {
      const save = parseSave(data);
      check(save);
      return save;
    });
    await this.refresh();
  }

  async refresh(): Promise<void> {
    this.#waiting = await waitingKeys(this.#store, this.#game);
  }

  async list(): Promise<UnfinishedGame[]> {
    const found = this.keys.map(async (key) => {
      const save = await this.#store.read(key, parseSave);
      return save ? [{ key, replay: save.replay, isImported: isImported(key) }] : [];
    });
    return (await Promise.all(found)).flat();
  }

  /** The match that was `previous` until now moves to the waiting list. */
  setPrevious(save: Save | undefined): void {
    if (save === this.previous) return;
    if (this.previous) this.add(this.previous);
    this.#changes[this.#previousKey] = this.previous = save;
  }

  add(save: Save): void {
    const key = waitingKey(save.replay);
    this.#changes[key] = save;
    this.#waiting.unshift(key);
    for (const surplus of keysToPrune(this.#waiting)) this.take(surplus);
  }

  /** Removes a match from the list, for example because it becomes the current one. */
  take(key: string): void {
    if (key === this.#previousKey) this.previous = undefined;
    this.#changes[key] = undefined;
    this.#waiting = this.#waiting.filter((each) => each !== key);
  }

  /** Returns the changes to write since the last call, and clears them. */
  takeChanges(): Record<string, Save | undefined> {
    const changes = this.#changes;
    this.#changes = {};
    return changes;
  }
}
