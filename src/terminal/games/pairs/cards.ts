import { range } from '../../../engine/grid.ts';
import type { Area } from '../../canvas.ts';
import type { ColourName, Style } from '../../colours.ts';
import { shorten, widthOf, wrap } from '../../text.ts';

const WIDEST_SHOWN = 30;
const FACE: Style = { fg: 'black', bg: 'white', bold: true };
/** A card of this many rows has a rim. */
const TALL = 3;

/** Each has signs of its own, so that no colour is needed. */
const BACKS = {
  unseen: { pattern: '▒', badge: '◇◆◇', fg: 'pink', bg: 'plum' },
  seen: { pattern: '·', badge: '···', fg: 'stone', bg: 'steel' },
  marked: { pattern: '▓', badge: '◆◆◆', fg: 'yellow', bg: 'orange' },
  shuffled: { pattern: '≈', badge: '≈≈≈', fg: 'white', bg: 'purple' },
} satisfies Record<string, { pattern: string; badge: string; fg: ColourName; bg: ColourName }>;

/** Half of the row between two cards, as the upper one's edge. */
function drawEdge(card: Area, colour: ColourName): void {
  if (card.isRich) card.part(0, card.height, card.width).fill('▀', { fg: colour });
}

export function drawBack(card: Area, kind: keyof typeof BACKS, hasEdge: boolean): void {
  const { pattern, badge, fg, bg } = BACKS[kind];
  const rim = { fg: kind === 'unseen' ? 'purple' : fg, bg } as const;
  card.fill(pattern, rim);
  if (hasEdge) drawEdge(card, bg);
  if (!card.isRich) return;
  const inside = (card.height >= TALL ? card.frame(rim) : card.inset(1, 0)).fill(' ', { bg });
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
  const hasRim = card.height >= TALL && widthOf(word) <= card.width - 2;
  writeOn(hasRim ? card.frame({ fg: 'wood', bg: 'white' }) : card, word);
  if (hasEdge) drawEdge(card, 'wood');
}

/** Arrows on either side of the card that the keys are at. */
export function drawMark(card: Area, isLit: boolean): void {
  const style = { bold: true, inverse: isLit };
  const sides = card.centred(card.width + 2, 2 - (card.height % 2));
  sides.part(0, 0, 1, sides.height).fill('▶', style);
  sides.part(sides.width - 1, 0, 1, sides.height).fill('◀', style);
  if (card.height >= TALL) card.frame({ fg: 'yellow', bg: 'plum' }, 'heavy');
}

/** A shown card grows round its place until its word fits, and keeps clear of the other. */
export function drawShown(
  controller: Area,
  card: Area,
  word: string,
  colour: ColourName,
  other?: Area,
): Area {
  const width = Math.min(
    controller.width,
    Math.max(card.width, Math.min(WIDEST_SHOWN, widthOf(word))) + 2,
  );
  const height = Math.max(card.height, wrap(word, width - 2).length) + 2;
  const within = (start: number, size: number, room: number): number =>
    Math.max(0, Math.min(start, room - size));
  const x = within(
    card.left - controller.left + ((card.width - width) >> 1),
    width,
    controller.width,
  );
  let box = controller.part(
    x,
    within(card.top - controller.top - 1, height, controller.height),
    width,
    height,
  );
  const hides = ({ left, top, width: across, height: down }: Area): boolean =>
    box.left < left + across &&
    left < box.left + width &&
    box.top < top + down &&
    top < box.top + height;
  if (other && hides(other.inset(1))) {
    const below = other.top - controller.top + other.height - 1;
    box = controller.part(
      x,
      below + height <= controller.height ? below : other.top - controller.top - height + 1,
      width,
      height,
    );
  }
  writeOn(box.frame({ fg: colour, bg: 'white' }), word);
  return box;
}
