import type { Ground } from './ground.ts';

const UNCLAIMED = 0;
/** Both snakes can reach the cell in the same step. */
const SHARED = 3;
/** The room that a snake needs for each step that it waits, since it cannot fill every corner. */
const CELLS_PER_STEP = 1.2;

/** Divides the field between two snakes by who can reach each cell first. */
export class Territory {
  /** How many cells each snake has, after `divide`. */
  readonly sizes = new Int32Array(2);
  readonly #opensAt: Int16Array;
  /** Four for each cell. A cell at a wall lists itself in place of the missing neighbour. */
  readonly #neighbours: Int16Array;
  /** For each cell, the step of the first arrival times four, plus a bit for each snake. */
  readonly #claims: Int32Array;
  readonly #queue: Int16Array;

  constructor({ neighbours, opensAt }: Ground) {
    this.#opensAt = opensAt;
    this.#neighbours = Int16Array.from(
      neighbours.flatMap((cells, cell) => [...cells, cell, cell].slice(0, 4)),
    );
    this.#claims = new Int32Array(opensAt.length);
    this.#queue = new Int16Array(opensAt.length + 2);
  }

  /** The step at which a snake can be in a cell, if the cell is its own. */
  arrivalAt(cell: number, side: number): number | undefined {
    const claim = this.#claims[cell]!;
    return (claim & SHARED) === 1 << side ? claim >> 2 : undefined;
  }

  /** Each trail lists a snake's cells, from its present tail to where its head is in `now` steps. */
  divide(trails: readonly (readonly number[])[], now: number): void {
    const claims = this.#claims.fill(UNCLAIMED);
    const [queue, neighbours, opensAt] = [this.#queue, this.#neighbours, this.#opensAt];
    const sizes = this.sizes.fill(0);
    let end = 0;
    trails.forEach((trail, side) => {
      queue[end++] = trail.at(-1)!;
      claims[trail.at(-1)!] = (now << 2) | (1 << side);
    });
    const longest = Math.max(trails[0]!.length, trails[1]!.length);
    for (let step = now + 1, read = 0; read < end || step <= longest; step++) {
      for (const last = end; read < last; read++) {
        const cell = queue[read]!;
        const owner = claims[cell]! & SHARED;
        if (owner !== SHARED) sizes[owner - 1]!++;
        for (let index = 4 * cell; index < 4 * cell + 4; index++) {
          const next = neighbours[index]!;
          const claim = claims[next]!;
          if (claim >> 2 === step) claims[next] = claim | owner;
          if (claim !== UNCLAIMED || opensAt[next]! > step) continue;
          claims[next] = (step << 2) | owner;
          queue[end++] = next;
        }
      }
      for (const trail of trails) {
        const tail = trail[step - 1];
        if (tail !== undefined && this.#claimVacated(tail, step, now)) queue[end++] = tail;
      }
    }
  }

  /** A cell that a tail leaves goes to a snake that is beside it and has had room to wait. */
  #claimVacated(cell: number, step: number, now: number): boolean {
    const claims = this.#claims;
    if (claims[cell] !== UNCLAIMED) return false;
    let owner = UNCLAIMED;
    for (let index = 4 * cell; index < 4 * cell + 4; index++) {
      const claim = claims[this.#neighbours[index]!]!;
      const side = claim & SHARED;
      if (side === UNCLAIMED || side === SHARED || claim >> 2 === now) continue;
      if (this.sizes[side - 1]! > (step - now) * CELLS_PER_STEP) owner |= side;
    }
    if (owner !== UNCLAIMED) claims[cell] = (step << 2) | owner;
    return owner !== UNCLAIMED;
  }
}
