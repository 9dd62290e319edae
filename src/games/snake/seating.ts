import { range } from '../../engine/grid.ts';
import { SIGNS } from './drawn-field.ts';
import type { Setup } from './rules.ts';
import type { Snake } from './snake.ts';

export const MOST_SNAKES = 8;
export const FIRST_LENGTH = 3;

/** The usual field for each number of snakes. The largest still fits a terminal of 80 × 24. */
const FIELDS = [
  { width: 20, height: 20, raspberries: 1 },
  { width: 30, height: 20, raspberries: 3 },
  { width: 30, height: 20, raspberries: 4 },
  { width: 32, height: 20, raspberries: 5 },
  { width: 34, height: 22, raspberries: 6 },
  { width: 36, height: 22, raspberries: 7 },
  { width: 38, height: 22, raspberries: 8 },
  { width: 38, height: 22, raspberries: 9 },
];

/** Changes the number of snakes. With more than two, a field that was the usual one stays so. */
export function withSnakes(setup: Setup, snakes: number): Setup {
  // A form passes through numbers that are out of range while one is being typed.
  const to = FIELDS[snakes - 1];
  if (!to || setup.field || snakes === setup.snakes || (setup.snakes <= 2 && snakes <= 2))
    return { ...setup, snakes };
  const usual = FIELDS.filter(
    ({ width, height }) => width === setup.width && height === setup.height,
  );
  if (usual.length === 0) return { ...setup, snakes };
  const { raspberries } = usual.some((each) => each.raspberries === setup.raspberries) ? to : setup;
  return { ...setup, ...to, snakes, raspberries };
}

/** Where a snake's head starts, if its side of the field is the left. */
function startOf({ width, height, snakes, field }: Setup, seat: number): [x: number, y: number] {
  const drawn = field?.indexOf(SIGNS.start) ?? -1;
  if (snakes === 1 && drawn >= 0) return [drawn % width, Math.floor(drawn / width)];
  if (snakes === 1) return [width >> 1, height >> 1];
  if (snakes === 2) {
    return [
      Math.max(FIRST_LENGTH - 1, width >> 2),
      seat ? height - 1 - (height >> 2) : height >> 2,
    ];
  }
  return [
    FIRST_LENGTH - 1 + (width >> 3),
    Math.round(((seat + 1) * (height + 1)) / (snakes + 1)) - 1,
  ];
}

/**
 * One snake starts in the middle. Several start on rows of their own, from the left and the right
 * by turns, so that each has the same clear run ahead of it.
 */
export function hatch(setup: Setup, seat: number): Snake {
  const { width, height } = setup;
  const [x, y] = startOf(setup, seat);
  const isOnLeft = seat % 2 === 0;
  const columns = range(FIRST_LENGTH).map((index) => x - (FIRST_LENGTH - 1) + index);
  const body = new Uint16Array(width * height);
  body.set(columns.map((column) => y * width + (isOnLeft ? column : width - 1 - column)));
  return {
    body,
    front: FIRST_LENGTH - 1,
    length: FIRST_LENGTH,
    heading: isOnLeft ? 'right' : 'left',
    turns: [],
    trail: body[0]!,
    score: 0,
  };
}
