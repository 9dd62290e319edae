import type { Point } from '../../../engine/grid.ts';
import { BALL_RADIUS, HOLE_RADIUS, RED, type Table } from '../../../games/rex/tables.ts';
import type { Area } from '../../canvas.ts';
import type { Style } from '../../colours.ts';
import { drawLines, stepsAlong } from './dots.ts';
import { Picture } from './picture.ts';
import type { TableProjection } from './projection.ts';
import type { Scene } from './scene.ts';

/** The red ball has a ring, so that it differs from the whites by more than its colour. */
const BALLS = {
  red: { plain: '(@)', style: { fg: 'white', bg: 'red', bold: true } },
  white: { plain: '( )', style: { fg: 'black', bg: 'white', bold: true } },
} as const;
/** Minimum radii in pixels: for a hole to fit its number, and for a ball to look round anywhere. */
const MIN_HOLE_RADIUS = 2.2;
const MIN_ROUND_RADIUS = 2;
/** The mushroom from the side: `c` is the cap, `s` its spot and stem. */
const MUSHROOM = [' csc ', 'ccccc', '  s  ', '  s  '];
/** A cue's character by its slope, in eighths of a turn from the horizontal. */
const SLOPES = '─\\│/';

function middleOf(area: Area, place: Area): Point {
  return { x: place.left - area.left + place.width / 2, y: 2 * (place.top - area.top) + 1 };
}

/** Draws the mushroom upright on its spot, or upside down where it fell. */
function paintMushroom(picture: Picture, home: Point, fallen: Point | undefined): void {
  const { x, y } = fallen ?? home;
  (fallen ? MUSHROOM.toReversed() : MUSHROOM).forEach((row, down) => {
    row.split('').forEach((part, across) => {
      const paint = part === 'c' ? 'orange' : 'white';
      if (part !== ' ') picture.dab(Math.floor(x) + across - 2, Math.floor(y) + down - 2, paint);
    });
  });
}

/** Draws the table with half-block characters. */
function paint(
  area: Area,
  lens: TableProjection,
  table: Table,
  { balls, fallen, cue, lines }: Scene,
): void {
  const { cloth, rail, scale } = lens;
  const picture = new Picture(area);
  const [width, height] = [cloth.width + 2 * rail, cloth.height + 2 * rail];
  picture.box({ x: cloth.x - rail, y: cloth.y - rail, width, height }, 'earth');
  picture.box(cloth, 'felt');
  // Text can only sit on whole characters, so each hole is centred on its number.
  const holes = table.holes.map((hole) => {
    const label = String(hole.value);
    const place = lens.placeOf(area, hole, label.length);
    picture.disc(
      middleOf(area, place),
      Math.max(MIN_HOLE_RADIUS, HOLE_RADIUS * scale + 0.2),
      'black',
    );
    return { label, place, middle: middleOf(area, place) };
  });

  paintMushroom(picture, lens.project(table.mushroom), fallen && lens.project(fallen));
  for (const { index, sunk, ...at } of balls) {
    const { x, y } = lens.project(at);
    const isSmall = BALL_RADIUS * scale < MIN_ROUND_RADIUS;
    const centre = isSmall ? { x: Math.floor(x) + 0.5, y: Math.floor(y) + 0.5 } : { x, y };
    const radius = Math.max(1.45, BALL_RADIUS * scale) * (1 - sunk / 2);
    picture.disc(centre, radius, BALLS[index === RED ? 'red' : 'white'].style.bg, 1 - sunk * sunk);
  }
  if (cue) {
    picture.stroke(
      lens.project(cue.tip),
      lens.project(cue.butt),
      Math.max(0.55, 3.5 * scale),
      'wood',
    );
  }
  picture.show();

  drawLines(
    area,
    lens,
    lines,
    (x, row) => picture.at(x, 2 * row) === 'felt' && picture.at(x, 2 * row + 1) === 'felt',
  );
  const isCovered = (middle: Point): boolean =>
    balls.some((ball) => {
      const { x, y } = lens.project(ball);
      return Math.hypot(x - middle.x, y - middle.y) < BALL_RADIUS * scale + 0.5;
    });
  for (const { label, place, middle } of holes) {
    if (!isCovered(middle)) place.put(0, 0, label, { fg: 'wood', bg: 'black' });
  }
  const red = balls.find(({ index, sunk }) => index === RED && sunk === 0);
  if (red) lens.placeOf(area, red, 1).put(0, 0, 'o', BALLS.red.style);
}

/** Draws the table as text, for a terminal without colour or block characters. */
function drawAsText(
  area: Area,
  lens: TableProjection,
  table: Table,
  { balls, fallen, cue, lines }: Scene,
): void {
  const { x, y, width, height } = lens.cloth;
  const top = Math.max(0, Math.round(y / 2) - 1);
  const frame = area.part(
    x - 1,
    top,
    width + 2,
    Math.min(area.height, Math.ceil((y + height) / 2) + 1) - top,
  );
  const cloth = frame.frame({ fg: 'wood', bg: 'earth' }, 'double').fill(' ', { bg: 'felt' });
  const put = (at: Point, text: string, style: Style): void => {
    const place = lens.placeOf(area, at, text.length);
    place.part(0, Math.max(0, cloth.top - place.top), text.length).put(0, 0, text, style);
  };
  const isOnCloth = (column: number, row: number): boolean =>
    cloth.holds({ x: area.left + column, y: area.top + row });
  drawLines(area, lens, lines, isOnCloth);
  if (cue) {
    const [tip, butt] = [lens.project(cue.tip), lens.project(cue.butt)];
    const slope = SLOPES.at(
      Math.round((4 * Math.atan2(butt.y - tip.y, butt.x - tip.x)) / Math.PI) % 4,
    )!;
    for (const step of stepsAlong([tip, butt], 1)) {
      const [column, row] = [Math.floor(step.x), Math.floor(step.y / 2)];
      area.put(column, row, slope, {
        fg: 'ochre',
        bg: isOnCloth(column, row) ? 'felt' : undefined,
        bold: true,
      });
    }
  }
  for (const hole of table.holes) put(hole, `[${hole.value}]`, { fg: 'wood', bg: 'black' });
  put(fallen ?? table.mushroom, fallen ? '-|)' : '/T\\', { fg: 'white', bg: 'orange', bold: true });
  for (const { index, ...at } of balls) {
    const { plain, style } = BALLS[index === RED ? 'red' : 'white'];
    put(at, plain, { ...style, inverse: !area.hasColour });
  }
}

export function drawTable(area: Area, lens: TableProjection, table: Table, scene: Scene): void {
  (area.hasBlockColour ? paint : drawAsText)(area, lens, table, scene);
  for (const { at, points } of scene.scored) {
    const text = `+${points}`;
    const place = lens.placeOf(area, at, text.length);
    place.part(0, -1, text.length).put(0, 0, text, { fg: 'black', bg: 'yellow', bold: true });
  }
}
