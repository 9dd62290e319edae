import type { Definition } from '../engine/definition.ts';
import type { GameTypes, Seat } from '../engine/game.ts';
import type { Entry, Match } from '../engine/match.ts';

/** How many entries at the start of a log only set the board up. */
export function dealtIn<K extends GameTypes>(
  definition: Definition<K>,
  log: readonly Entry[],
): number {
  const firstMove = log.findIndex(([, , action]) => !definition.undo?.isDeal?.(action));
  return firstMove < 0 ? log.length : firstMove;
}

/** Undo and redo. A step takes back a person's last action with all that followed it. */
export class History<K extends GameTypes> {
  readonly #definition: Definition<K>;
  readonly #match: Match<K>;
  readonly #people: readonly Seat[];
  /** The steps that were taken back, the latest last. */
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
    const count = this.lastMove;
    this.undone.push(this.#match.log.slice(count));
    this.#match.undoTo(count);
  }

  redo(): void {
    for (const [, seat, action] of this.undone.pop() ?? []) this.#match.act(seat, action);
  }

  /** A new move closes the way back to what was undone. */
  branch(): void {
    this.undone = [];
  }

  /** The place in the log of a person's last move, or -1. */
  get lastMove(): number {
    const last = this.#match.log.findLastIndex(([, seat]) => this.#people.includes(seat));
    return last >= dealtIn(this.#definition, this.#match.log) ? last : -1;
  }
}
