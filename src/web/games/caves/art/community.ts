import type { PictureName } from '../../../../games/caves/elements.ts';
import { fill, glow, oval, type Picture, scatter, star, stroke } from './brush.ts';
import { bricks, massOf, relief, steel } from './ground.ts';
import { WING_FRAMES } from './things.ts';
import { type CLASSIC_LOOKS, LOOKS, type Looks, OOZE_FRAMES } from './tiles.ts';

function wave(frame: number, frames: number, lead = 0): number {
  return Math.sin((2 * Math.PI * frame) / frames + lead);
}

/** A beetle with a burning tail, heading up. */
const firefly: Picture = (context, frame) => {
  const beat = wave(frame, WING_FRAMES);
  glow(context, 0, 3, 13, 'orange transparent 25');
  fill(context, oval(0, 6, 7, 8.4), 'yellow', 'orange');
  fill(context, oval(0, 8, 3.6 + beat * 0.6, 4.4 + beat * 0.6), 'white');
  for (const side of [-1, 1]) {
    context.save();
    context.scale(side, 1);
    stroke(context, 'M2-11q1-4 5-4', 'orange ivory 40', 1);
    context.translate(1, -5);
    context.rotate(-0.55 - beat * 0.22);
    fill(context, 'M0 0q9 2 4 14Q-3 10 0 0', 'red orange 35', 'red black 62');
    context.restore();
  }
  fill(context, oval(0, -7.4, 5.4, 4.6), 'red black 35', 'red black 70');
  fill(context, oval(-2.6, -8, 2.1) + oval(2.6, -8, 2.1), 'white');
  fill(context, oval(-2.4, -8.8, 1) + oval(2.4, -8.8, 1), 'black');
};

/** `frame` is the `bareSides` bitmask plus 16 times the animation step, below `OOZE_FRAMES`. */
const amoeba: Picture = (context, frame) => {
  const beat = frame >> 4;
  const mass = massOf(frame % 16, 11, (side) => 2.6 * wave(beat, OOZE_FRAMES, side * 2));
  relief(context, mass, 'green');
  [-8, 7, -5, 9].forEach((x, index) => {
    const y = index * 6 - 9 + wave(beat, OOZE_FRAMES, index * 2);
    const size = 2.4 + 2 * scatter(index) + 0.7 * wave(beat, OOZE_FRAMES, index);
    fill(context, oval(x, y, size), 'green yellow 45', 'green black 18');
    fill(context, oval(x + 0.5, y + 0.4, size / 3), 'green black 35');
  });
};

const slime: Picture = (context, frame) => {
  const [one, other] = [0, 2.4].map((lead) => 3 * wave(frame, OOZE_FRAMES, lead));
  const drips = `V5q-3 0-4 3c-1 ${6 + one!}-6 ${6 + one!}-7 0q-3-6-8 0c-1 ${7 + other!}-7 ${7 + other!}-8 0q-1-3-7-3z`;
  fill(context, `M-17-14q8 ${one! / 1.5} 17 0t17 0${drips}`, 'teal', 'teal black 45');
  stroke(context, `M-17-12q8 ${one! / 1.5} 17 0t17 0`, 'teal white 45', 1.6);
  fill(context, oval(-7, -3 + other! / 2, 2.2) + oval(7, -2 - one! / 2, 1.5), 'teal white 35');
};

/** Frame 0 is dormant and frame 1 is spent. The next `OOZE_FRAMES` frames are active. */
const magicWall: Picture = (context, frame) => {
  bricks(context, frame === 1 ? 'steel' : 'purple', 0);
  if (frame < 2) return fill(context, star(0, 0, 8), frame ? 'black' : 'pink white 40');
  glow(context, 0, 0, 16, 'pink transparent 30');
  context.rotate((Math.PI / 2) * (frame / OOZE_FRAMES));
  fill(context, star(0, 0, 12) + star(9, 9, 3.5) + star(-9, -9, 3.5), 'white');
};

function growingWall(arrows: string): Picture {
  return (context) => {
    bricks(context, 'orange', 0);
    stroke(context, arrows, 'brick black 62', 4.4);
    stroke(context, arrows, 'ivory', 2);
  };
}

const SIDEWAYS = 'M-7-4l-4 4 4 4M7-4l4 4-4 4';
const UPRIGHT = 'M-4-7l4-4 4 4M-4 7l4 4 4-4';
const wideningWall = growingWall(SIDEWAYS);
const risingWall = growingWall(UPRIGHT);
const spreadingWall = growingWall(SIDEWAYS + UPRIGHT);

/** How a hidden exit looks in the editor. In play it looks like steel. */
const hiddenExit: Picture = (context) => {
  steel(context, 0);
  context.setLineDash([2, 3.4]);
  stroke(context, 'M-6.5 12V-2a6.5 6.5 0 0 1 13 0v14z', 'yellow', 1.8);
};

Object.assign(LOOKS, {
  'hidden-exit': [hiddenExit, 'steel black 22'],
  firefly: [firefly, 'orange'],
  amoeba: [amoeba, 'green'],
  'magic-wall': [magicWall, 'pink'],
  slime: [slime, 'teal'],
  'widening-wall': [wideningWall, 'brick orange 60'],
  'rising-wall': [risingWall, 'brick orange 60'],
  'spreading-wall': [spreadingWall, 'brick orange 60'],
} satisfies Looks<Exclude<PictureName, keyof typeof CLASSIC_LOOKS>>);
