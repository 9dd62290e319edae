import type { Cache, SearchContext } from '../../../engine/search.ts';
import { buildTable, type Frame, frameOf, Pattern } from './pattern.ts';
import { buildMoves } from './pruning.ts';
import { seal, unseal } from './sealing.ts';
import type { Tables } from './search.ts';

export interface Plan {
  /** In the cache. Any change to what the tables hold needs a new one. */
  readonly name: string;
  readonly size: number;
  readonly groups: readonly (readonly number[])[];
  /** The length of the longest walks that are pruned. */
  readonly steps: number;
}

export const EIGHT: Plan = {
  name: 'fifteen-4-4.v2',
  size: 3,
  groups: [
    [1, 2, 3, 4],
    [5, 6, 7, 8],
  ],
  steps: 6,
};

/** Quick to build, and enough for nearly every board. */
export const SMALL: Plan = {
  name: 'fifteen-6-6-3.v2',
  size: 4,
  groups: [
    [1, 5, 6, 9, 10, 13],
    [7, 8, 11, 12, 14, 15],
    [2, 3, 4],
  ],
  steps: 8,
};

/** For the hardest boards, and for many at once. */
export const LARGE: Plan = {
  name: 'fifteen-7-7-1.v2',
  size: 4,
  groups: [[1, 2, 3, 5, 6, 7, 8], [9, 10, 11, 12, 13, 14, 15], [4]],
  steps: 10,
};

/** The tables of one plan: in memory, else in the cache, else still to be built. */
export class TableSet {
  ready: Tables | undefined;
  readonly #plan: Plan;
  readonly #frames = new Map<number, Frame>();
  /** Shared by all who wait for it, and taken up again where a cancelled one left it. */
  #building: Generator<number, void> | undefined;
  #recalled: Promise<void> | undefined;
  #unsaved: Int32Array[] | undefined;

  constructor(plan: Plan) {
    this.#plan = plan;
  }

  /** The tables, if they can be had without building them. */
  async recall(cache: Cache): Promise<Tables | undefined> {
    if (!this.ready) await (this.#recalled ??= this.#read(cache));
    return this.ready;
  }

  async obtain(searchContext: SearchContext): Promise<Tables> {
    await this.recall(searchContext.cache);
    while (!this.ready) await searchContext.report({ id: 'building-tables', share: this.#step() });
    const [{ name }, unsaved] = [this.#plan, this.#unsaved];
    this.#unsaved = undefined;
    if (unsaved) await searchContext.cache.write(name, seal(name, unsaved));
    return this.ready;
  }

  /** Builds them without a break, for a caller that cannot wait in any other way. */
  force(): Tables {
    while (!this.ready) this.#step();
    return this.ready;
  }

  #step(): number {
    return (this.#building ??= this.#build()).next().value ?? 1;
  }

  async #read(cache: Cache): Promise<void> {
    const file = await cache.read(this.#plan.name);
    const arrays = file && unseal(this.#plan.name, file);
    if (arrays) this.ready ??= this.#assemble(arrays);
  }

  *#build(): Generator<number, void> {
    const { size, groups, steps } = this.#plan;
    const arrays = [yield* buildMoves(size, steps)];
    // The time goes into the largest groups, which come first.
    const largest = groups.filter(({ length }) => length === groups[0]!.length).length;
    for (const [index, group] of groups.entries()) {
      const building = buildTable(this.#frameFor(group), group, size);
      let step = building.next();
      for (; !step.done; step = building.next()) yield Math.min(1, (index + step.value) / largest);
      arrays.push(step.value);
    }
    this.#unsaved = arrays;
    this.ready = this.#assemble(arrays);
  }

  #assemble([moves, ...tables]: Int32Array[]): Tables {
    const patterns = this.#plan.groups.map(
      (group, index) => new Pattern(this.#frameFor(group), group, tables[index]!),
    );
    return { moves: moves!, patterns };
  }

  #frameFor({ length }: readonly number[]): Frame {
    if (!this.#frames.has(length)) this.#frames.set(length, frameOf(this.#plan.size, length));
    return this.#frames.get(length)!;
  }
}
