import type { Ship } from '../../../games/battleship/ship.ts';
import type { Area } from '../../canvas.ts';
import { type ColourName, mix, type Style } from '../../colours.ts';

interface Look {
  readonly sign: string;
  /** Used when a cell is two rows tall. */
  readonly large?: readonly string[];
  readonly style: Style;
}

/** Each mark has its own shape, in ASCII too. */
export const MARKS = {
  miss: { sign: 'o', large: ['╭─╮', '╰─╯'], style: { fg: 'cyan', bg: 'sea', bold: true } },
  hit: { sign: 'X', large: ['\\|/', '/|\\'], style: { fg: 'yellow', bg: 'red', bold: true } },
  sunk: { sign: '#', large: ['###', '###'], style: { fg: 'orange', bg: 'black' } },
  clear: { sign: '~', style: { fg: 'blue', bg: 'sea' } },
  hint: { sign: '◆', style: { fg: 'black', bg: 'yellow', bold: true } },
} satisfies Record<string, Look>;

/** `plain` is the deck's pattern where there is no colour. */
const HULLS = {
  afloat: { colour: 'stone', plain: '▒' },
  chosen: { colour: 'yellow', plain: '█' },
  blocked: { colour: 'raspberry', plain: '!' },
  wreck: { colour: 'black', plain: '#' },
} satisfies Record<string, { colour: ColourName; plain: string }>;

export function drawMark(place: Area, { sign, large, style }: Look): void {
  const rows = (place.height > 1 && large) || [sign];
  rows.forEach((row, y) => place.centre(y, row, style));
}

/** A hull has pointed ends or cut corners, so that ships which touch can be told apart. */
export function drawHull(berth: Area, ship: Ship, state: keyof typeof HULLS): void {
  const { colour, plain } = HULLS[state];
  const { width, height, hasBlockColour, hasColour } = berth;
  const edge: Style = { fg: colour, bg: 'sea' };
  berth.fill(hasColour ? ' ' : plain, { bg: colour });
  const ends =
    height === 1 ? [hasBlockColour ? '▐▶' : '<>'] : hasBlockColour ? ['▟▙', '▜▛'] : ['/\\', '\\/'];
  ends.forEach(([left = '', right = ''], end) => {
    berth.put(0, end * (height - 1), left, edge);
    berth.put(width - 1, end * (height - 1), right, edge);
  });
  if (!hasColour || state === 'wreck') return;
  const deck = ship.upright ? berth.inset((width - 1) >> 1, 1) : berth.inset(2, (height - 1) >> 1);
  deck.fill(ship.upright ? '┃' : '━', { fg: mix(colour, 'black', 0.4, 'steel'), bg: colour });
}

/** Tints the water by its heat. On a ship, or without true colour, shows a digit from 1 to 9. */
export function drawHeat(place: Area, heat: number, isOnDeck: boolean): void {
  const digit = String(Math.ceil(9 * heat));
  if (isOnDeck) return place.centre(0, digit, { fg: 'black', bg: HULLS.afloat.colour });
  const style = { bg: mix('sea', 'orange', heat * Math.sqrt(heat)) };
  place.fill(' ', style);
  if (place.canvas.display.depth < 24) place.centre(0, digit, style);
}

/** Draws a pair of brackets around a cell's content. A narrow cell gets a single arrow. */
export function drawBrackets(place: Area, [left = '', right = '']: string, style: Style): void {
  if (place.width > 2) place.part(0, 0, 1, place.height).fill(left, style);
  place.part(place.width - 1, 0, 1, place.height).fill(place.width > 2 ? right : '◀', style);
}
