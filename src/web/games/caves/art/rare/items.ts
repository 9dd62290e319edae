import { fill, glow, oval, type Picture, stroke } from '../brush.ts';
import { SQUARE } from '../ground.ts';
import { diamond } from '../things.ts';
import { glintFrame, type Look } from '../tiles.ts';
import {
  box,
  CYCLE,
  cycleFrame,
  DARK_IRON,
  INK,
  IRON,
  layered,
  line,
  mirrored,
  ownCycleFrame,
  placed,
  wave,
} from './shapes.ts';

const CLOTH = 'brass ivory 45';
/** Each key has the colour and the shape that its door bears. */
const LOCKS = [
  ['red', oval(0, 0, 5.5)],
  ['green', 'M-5-5h10v10h-10z'],
  ['blue cyan 40', 'M0-6.5l6.5 11h-13z'],
] as const;

/** A rag doll with button eyes, and a pin in its heart. */
const doll: Picture = (context, frame) => {
  context.rotate(0.05 * wave(frame));
  line(context, 'M-10 3L0 1l10 2M-5 12.5L0 5l5 7.5', CLOTH, 4.2);
  fill(context, oval(0, 4.5, 5, 6), CLOTH);
  stroke(context, 'M-3-13l-2-2M0-13v-2.5M3-13l2-2', 'red', 1.6);
  fill(context, oval(0, -6.5, 7.5, 6.5), CLOTH, INK);
  mirrored(context, () => stroke(context, 'M1.8-9.3l3 3m0-3l-3 3', INK, 1.3));
  stroke(context, 'M-3-3h6M-1.5-4v2M1.5-4v2', 'red black 45', 0.9);
  fill(context, 'M0 8.5C-7 3-1 1 0 4C1 1 7 3 0 8.5', 'red');
  stroke(context, 'M1 5L12-4', 'white', 1);
  fill(context, oval(12.4, -4.4, 2), 'raspberry', INK);
};

const brokenDoll: Picture = (context) =>
  placed(context, { y: 3, scale: 0.85, turn: 1.4 }, () => doll(context, 0));

const gravestone: Picture = (context) => {
  fill(context, 'M-10 13V-4a10 10 0 0 1 20 0v17z', IRON, INK);
  stroke(context, 'M0-8V6M-5-3h10', 'stone black 65', 2.6);
  fill(context, box(-14, 11, 28, 4.5, 1), 'stone black 30', INK);
};

const trappedDiamond = layered(diamond, (context) =>
  line(context, 'M-13.5-13.5h27v27h-27zM-5-13v26M5-13v26', IRON, 1.8),
);

const blade: Picture = (context) => line(context, 'M0-3V13M0 12.5h5.5M0 7.5h4', 'brass', 2.6);

export const key: Picture = (context, frame) => {
  const [tint, shape] = LOCKS[frame]!;
  context.rotate(-0.6);
  blade(context, 0);
  placed(context, { y: -7 }, () => line(context, shape, tint, 3.4));
};

const diamondKey: Picture = (context, frame) => {
  context.rotate(-0.6);
  blade(context, 0);
  placed(context, { y: -6, scale: 0.62 }, () => diamond(context, frame));
};

const door: Picture = (context, frame) => {
  const [tint, shape] = LOCKS[frame]!;
  fill(context, SQUARE, DARK_IRON);
  fill(context, 'M-13 16V-5q0-9 13-9t13 9v21z', tint, INK);
  stroke(context, 'M-6-12v28M6-12v28M-13 11h26', 'black transparent 65', 1.1);
  placed(context, { scale: 1.3 }, () => fill(context, shape, 'ivory', INK));
  fill(context, `${oval(0, -0.5, 2)}M-.8 0h1.6l1 4.5h-3.6z`, INK);
};

const clock: Picture = (context, frame) => {
  mirrored(context, () => {
    line(context, 'M6 10l3 4', 'brass', 1.8);
    fill(context, oval(8, -9.5, 4.6), 'brass', INK);
  });
  fill(context, oval(0, 1, 11.5), 'red', INK);
  fill(context, oval(0, 1, 8.8), 'white');
  stroke(context, 'M0 1l3.5 2.5', INK, 1.8);
  placed(context, { y: 1, turn: (2 * Math.PI * frame) / CYCLE }, () =>
    stroke(context, 'M0 0v-7', INK, 1.4),
  );
};

const sweet: Picture = (context) => {
  context.rotate(-0.5);
  mirrored(context, () => fill(context, 'M6 0l9-6q-2 6 0 12z', 'pink white 30', INK));
  fill(context, oval(0, 0, 8.6, 7.4), 'raspberry', INK);
  stroke(context, 'M-3-6q-3 6-1 11M3.5-6q-3 6-1 12', 'white', 2.2);
};

const skeleton: Picture = (context) => {
  mirrored(context, () => {
    line(context, 'M-11 4L11 12', 'ivory', 2.4);
    fill(
      context,
      oval(12, 11, 1.8) + oval(11, 13.5, 1.8) + oval(12, 5, 1.8) + oval(11, 2.5, 1.8),
      'ivory',
    );
  });
  fill(context, 'M-5 6V2C-13-2-10-14 0-14S13-2 5 2v4z', 'ivory', INK);
  mirrored(context, () => fill(context, oval(3.8, -5, 2.5, 2.8), INK));
  stroke(context, 'M0-1.5v.8M-1.8 3v3M1.8 3v3', INK, 1.1);
};

export const pot: Picture = (context, frame) => {
  mirrored(context, () => line(context, 'M7 11l2 3.5', IRON, 2));
  fill(context, 'M-11-4C-18 17 18 17 11-4z', DARK_IRON, IRON);
  fill(context, oval(0, -4, 12.5, 3.4), 'green yellow 25', IRON);
  stroke(context, 'M-9 3q0 4 4 6', 'white transparent 55', 1.5);
  [-5, 1, 6].forEach((x, index) => {
    const risen = ((frame + index * 3) % CYCLE) / CYCLE;
    fill(context, oval(x, -6 - 8 * risen, 2.4 - 1.6 * risen), 'green yellow 45');
  });
};

function glowing(picture: Picture, tint: string): Picture {
  return layered((context) => glow(context, 0, 0, 16, `${tint} transparent 68`), picture);
}

export const ITEMS = {
  doll: { picture: doll, dot: CLOTH, frame: ownCycleFrame },
  'broken-doll': { picture: brokenDoll, dot: CLOTH },
  gravestone: { picture: gravestone, dot: IRON },
  'trapped-diamond': { picture: trappedDiamond, dot: 'cyan black 35', frame: glintFrame },
  'diamond-key': { picture: diamondKey, dot: 'brass', frame: glintFrame },
  key: { picture: glowing(key, 'yellow'), dot: 'brass' },
  door: { picture: door, dot: 'ivory', layer: 'terrain' },
  clock: { picture: clock, dot: 'white red 30', frame: cycleFrame },
  sweet: { picture: glowing(sweet, 'pink'), dot: 'pink' },
  skeleton: { picture: skeleton, dot: 'ivory' },
  pot: { picture: pot, dot: 'green', frame: cycleFrame },
} satisfies Record<string, Look>;
