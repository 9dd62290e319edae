import type { SearchContext } from '../../../engine/search.ts';
import { gridOf, isSolved, type Tiles } from '../board.ts';
import { after, type Corner, cornerOf, type Way, wayThrough } from './corner.ts';
import { Search, type Tables } from './search.ts';
import { solveInStages, steadyWay } from './steady.ts';
import { LARGE, SMALL, TableSet } from './tables.ts';

const NODES_BETWEEN_REPORTS = 200_000;
/** After so many positions the small tables give way: to the large ones, or in a hint to stages. */
const PATIENCE = 15_000_000;

export interface Solution extends Way {
  /** How many positions the search tried. */
  readonly nodes: number;
}

async function pursue(
  search: Search,
  searchContext: SearchContext,
  patience: number,
): Promise<Search> {
  for (;;) {
    search.advance(NODES_BETWEEN_REPORTS);
    if (search.solution || search.nodes >= patience) return search;
    await searchContext.report({ id: 'searching-length', values: { moves: search.length } });
  }
}

/**
 * Solves boards, which must be solvable: by a shortest way up to 4 × 4, and larger ones in stages
 * down to that. It keeps its tables, so one is enough for a process.
 */
export class Solver {
  readonly #small = new TableSet(SMALL);
  readonly #large = new TableSet(LARGE);
  /**
   * The rest of the last searched way, from each board along it. Once there is one, advice never
   * falls back to stages, which might lead back to where it began.
   */
  #known = new Map<string, Way>();

  /** Loads or builds the tables for 4 × 4. The large ones pay when there are many boards. */
  async prepare(searchContext: SearchContext, which: 'small' | 'large' = 'small'): Promise<Tables> {
    if (which === 'large') return this.#large.obtain(searchContext);
    return (await this.#large.recall(searchContext.cache)) ?? this.#small.obtain(searchContext);
  }

  /** A whole solution, however long the search takes. */
  async solve(tiles: Tiles, searchContext: SearchContext): Promise<Solution> {
    if (isSolved(tiles)) return { cells: [], isShortest: true, nodes: 0 };
    if (gridOf(tiles).width === 3) return { ...steadyWay(tiles), nodes: 0 };
    const opening = solveInStages(tiles, (now) => cornerOf(now, 4) !== undefined);
    const corner = cornerOf(after(tiles, opening), 4)!;
    const tables = await this.prepare(searchContext);
    const patience = tables === this.#large.ready ? Infinity : PATIENCE;
    let search = await pursue(new Search(tables, corner.tiles), searchContext, patience);
    if (!search.solution) {
      const large = await this.prepare(searchContext, 'large');
      search = await pursue(
        new Search(large, corner.tiles, search.length),
        searchContext,
        Infinity,
      );
    }
    const { cells, isShortest } = wayThrough(corner, search.solution!, tiles);
    return { cells: [...opening, ...cells], isShortest, nodes: search.nodes };
  }

  /** How to go on, soon: it builds no tables, and gives up a long search. */
  async advise(tiles: Tiles, searchContext: SearchContext): Promise<Way> {
    const corner = cornerOf(tiles, 4);
    const known = this.#known.get(tiles.join());
    if (known || !corner) return known ?? steadyWay(tiles);
    const tables =
      (await this.#large.recall(searchContext.cache)) ??
      (await this.#small.recall(searchContext.cache));
    const search =
      tables && (await pursue(new Search(tables, corner.tiles), searchContext, PATIENCE));
    return this.#conclude(tiles, corner, search);
  }

  /** The same for a computer player, which cannot await. It does build the small tables. */
  adviseNow(tiles: Tiles): Way {
    const corner = cornerOf(tiles, 4);
    const known = this.#known.get(tiles.join());
    if (known || !corner) return known ?? steadyWay(tiles);
    const search = new Search(this.#large.ready ?? this.#small.force(), corner.tiles);
    search.advance(PATIENCE);
    return this.#conclude(tiles, corner, search);
  }

  #conclude(tiles: Tiles, corner: Corner, search: Search | undefined): Way {
    if (!search?.solution) return steadyWay(tiles);
    const way = wayThrough(corner, search.solution, tiles);
    this.#known = new Map(
      way.cells.map((_, made) => [
        after(tiles, way.cells.slice(0, made)).join(),
        { ...way, cells: way.cells.slice(made) },
      ]),
    );
    return way;
  }
}
