import { range } from '../../../engine/grid.ts';
import type { Area } from '../../canvas.ts';
import type { ColourName, Style } from '../../colours.ts';
import { shorten, widthOf, wrap } from '../../text.ts';

const MAX_REVEALED_WIDTH = 30;
const FACE: Style = { fg: 'black', bg: 'white', bold: true };
/** A card at least this many rows tall has a border. */
const MIN_BORDERED_HEIGHT = 3;

/** Each card back has its own pattern, so that no colour is needed. */
const BACKS = {
  unseen: { pattern: '▒', badge: '◇◆◇', fg: 'pink', bg: 'plum' },
  seen: { pattern: '·', badge: '···', fg: 'stone', bg: 'steel' },
  marked: { pattern: '▓', badge: '◆◆◆', fg: 'yellow', bg: 'orange' },
  shuffled: { pattern: '≈', badge: '≈≈≈', fg: 'white', bg: 'purple' },
} satisfies Record<string, { pattern: string; badge: string; fg: ColourName; bg: ColourName }>;

/** Draws a card's bottom edge in the upper half of the row below it. */
function drawEdge(card: Area, colour: ColourName): void {
  if (card.hasBlockColour) card.part(0, card.height, card.width).fill('▀', { fg: colour });
}

export function drawBack(card: Area, kind: keyof typeof BACKS, hasEdge: boolean): void {
  const { pattern, badge, fg, bg } = BACKS[kind];
  const rim = { fg: kind === 'unseen' ? 'purple' : fg, bg } as const;
  card.fill(pattern, rim);
  if (hasEdge) drawEdge(card, bg);
  if (!card.hasBlockColour) return;
  const inside = (card.height >= MIN_BORDERED_HEIGHT ? card.frame(rim) : card.inset(1, 0)).fill(
    ' ',
    { bg },
  );
  const middle = inside.centred(inside.width, 2 - (inside.height % 2));
  for (const y of range(middle.height)) middle.centre(y, badge.slice(0, inside.width), { fg, bg });
}

function writeOn(face: Area, word: string): void {
  const lines = wrap(word, face.width);
  const shown = lines.slice(0, face.height);
  if (lines.length > shown.length) shown.push(shorten(`${shown.pop()!}…`, face.width));
  const block = face.fill(' ', FACE).centred(face.width, shown.length);
  shown.forEach((line, y) => block.centre(y, line, FACE));
}

export function drawFace(card: Area, word: string, hasEdge: boolean): void {
  const hasBorder = card.height >= MIN_BORDERED_HEIGHT && widthOf(word) <= card.width - 2;
  writeOn(hasBorder ? card.frame({ fg: 'wood', bg: 'white' }) : card, word);
  if (hasEdge) drawEdge(card, 'wood');
}

/** Draws the keyboard cursor: an arrow on each side of the card. */
export function drawMark(card: Area, isLit: boolean): void {
  const style = { bold: true, inverse: isLit };
  const sides = card.centred(card.width + 2, 2 - (card.height % 2));
  sides.part(0, 0, 1, sides.height).fill('▶', style);
  sides.part(sides.width - 1, 0, 1, sides.height).fill('◀', style);
  if (card.height >= MIN_BORDERED_HEIGHT) card.frame({ fg: 'yellow', bg: 'plum' }, 'heavy');
}

/** Draws a revealed card, enlarged until its word fits and moved so as not to cover `other`. */
export function drawShown(
  area: Area,
  card: Area,
  word: string,
  colour: ColourName,
  other?: Area,
): Area {
  const width = Math.min(
    area.width,
    Math.max(card.width, Math.min(MAX_REVEALED_WIDTH, widthOf(word))) + 2,
  );
  const height = Math.max(card.height, wrap(word, width - 2).length) + 2;
  const within = (start: number, size: number, room: number): number =>
    Math.max(0, Math.min(start, room - size));
  const x = within(card.left - area.left + ((card.width - width) >> 1), width, area.width);
  let box = area.part(x, within(card.top - area.top - 1, height, area.height), width, height);
  const overlaps = ({ left, top, width: across, height: down }: Area): boolean =>
    box.left < left + across &&
    left < box.left + width &&
    box.top < top + down &&
    top < box.top + height;
  if (other && overlaps(other.inset(1))) {
    const below = other.top - area.top + other.height - 1;
    box = area.part(
      x,
      below + height <= area.height ? below : other.top - area.top - height + 1,
      width,
      height,
    );
  }
  writeOn(box.frame({ fg: colour, bg: 'white' }), word);
  return box;
}
