import type { Definition } from '../engine/definition.ts';
import type { GameTypes, Seat } from '../engine/game.ts';
import type { Entry, Match } from '../engine/match.ts';

/** Counts the entries at the start of a log that only set up the board. */
export function countSetupEntries<K extends GameTypes>(
  definition: Definition<K>,
  log: readonly Entry[],
): number {
  const firstMove = log.findIndex(([, , action]) => !definition.undo?.isDeal?.(action));
  return firstMove < 0 ? log.length : firstMove;
}

/** Undo and redo. One step undoes a person's last action and everything after it. */
export class History<K extends GameTypes> {
  readonly #definition: Definition<K>;
  readonly #match: Match<K>;
  readonly #people: readonly Seat[];
  /** The steps that were undone, with the most recent last. */
  undone: Entry[][] = [];

  constructor(definition: Definition<K>, match: Match<K>, people: readonly Seat[]) {
    this.#definition = definition;
    this.#match = match;
    this.#people = people;
  }

  /** Whether any person has made a move. */
  get begun(): boolean {
    return this.lastMove >= 0;
  }

  get offered(): boolean {
    return this.#definition.undo?.isAllowed(this.#match.setup) ?? false;
  }

  get canUndo(): boolean {
    return this.offered && this.begun;
  }

  get canRedo(): boolean {
    return this.undone.length > 0;
  }

  undo(): void {
    const match = this.#match;
    const script = [...match.log];
    const { undo } = this.#definition;
    if (undo?.rewind) undo.rewind(match);
    else match.undoTo(this.lastMove);
    if (match.log.length < script.length) this.undone.push(script.slice(match.log.length));
  }

  redo(): void {
    const match = this.#match;
    const step = this.undone.pop() ?? [];
    for (const [at, seat, action] of step) {
      // Where the clock went back, each action comes at its own time again.
      if (this.#definition.undo?.rewind) match.travel(match.log, match.log.length, at);
      match.act(seat, action);
    }
  }

  /** Clears the redo stack, as a new move must. */
  clearRedo(): void {
    this.undone = [];
  }

  /** The log index of the last move made by a person, or -1. */
  get lastMove(): number {
    const last = this.#match.log.findLastIndex(([, seat]) => this.#people.includes(seat));
    return last >= countSetupEntries(this.#definition, this.#match.log) ? last : -1;
  }
}
