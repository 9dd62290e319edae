import {
  type Context,
  fill,
  glow,
  oval,
  parsed,
  type Picture,
  scatter,
  star,
  stroke,
  type Tint,
} from './brush.ts';

/** The cave's background colour. */
export const HOLLOW = 'hollow earth 9';
export const SQUARE = 'M-17-17h34v34h-34z';
export const GRAINS = 6;
export const DOOR_FRAMES = 8;

/**
 * The outline of a blob that joins its neighbours. `bare` has a bit for each side with no
 * neighbour, clockwise from the top. Those sides are inset, and made wavy by `ripple`.
 */
export function massOf(bare: number, round: number, ripple: (side: number) => number): string {
  let path = '';
  for (let side = 0; side < 4; side++) {
    const [before, here, after] = [3, 0, 1].map((turn) => (bare >> ((side + turn) % 4)) & 1);
    const at = (along: number, out: number): string =>
      [
        [along, -out],
        [out, along],
        [-along, out],
        [-out, -along],
      ][side]!.join(' ');
    const end = (isBare = 0): number => (isBare ? 15.7 - here! * round : 20);
    const edge = here ? 15.7 : 20;
    const wave = here! * ripple(side);
    path += side === 0 ? 'M' : 'L';
    path += `${at(-end(before), edge)}C${at(-4, edge + Math.min(0, wave))} ${at(4, edge - Math.max(0, wave))} ${at(end(after), edge)}`;
    if (here && after) path += `Q${at(edge, edge)} ${at(edge, edge - round)}`;
  }
  return `${path}z`;
}

/** Fills a blob, lit from above and shaded below. */
export function relief(context: Context, mass: string, token: string): void {
  fill(context, mass, `${token} black 38`);
  context.save();
  context.clip(parsed(mass));
  context.translate(0, -2.2);
  fill(context, mass, `${token} ivory 22`);
  context.clip(parsed(mass));
  context.translate(0, 3.5);
  fill(context, mass, token);
  context.restore();
  context.clip(parsed(mass));
}

/** Earth is darkened so that bricks differ from it in brightness as well as hue. */
function darken(context: Context): void {
  context.globalCompositeOperation = 'source-atop';
  fill(context, SQUARE, 'black transparent 80');
}

/** `frame` is the `bareSides` bitmask plus 16 times the texture variant, below `GRAINS`. */
export const earth: Picture = (context, frame) => {
  let seed = (frame >> 4) * 100;
  const next = (most: number): number => (scatter(seed++) * 2 - 1) * most;
  const mass = massOf(frame % 16, 6, () => next(2.4));
  relief(context, mass, 'earth');
  for (let streak = 0; streak < 3; streak++) {
    const path = `M${next(7) - 5} ${streak * 10 - 10 + next(3)}q5 ${next(2)} ${9 + next(2)} 0`;
    stroke(context, path, streak === 1 ? 'earth orange 11' : 'earth black 9', 2.6);
  }
  // Specks of the same shade share one fill call, since earth is repainted during play.
  const specks: Record<Tint, string> = {};
  const add = (shade: Tint, path: string): void =>
    void (specks[shade] = (specks[shade] ?? '') + path);
  for (let speck = 0; speck < 16; speck++) {
    const [x, y] = [(speck % 4) * 8 - 12 + next(2.6), (speck >> 2) * 8 - 12 + next(2.6)];
    const isPebble = next(1) > 0.68;
    if (isPebble) add('earth black 32', oval(x, y + 0.6, 1.5, 1.1));
    const shade = isPebble ? 'earth ivory 24' : speck % 3 ? 'earth black 24' : 'earth ivory 15';
    add(shade, isPebble ? oval(x, y, 1.5, 1.1) : oval(x, y, 0.7 + next(0.25)));
  }
  for (const [shade, path] of Object.entries(specks)) fill(context, path, shade);
  darken(context);
};

/** `corners` is drawn this much larger than its cell, to cover the edges of the earth around it. */
export const CORNERS_SCALE = 1.25;

