import type { Grid } from '../../../../engine/grid.ts';
import { type Feat, garbageFor, isDifficult } from '../../scoring.ts';
import type { Shape } from '../../shapes.ts';
import { type Cells, HIDDEN_ROWS } from '../../stack.ts';
import { Appraiser } from './appraiser.ts';
import type { Landing } from './landings.ts';
import type { Values } from './values.ts';

/** An attack is worth this much less for each piece that it is put off, or it might never come. */
const DISCOUNT = 0.02;

/** A well as it would be after some placements. */
export interface Node extends Cells {
  /** The piece that is left over, as the hold has it. */
  readonly spare: Shape | undefined;
  readonly chained: boolean;
  readonly streak: number;
  readonly incoming: number;
  /** The garbage that has risen meanwhile. Its gaps are unknown, so it only lifts the stack. */
  readonly raised: number;
  /** What the placements have earned, and that together with what the well promises. */
  readonly earned: number;
  readonly value: number;
  readonly last:
    | { readonly from: Node; readonly landing: Landing; readonly feat: Feat }
    | undefined;
}

/** One layer of a beam search: it is offered placements, and keeps the best wells that they give. */
export class Beam {
  readonly #height: number;
  readonly #values: Values;
  readonly #appraiser: Appraiser;
  readonly #size: number;
  readonly #rows: Uint16Array;
  /** By a hash of the well, since many orders of placements lead to the same one. */
  readonly #kept = new Map<number, Node>();
  /** A well that is worth no more than this cannot be among the best. */
  #bar = -Infinity;
  #depth = 0;

  constructor(grid: Grid, values: Values, size: number) {
    this.#height = grid.height;
    this.#values = values;
    this.#appraiser = new Appraiser(grid, values);
    this.#size = size;
    this.#rows = new Uint16Array(grid.height + HIDDEN_ROWS + 4);
  }

  /** A placement that loses the game is not kept. */
  offer(from: Node, landing: Landing, spare: Shape | undefined, bonus = 0): void {
    const values = this.#values;
    const { shape, form, row, spin } = landing;
    const top = this.#settle(from, landing);
    const rows = Math.max(from.rows.length, row + form.rows.length) - top;
    const raised = from.raised + (rows > 0 ? 0 : from.incoming);
    if (rows === 0 && (row + from.raised >= this.#height || raised > this.#height)) return;

    const isHard = isDifficult(rows, spin);
    const chained = rows > 0 ? isHard : from.chained;
    const feat = {
      rows,
      spin,
      backToBack: isHard && from.chained,
      combo: rows > 0 ? from.streak : 0,
      perfect: top + raised === 0,
    };
    const sent = rows > 0 ? garbageFor(feat) : 0;
    const earned =
      from.earned +
      bonus +
      Math.round(values.sent * sent * (1 - DISCOUNT * this.#depth)) +
      values.cleared * rows +
      (shape === 'T' && !isHard ? values.wastedT : 0);
    const incoming = rows > 0 ? Math.max(0, from.incoming - sent) : 0;
    const value =
      earned +
      (chained ? values.backToBack : 0) +
      (spare === 'T' ? values.heldT : spare === 'I' ? values.heldI : 0) +
      this.#appraiser.rate(this.#rows, top, raised + incoming);
    if (value <= this.#bar) return;

    const streak = rows > 0 ? from.streak + 1 : 0;
    let hash = (spare?.charCodeAt(0) ?? 0) + 128 * (Number(chained) + 2 * streak + 64 * raised);
    for (let y = 0; y < top; y++)
      hash = Math.imul(hash ^ (hash >>> 15), 0x2c1b3c6d) + this.#rows[y]!;
    hash >>= 2;
    if (value <= (this.#kept.get(hash)?.value ?? -Infinity)) return;
    this.#kept.set(hash, {
      width: from.width,
      rows: this.#rows.slice(0, top),
      spare,
      chained,
      streak,
      incoming,
      raised,
      earned,
      value,
      last: { from, landing, feat },
    });
    if (this.#kept.size >= 2 * this.#size) this.#prune();
  }

  /** Returns the best wells, best first, and begins the next layer. */
  advance(): Node[] {
    const best = [...this.#kept.values()].sort((one, other) => other.value - one.value);
    this.#kept.clear();
    this.#bar = -Infinity;
    this.#depth++;
    return best.slice(0, this.#size);
  }

  /** Writes the rows that a placement leaves, and returns how many they are. */
  #settle({ width, rows }: Cells, { form, column, row }: Landing): number {
    const masks = form.rows;
    const end = Math.max(rows.length, row + masks.length);
    let top = 0;
    for (let y = 0; y < end; y++) {
      const own = y >= row && y < row + masks.length ? masks[y - row]! << column : 0;
      const cells = (y < rows.length ? rows[y]! : 0) | own;
      if (cells !== (1 << width) - 1) this.#rows[top++] = cells;
    }
    return top;
  }

  #prune(): void {
    const values = Int32Array.from(this.#kept.values(), ({ value }) => value).sort();
    this.#bar = values[values.length - this.#size]!;
    for (const [hash, { value }] of this.#kept) if (value < this.#bar) this.#kept.delete(hash);
  }
}
