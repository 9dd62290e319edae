import { type Board, cellsWith, countPegs, type Jump, jumpsAlong } from '../board.ts';

/** What trying every line of play shows about a position. */
export interface Grade {
  /** How many random games it takes to win once, as a power of two. Infinity if none can win. */
  readonly difficulty: number;
  /** The fewest moves that leave one peg, where further jumps of the same peg are free. */
  readonly par: number;
  /** A way to win in that many moves. */
  readonly line: readonly Jump[];
}

interface Outlook {
  /** That random jumps win from here. */
  readonly chance: number;
  readonly moves: number;
  /** The jumps that begin a win in so many moves. */
  readonly best: readonly Jump[];
}

const WON: Outlook = { chance: 1, moves: 0, best: [] };
/** A position is a number with a bit for each hole, and a number holds this many. */
const MOST_HOLES = 53;

/** Grades a small puzzle. Returns undefined if it leads to more than `mostPositions` positions. */
export function gradeOf(board: Board, mostPositions: number): Grade | undefined {
  const cells = cellsWith(board, 'peg', 'empty');
  if (cells.length > MOST_HOLES) return undefined;
  const jumps = cells.flatMap((cell) => jumpsAlong(board, cell));
  const bits = board.holes.map((_, cell) => 2 ** cells.indexOf(cell));
  const pegs = Uint8Array.from(board.holes, (hole) => Number(hole === 'peg'));
  const known = new Map<number, Outlook>();
  const after = (position: number, { from, over, to }: Jump): number =>
    position - bits[from]! - bits[over]! + bits[to]!;
  const toggle = ({ from, over, to }: Jump): void => {
    pegs[from]! ^= 1;
    pegs[over]! ^= 1;
    pegs[to]! ^= 1;
  };

  function explore(position: number, count: number): Outlook {
    const seen = count === 1 ? WON : known.get(position);
    if (seen) return seen;
    let [tried, chances, moves] = [0, 0, Infinity];
    let best: Jump[] = [];
    for (const jump of known.size < mostPositions ? jumps : []) {
      if (!pegs[jump.from] || !pegs[jump.over] || pegs[jump.to]) continue;
      toggle(jump);
      const next = explore(after(position, jump), count - 1);
      toggle(jump);
      tried++;
      chances += next.chance;
      const total = next.moves + (next.best.some(({ from }) => from === jump.to) ? 0 : 1);
      if (total < moves) [moves, best] = [total, [jump]];
      else if (total === moves && total < Infinity) best.push(jump);
    }
    const outlook = { chance: tried && chances / tried, moves, best };
    known.set(position, outlook);
    return outlook;
  }

  let position = cellsWith(board, 'peg').reduce((sum, cell) => sum + bits[cell]!, 0);
  const start = explore(position, countPegs(board));
  if (known.size >= mostPositions) return undefined;
  const line: Jump[] = [];
  for (let { best } = start; best.length > 0; { best } = known.get(position) ?? WON) {
    line.push(best.find(({ from }) => from === line.at(-1)?.to) ?? best[0]!);
    position = after(position, line.at(-1)!);
  }
  return { difficulty: -Math.log2(start.chance), par: start.moves, line };
}