/** Earth that rounds off a tunnel's corners. `frame` has a bit for each, from the top right. */
export const corners: Picture = (context, frame) => {
  for (let corner = 0; corner < 4; corner++) {
    if (!(frame & (1 << corner))) continue;
    const isFloor = corner % 3 > 0;
    context.save();
    context.scale((corner < 2 ? 1 : -1) / CORNERS_SCALE, (isFloor ? 1 : -1) / CORNERS_SCALE);
    fill(context, 'M3 15.7Q15.7 15.7 15.7 3L19 4v15H4z', 'earth');
    const rim = isFloor
      ? 'M3 15.7Q15.7 15.7 15.7 3Q15.7 16.8 3 16.8z'
      : 'M3 15.7Q15.7 15.7 15.7 3Q16 17.6 3 17.8z';
    fill(context, rim, isFloor ? 'earth ivory 22' : 'earth black 38');
    context.restore();
  }
  darken(context);
};

/** The distant rock in the background. It is drawn many cells wide, and tiled. */
export const backdrop: Picture = (context) => {
  fill(context, SQUARE, HOLLOW);
  for (let slab = 0; slab < 36; slab++) {
    const [x, y] = [slab % 6, Math.floor(slab / 6)].map(
      (at) => at * 5 - 13.4 + 2 * scatter(slab + at),
    );
    const size = 0.5 + 1.1 * scatter(slab * 7);
    fill(context, oval(x!, y! + 0.12, size, size / 2), 'hollow earth 1');
    fill(context, oval(x!, y!, size, size / 2), 'hollow earth 17');
  }
};

export function bricks(context: Context, token: string, grain: number): void {
  fill(context, SQUARE, `${token} black 72`);
  for (let course = 0; course < 4; course++) {
    for (let x = -16 - (course % 2) * 8; x < 16; x += 16) {
      const [left, top] = [x + 0.6, course * 8 - 15.4];
      const isCut = x === -24 || x === 8;
      const shade = Math.round(scatter((isCut ? 0 : grain * 40 + x) + course) * 4) * 6;
      fill(context, `M${left} ${top}h14.8v6.8h-14.8z`, `${token} ivory ${shade + 6}`);
      fill(context, `M${left} ${top}h14.8v1.2h-14.8z`, 'white transparent 78');
      fill(context, `M${left} ${top + 5.7}h14.8v1.1h-14.8z`, 'black transparent 80');
    }
  }
}

export const wall: Picture = (context, grain) => bricks(context, 'brick', grain);

export const steel: Picture = (context) => {
  fill(context, SQUARE, 'steel black 58');
  fill(context, 'M-15.5-15.5h31l-31 31z', 'steel');
  fill(context, 'M15.5 15.5h-31l31-31z', 'steel black 42');
  fill(context, 'M-14-14h28v28h-28z', 'steel black 22');
  fill(context, 'M-14 3L3-14h7L-14 10z', 'steel black 17');
  for (const x of [-10, 10]) {
    for (const y of [-10, 10]) {
      fill(context, oval(x + 0.3, y + 0.6, 1.8), 'steel black 52');
      fill(context, oval(x, y, 1.5), 'steel white 16');
    }
  }
};

/** A timber doorway. Its gate rises over `DOOR_FRAMES` frames to reveal daylight. */
export const exit: Picture = (context, frame) => {
  fill(context, SQUARE, 'yellow white 30');
  glow(context, 0, 3, 18, 'white');
  fill(context, 'M-13 16v-5q7-5 13-1t13-2v8z', 'green yellow 25');
  context.save();
  context.translate(0, (-26 * frame) / DOOR_FRAMES);
  fill(context, 'M-13-16h26v32h-26z', 'wood-dark');
  stroke(context, 'M-6-16v31M0-16v31M6-16v31', 'wood-deep', 0.9);
  stroke(context, 'M-13-5h26M-13 11h26', 'steel black 45', 2.2);
  fill(context, 'M0-3l5 6-5 6-5-6z', 'brass', 'wood-deep');
  fill(context, 'M0 0l2.4 3L0 6l-2.4-3z', 'wood-deep');
  context.restore();
  fill(context, 'M-16-12h4.5v28H-16zM16-12h-4.5v28H16z', 'wood', 'wood-deep');
  fill(context, 'M-15.5-15.5h31v5h-31z', 'wood-light', 'wood-deep');
  if (frame === DOOR_FRAMES) fill(context, star(5, -3, 3.5), 'white');
};
