import { type Grid, type Point, pointOf, range } from '../../../engine/grid.ts';
import type { Size } from '../../ui/hooks.ts';

/** The space that a letter needs to be readable on a phone, in CSS pixels. */
const LETTER: Size = { width: 11, height: 22 };
const MAX_LETTERS_PER_LINE = 16;
const GAP = 6;

export interface Frame extends Size {
  readonly left: number;
  readonly top: number;
}

/** The size of one card slot. Words get wide cards if there is room, and pictures square ones. */
export function placeSize(grid: Grid, room: Size, hasWords: boolean): Size {
  const [width, height] = [room.width / grid.width, room.height / grid.height];
  return {
    width: Math.min(width, height * (hasWords ? 1.8 : 1.1)),
    height: Math.min(height, width * (hasWords ? 1.45 : 1.25)),
  };
}

function frameOf(grid: Grid, place: Size, cell: number): Frame {
  const { x, y } = pointOf(grid, cell);
  return { ...place, left: x * place.width, top: y * place.height };
}

/** The position of each card, and of a card in the centre of the table. */
export function layOut(grid: Grid, place: Size): { frames: Frame[]; middle: Point } {
  return {
    frames: range(grid.width * grid.height).map((cell) => frameOf(grid, place, cell)),
    middle: { x: (place.width * (grid.width - 1)) / 2, y: (place.height * (grid.height - 1)) / 2 },
  };
}

/** Cards grow only as much as their words need, since the player must still see their positions. */
function sizeForWords(words: readonly string[]): Size {
  const letters = Math.max(0, ...words.map((word) => word.length));
  const lines = Math.ceil(letters / MAX_LETTERS_PER_LINE);
  return {
    width: (Math.min(letters, MAX_LETTERS_PER_LINE) + 2) * LETTER.width,
    height: (lines + 1) * LETTER.height,
  };
}

/** The frames of two revealed cards: enlarged, close to their own slots, and not overlapping. */
export function grownFrames(
  grid: Grid,
  place: Size,
  cells: readonly number[],
  words: readonly string[],
): Frame[] {
  const table = { width: grid.width * place.width, height: grid.height * place.height };
  const minSize = sizeForWords(words);
  const grown = (axis: keyof Size): number =>
    Math.min(Math.max(place[axis] * 1.16, minSize[axis]), (table[axis] - GAP) / 2);
  const size = { width: grown('width'), height: grown('height') };
  const [a, b] = cells.map((cell) => frameOf(grid, place, cell)) as [Frame, Frame];

  const starts = (start: 'left' | 'top', axis: keyof Size, mustSeparate: boolean): number[] => {
    const within = (value: number, span: number): number =>
      Math.max(0, Math.min(value, table[axis] - span));
    const centred = [a, b].map((frame) => frame[start] + (place[axis] - size[axis]) / 2);
    const apart = centred.map((value) => within(value, size[axis]));
    if (!mustSeparate || Math.abs(apart[0]! - apart[1]!) >= size[axis]) return apart;
    const first = within((centred[0]! + centred[1]! - size[axis]) / 2, 2 * size[axis]);
    return a[start] < b[start] ? [first, first + size[axis]] : [first + size[axis], first];
  };

  const separatesHorizontally =
    Math.abs(a.left - b.left) / size.width >= Math.abs(a.top - b.top) / size.height;
  const lefts = starts('left', 'width', separatesHorizontally);
  const tops = starts('top', 'height', !separatesHorizontally);
  return cells.map((_, index) => ({ ...size, left: lefts[index]!, top: tops[index]! }));
}
