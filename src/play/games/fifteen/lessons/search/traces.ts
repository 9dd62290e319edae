import type { Values } from '../../../../../engine/message.ts';
import type { Cache } from '../../../../../engine/search.ts';
import { BLANK, isSolved, type Tiles } from '../../../../../games/fifteen/board.ts';
import { Search } from '../../../../../games/fifteen/solver/search.ts';
import { SMALL, TableSet } from '../../../../../games/fifteen/solver/tables.ts';
import type { Frame, Show } from '../../../../lessons/lesson.ts';
import { slid } from '../boards.ts';
import { breadthFirst, deepening, distanceHome, distancesOf, type Look } from './searches.ts';

export const METHODS = ['breadth', 'deepen', 'tables'] as const;
export type Method = (typeof METHODS)[number];

/** A search gives up after so many positions. Breadth first has to keep them all. */
export const PATIENCE = { breadth: 300_000, deepen: 3_000_000, tables: 60_000_000 };
export const GROUPS = SMALL.groups;
/** The first looks have a frame each. After them, the count grows by this factor in a frame. */
const [SINGLE_LOOKS, GROWTH] = [25, 1.12];

export interface Tally {
  readonly looked: number;
  readonly outcome: 'searching' | 'found' | 'stopped';
  /** No solution is shorter. */
  readonly moves: number;
}

export interface Scene {
  /** The position that is being looked at. */
  readonly tiles: Tiles;
  readonly tallies: Readonly<Partial<Record<Method, Tally>>>;
  /** How many positions have been looked at, for each number of moves from the start. */
  readonly levels?: readonly number[];
  readonly depth?: number;
  /** The tiles that are being measured. */
  readonly marked?: readonly number[];
  /** The parts of an estimate that are known so far. */
  readonly terms?: readonly number[];
}

const tableSet = new TableSet(SMALL);

export const sumOf = (terms: readonly number[] = []): number =>
  terms.reduce((sum, term) => sum + term, 0);

export function startFrame(tiles: Tiles, id = 'say-start'): Frame<Scene> {
  return { scene: { tiles, tallies: {} }, say: { id } };
}

function lookFrame(scene: Scene, tally: Tally, { depth, limit, estimate = 0 }: Look): Frame<Scene> {
  const { looked, outcome, moves } = tally;
  const variables: Values = limit === undefined ? { depth } : { depth, estimate, limit };
  const isCut = depth + estimate > (limit ?? Infinity);
  const doing = limit === undefined ? 'level' : isCut ? 'cut' : 'deeper';
  const id = `say-${outcome === 'searching' ? doing : outcome}`;
  const line = outcome === 'found' ? 3 : doing === 'deeper' ? 5 : 4;
  const values = { ...variables, looked, moves };
  return { scene, line, say: { id, values }, variables: { ...variables, looked } };
}

export function* plainSearch(method: 'breadth' | 'deepen', start: Tiles): Generator<Frame<Scene>> {
  const levels: number[] = [];
  let [looked, due] = [0, 0];
  for (const look of (method === 'breadth' ? breadthFirst : deepening)(start)) {
    const { tiles, depth, limit } = look;
    levels[depth] = (levels[depth] ?? 0) + 1;
    const isSpent = ++looked === PATIENCE[method];
    const outcome = isSolved(tiles) ? 'found' : isSpent ? 'stopped' : 'searching';
    if (outcome === 'searching' && looked < due) continue;
    due = looked < SINGLE_LOOKS ? 0 : looked * GROWTH;
    const tally = { looked, outcome, moves: limit ?? depth } as const;
    yield lookFrame(
      { tiles, depth, levels: [...levels], tallies: { [method]: tally } },
      tally,
      look,
    );
    if (isSpent) return;
  }
}

export function* measuring(tiles: Tiles): Generator<Frame<Scene>> {
  const terms: number[] = [];
  yield startFrame(tiles);
  for (const [cell, tile] of tiles.entries()) {
    if (tile === BLANK || tile === cell + 1) continue;
    terms.push(distanceHome(tile, cell));
    yield {
      scene: { tiles, tallies: {}, marked: [tile], terms: [...terms] },
      line: 2,
      say: { id: 'say-distance', values: { tile, distance: terms.at(-1)! } },
      variables: { estimate: sumOf(terms) },
    };
  }
  yield estimateFrame(tiles, terms);
}

export function estimateFrame(tiles: Tiles, terms: readonly number[]): Frame<Scene> {
  const say = { id: 'say-estimate', values: { estimate: sumOf(terms) } };
  return { scene: { tiles, tallies: {}, terms }, say };
}

/** The game's own search, with its own tables. */
export async function tableSearch(tiles: Tiles, show: Show<Scene>, cache: Cache): Promise<void> {
  for (const marked of GROUPS) {
    const say = { id: 'say-group', values: { tiles: marked.join(', ') } };
    show({ scene: { tiles, tallies: {}, marked }, line: 1, say });
  }
  const tables = await tableSet.obtain({ cache, report: async () => {} });
  const terms = tables.patterns.map((each) =>
    each.distance(each.placeOn(tiles), tiles.indexOf(BLANK)),
  );
  for (const [index, marked] of GROUPS.entries()) {
    const distances = distancesOf(tiles.map((tile) => (marked.includes(tile) ? tile : BLANK)));
    const say = { id: 'say-table', values: { moves: terms[index]!, distances } };
    show({ scene: { tiles, tallies: {}, marked, terms: terms.slice(0, index + 1) }, line: 2, say });
  }
  show({ ...estimateFrame(tiles, terms), line: 3 });

  const search = new Search(tables, tiles);
  let scene: Scene;
  do {
    search.advance(Math.min(PATIENCE.tables - search.nodes, Math.max(20, search.nodes)));
    const isSpent = search.nodes >= PATIENCE.tables;
    const outcome = search.solution ? 'found' : isSpent ? 'stopped' : 'searching';
    // The plain searches count the start too.
    const tally = { looked: search.nodes + 1, outcome, moves: search.length } as const;
    scene = { tiles, terms, tallies: { tables: tally } };
    show({ scene, line: 4, say: { id: `say-${outcome}`, values: tally } });
  } while (scene.tallies.tables!.outcome === 'searching');

  for (const [made, cell] of (search.solution ?? []).entries()) {
    scene = { ...scene, tiles: slid(scene.tiles, cell)! };
    show({ scene, say: { id: 'say-move', values: { move: made + 1, moves: search.length } } });
  }
}

/** Runs the three searches one after another, and keeps the tally of each. */
export async function race(tiles: Tiles, show: Show<Scene>, cache: Cache): Promise<void> {
  let tallies: Scene['tallies'] = {};
  const note = ({ scene }: Frame<Scene>): void => {
    const [[method, tally] = []] = Object.entries(scene.tallies);
    const before = tallies[method as Method];
    if (!tally || tally === before) return;
    if (tally.outcome === 'searching' && tally.looked < 1.5 * (before?.looked ?? 0)) return;
    tallies = { ...tallies, ...scene.tallies };
    show({ scene: { tiles, tallies }, say: { id: `say-${tally.outcome}`, values: { ...tally } } });
  };
  for (const method of ['breadth', 'deepen'] as const)
    for (const frame of plainSearch(method, tiles)) note(frame);
  await tableSearch(tiles, note, cache);
}
