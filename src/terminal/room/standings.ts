import type { Row } from '../../play/room/standings.ts';
import type { Area } from '../canvas.ts';
import { type ColourName, GREY } from '../colours.ts';
import { shorten, widthOf } from '../text.ts';

const COLUMN_WIDTH = { least: 26, most: 48 };
const GAP = 3;
const RANK_WIDTH = 5;
const STEPS = 3;
const STEP_WIDTH = 22;
const PODIUM_HEIGHT = 7;

export function labelOf({ name, tag }: Row): string {
  return tag ? `${name} (${tag})` : name;
}

/** Draws as many rows as fit, in columns. The viewer's own is always among them. */
export function drawStandings(area: Area, accent: ColourName, rows: readonly Row[]): void {
  const most = Math.max(1, Math.floor((area.width + GAP) / (COLUMN_WIDTH.least + GAP)));
  const columns = Math.max(1, Math.min(most, Math.ceil(rows.length / area.height)));
  const width = Math.min(COLUMN_WIDTH.most, Math.floor((area.width + GAP) / columns) - GAP);
  const shown = rows.slice(0, columns * area.height);
  const own = rows.find(({ isOwn }) => isOwn);
  if (own && !shown.includes(own)) shown.splice(-1, 1, own);
  const height = Math.ceil(shown.length / columns);
  const block = area.centred(columns * (width + GAP) - GAP, height);
  shown.forEach((row, index) => {
    const line = block.part(Math.floor(index / height) * (width + GAP), index % height, width);
    const style = row.isOwn ? { fg: accent, bold: true } : row.isHere ? {} : GREY;
    line.put(0, 0, `${row.isOwn ? '▸' : ' '}${String(row.rank ?? '-').padStart(3)}`, style);
    line.put(
      RANK_WIDTH,
      0,
      shorten(labelOf(row), width - RANK_WIDTH - widthOf(row.score) - 1),
      style,
    );
    line.put(width - widthOf(row.score), 0, row.score, style);
  });
}

export function drawPodium(area: Area, accent: ColourName, all: readonly Row[]): void {
  const rows = all.filter(({ rank }) => rank !== undefined);
  if (area.height < PODIUM_HEIGHT + 3) return drawStandings(area, accent, rows);
  const rest = rows.slice(STEPS);
  const height = Math.min(area.height, PODIUM_HEIGHT + (rest.length && rest.length + 1));
  const block = area.centred(area.width, height);
  const stepWidth = Math.min(STEP_WIDTH, Math.floor(area.width / STEPS));
  const podium = block.part(
    (area.width - STEPS * stepWidth) >> 1,
    0,
    STEPS * stepWidth,
    PODIUM_HEIGHT,
  );
  rows.slice(0, STEPS).forEach((row, index) => {
    const top = Math.min(STEPS, row.rank!) - 1;
    const step = podium.part([1, 0, 2][index]! * stepWidth, top, stepWidth, PODIUM_HEIGHT - top);
    const style = row.rank === 1 ? { fg: 'yellow' as const, bold: true } : { bold: true };
    step.centre(0, shorten(labelOf(row), stepWidth - 1), style);
    const inside = step.part(0, 1, stepWidth, step.height - 1).frame(row.rank === 1 ? style : GREY);
    inside.centre(0, String(row.rank), style);
    inside.centre(1, shorten(row.score, inside.width));
  });
  drawStandings(
    block.part(0, PODIUM_HEIGHT + 1, area.width, height - PODIUM_HEIGHT - 1),
    accent,
    rest,
  );
}
