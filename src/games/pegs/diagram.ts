import { range } from '../../engine/grid.ts';
import { type Message, Problem } from '../../engine/message.ts';
import { type Board, countPegs, type Hole, isInOnePiece, rowsOf } from './board.ts';
import { type Block, blocksIn } from './diagram-blocks.ts';
import { type Drawing, drawingOf, withoutRowLabels } from './diagram-grid.ts';
import { isStaggered, raggedRow, withoutCorners } from './diagram-outline.ts';
import { isSign, meaningsIn } from './diagram-signs.ts';

const MAX_SIDE = 16;

/** A board, what is wrong with its drawing, or a note on how a line was read. Lines count from 1. */
export type Diagram = { readonly line: number } & (
  | { board: Board }
  | { fault: Message }
  | { note: Message }
);

export interface DiagramOptions {
  /** Every space is a gap in the board, and no outline is too odd. */
  readonly asDrawn?: boolean | undefined;
  /** The sign of a peg, where the drawing does not tell. */
  readonly peg?: string | undefined;
}

/** The board of a drawing, without the rows and columns round it that have no hole. */
function boardOf({ grid, lines }: Drawing, peg?: string): { board: Board; lines: number[] } {
  const strange = grid.flat().find((sign) => sign !== ' ' && sign !== peg && !isSign(sign));
  if (strange) throw new Problem('diagram-sign', { sign: strange });
  const meanings = meaningsIn(grid, peg);
  const rows = grid.map((row) => row.map((sign): Hole => meanings.get(sign) ?? 'none'));
  if (!rows.flat().includes('peg')) throw new Problem('diagram-no-peg');

  const span = (used: boolean[]): [number, number] => [
    used.indexOf(true),
    used.lastIndexOf(true) + 1,
  ];
  const down = span(rows.map((row) => row.some((hole) => hole !== 'none')));
  const across = span(range(rows[0]!.length).map((x) => rows.some((row) => row[x] !== 'none')));
  const [width, height] = [across[1] - across[0], down[1] - down[0]];
  if (Math.max(width, height) > MAX_SIDE)
    throw new Problem('diagram-too-large', { width, height, most: MAX_SIDE });
  const holes = rows.slice(...down).flatMap((row) => row.slice(...across));
  return { board: { width, height, holes }, lines: lines.slice(...down) };
}

/** Why a board is more likely a slip than a puzzle, and in which row. No verdict is given on it. */
function doubtAbout(board: Board): { id: string; row?: number } | undefined {
  if (isStaggered(board)) return { id: 'diagram-staggered' };
  const row = raggedRow(board);
  if (row !== undefined) return { id: 'diagram-ragged', row };
  if (board.height === 1) return undefined;
  if (!isInOnePiece(board)) return { id: 'diagram-in-pieces' };
  return board.holes.includes('empty') || countPegs(board) < 5
    ? undefined
    : { id: 'diagram-no-hole' };
}

function* diagramOf({ rows, ruler }: Block, options: DiagramOptions): Generator<Diagram> {
  const { asDrawn = false, peg } = options;
  const { line } = rows[0]!;
  const bare = withoutRowLabels(rows);
  let read;
  try {
    read = boardOf(drawingOf(bare, asDrawn), peg);
  } catch (error) {
    if (!(error instanceof Problem)) throw error;
    const { sign } = error.values;
    const row = bare.find(({ text }) => sign !== undefined && text.includes(String(sign)));
    return yield { line: row?.line ?? line, fault: { id: error.id, values: error.values } };
  }
  const cut = asDrawn ? undefined : withoutCorners(read.board);
  const board = cut ?? read.board;
  const doubt = asDrawn ? undefined : doubtAbout(board);
  if (doubt) return yield { line: read.lines[doubt.row ?? 0]!, fault: { id: doubt.id } };
  if (cut) yield { line, note: { id: 'diagram-corners' } };
  if (ruler !== undefined || bare !== rows) yield { line, note: { id: 'diagram-labels' } };
  yield { line, board };
}

/** Reads diagrams as people draw them, with an empty line between two. */
export function* readDiagrams(
  lines: readonly string[],
  options: DiagramOptions = {},
): Generator<Diagram> {
  for (const block of blocksIn(lines, options.peg)) {
    for (const line of block.headings) yield { line, note: { id: 'puzzle-heading' } };
    yield* diagramOf(block, options);
  }
}

export function drawDiagram(board: Board): string[] {
  return rowsOf(board).map((row) => row.trimEnd());
}
