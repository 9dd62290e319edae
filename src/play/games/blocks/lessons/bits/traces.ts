// The game's `fits` and `settle` take only its seven shapes, so these do the same for any drawing.
import { range } from '../../../../../engine/grid.ts';
import { BITS } from '../../../../../games/blocks/bots/judge.ts';
import type { Frame } from '../../../../lessons/lesson.ts';
import { rowsOf, shapeOf, widthOf, worthOf } from './piece.ts';
import { FULL, type Position, WELL } from './position.ts';
import type { Scene } from './scene.ts';

type Trace = Generator<Frame<Scene>>;

const topFor = (mask: number): number => WELL.height - rowsOf(mask).length;
const lastColumnFor = (mask: number): number => WELL.width - widthOf(rowsOf(mask));

export function sceneAt({ mask, column, rows }: Position, bottom = topFor(mask)): Scene {
  const own = rowsOf(mask);
  const shift = Math.min(column, lastColumnFor(mask));
  return {
    mask,
    rows: range(WELL.height).map((y) => rows[y] ?? 0),
    piece: range(WELL.height).map((y) => (own[y - bottom] ?? 0) << shift),
  };
}

export function* numberTrace(position: Position): Trace {
  const shape = shapeOf(position.mask);
  const scene = sceneAt(position);
  const say = {
    id: shape ? 'say-shape' : 'say-drawing',
    values: { number: scene.mask, shape: shape ?? '' },
  };
  yield { scene, say, line: 1, variables: { number: scene.mask } };
  let { mask } = position;
  for (const worth of range(16).map(worthOf).reverse()) {
    if (mask & worth) continue;
    mask += worth;
    const values = { worth, number: mask };
    yield {
      scene: { ...scene, mask },
      say: { id: 'say-added', values },
      line: 3,
      variables: values,
    };
  }
  yield { scene: { ...scene, found: { most: mask } }, say, variables: { number: scene.mask } };
}

export function* shiftTrace(position: Position): Trace {
  const last = lastColumnFor(position.mask);
  const from = Math.min(position.column, last);
  const sizes = sceneAt(position).piece.map((own) => BITS[own]!);
  const row = sizes.indexOf(Math.max(...sizes));
  const pieceAt = (column: number): number => sceneAt({ ...position, column }).piece[row]!;
  const left = Math.min(from, last - 1);
  const found = { before: pieceAt(left), after: pieceAt(left + 1) };
  const frameAt = (column: number, id: string): Frame<Scene> => {
    const scene = sceneAt({ ...position, column });
    const piece = scene.piece[row]!;
    return {
      scene: { ...scene, row, found },
      say: { id, values: { piece } },
      line: 2,
      variables: { piece },
    };
  };
  yield frameAt(from, 'say-row');
  for (let column = from + 1; column <= last; column++) yield frameAt(column, 'say-right');
  for (let column = last - 1; column >= from; column--)
    yield { ...frameAt(column, 'say-left'), line: 4 };
}

/** The lowest row in which the piece overlaps something, or −1. */
function clashIn({ piece, rows }: Scene): number {
  return piece.findIndex((own, y) => own & rows[y]!);
}

/** The row in which the piece's bottom comes to rest. */
export function restOf(position: Position): number {
  let bottom = topFor(position.mask);
  while (bottom > 0 && clashIn(sceneAt(position, bottom - 1)) < 0) bottom--;
  return bottom;
}

export function andFrame(scene: Scene, row: number): Frame<Scene> {
  const [first, second] = [scene.piece[row]!, scene.rows[row]!];
  const result = first & second;
  const values = { piece: first, well: second, result };
  return {
    scene: { ...scene, row, sum: { operator: 'and', first, second, result } },
    say: { id: result === 0 ? 'say-free' : 'say-clash', values },
    line: result === 0 ? 4 : 3,
    variables: values,
  };
}

export function* dropTrace(position: Position): Trace {
  const [top, rest] = [topFor(position.mask), restOf(position)];
  yield { scene: sceneAt(position), say: { id: 'say-ready' } };
  for (let bottom = top - 1; bottom >= rest; bottom--)
    yield andFrame(sceneAt(position, bottom), bottom);
  const free = andFrame(sceneAt(position, rest), rest).scene.sum!.result;
  const found = { free, fell: top - rest };
  if (rest === 0)
    return yield { scene: { ...sceneAt(position, 0), found }, say: { id: 'say-floor' } };
  const trial = sceneAt(position, rest - 1);
  yield andFrame({ ...trial, found }, clashIn(trial));
}

export function* fullTrace(position: Position): Trace {
  const landed = sceneAt(position, restOf(position));
  const [rows, piece] = [[...landed.rows], [...landed.piece]];
  const now = (): Scene => ({ ...landed, rows: [...rows], piece: [...piece] });
  yield { scene: landed, say: { id: 'say-landed' } };
  for (const [row, first] of landed.piece.entries()) {
    if (first === 0) continue;
    const sum = { operator: 'or', first, second: rows[row]!, result: rows[row]! | first } as const;
    rows[row] = sum.result;
    const values = { piece: first, well: sum.second, result: sum.result };
    yield {
      scene: { ...now(), row, sum },
      say: { id: 'say-joined', values },
      line: 2,
      variables: values,
    };
  }
  let cleared = 0;
  for (let row = rows.findLastIndex(Boolean); row >= 0; row--) {
    const [well, isFull] = [rows[row]!, rows[row] === FULL];
    yield {
      scene: {
        ...now(),
        row,
        sum: { operator: 'equals', first: well, second: FULL, result: Number(isFull) },
      },
      say: { id: isFull ? 'say-full' : 'say-gaps', values: { well, full: FULL } },
      line: isFull ? 5 : 4,
      variables: { well },
    };
    if (isFull) cleared++;
  }
  const kept = (all: number[]): number[] => [
    ...all.filter((_, y) => rows[y] !== FULL),
    ...range(cleared).fill(0),
  ];
  const found = { cleared, full: FULL };
  yield {
    scene: { ...landed, rows: kept(rows), piece: kept(piece), found },
    say: { id: 'say-cleared', values: found },
  };
}
