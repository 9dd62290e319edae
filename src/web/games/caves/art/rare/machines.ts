import { variantOf } from '../../../../../games/caves/elements.ts';
import type { Gear } from '../../../../../games/caves/world.ts';
import { fill, glow, oval, type Picture, stroke } from '../brush.ts';
import { SQUARE } from '../ground.ts';
import type { Look } from '../tiles.ts';
import {
  box,
  CYCLE,
  cycleFrame,
  DARK_IRON,
  INK,
  IRON,
  line,
  mirrored,
  placed,
  wave,
} from './shapes.ts';

const casing: Picture = (context) => {
  fill(context, SQUARE, INK);
  fill(context, box(-14.5, -14.5, 29, 29, 3), DARK_IRON, IRON);
};

const teleporter: Picture = (context, frame) => {
  casing(context, 0);
  fill(context, oval(0, 0, 12.5), 'purple black 35', 'pink');
  glow(context, 0, 0, 11, 'pink');
  for (let arm = 0; arm < 3; arm++) {
    const turn = ((arm + frame / CYCLE) * 2 * Math.PI) / 3;
    placed(context, { turn }, () => stroke(context, 'M0 0q5-1 5 4t-7 6.5', 'white', 1.6));
  }
};

/** A funnel, in which one thing goes in and two come out. */
const replicator: Picture = (context, frame) => {
  casing(context, 0);
  fill(context, 'M-12-12h24L5-1l7 13h-24l7-13z', 'teal', INK);
  fill(context, oval(0, -7, 3.2), 'white');
  mirrored(context, () => fill(context, oval(4.2, 7 + wave(frame), 3.2), 'white'));
};

/** The frames of the first cycle run to the left, and those of the second to the right. */
const belt: Picture = (context, frame) => {
  if (frame >= CYCLE) context.scale(-1, 1);
  fill(context, SQUARE, DARK_IRON);
  for (const side of [-1, 1]) {
    fill(context, `M-17 ${side * 13 - 3}h34v6h-34z`, IRON);
    const treads = [-24, -16, -8, 0, 8, 16].map(
      (x) => `M${x + side * (frame % CYCLE)} ${side * 13 - 2}v4`,
    );
    stroke(context, treads.join(''), INK, 2);
  }
  stroke(context, 'M-3-5l-6 5 6 5M8-5L2 0l6 5', 'yellow', 2.8);
};

/** A lever under the sign of what it works. The frame is its place, from 0 to `places - 1`. */
function lever(sign: string, placeIn: (gear: Gear) => number | boolean, places = 2): Look {
  return {
    picture(context, frame) {
      casing(context, 0);
      placed(context, { y: -6.5 }, () => stroke(context, sign, 'yellow', 1.9));
      const tilt = (2 * Math.min(frame, places - 1)) / (places - 1) - 1;
      line(context, `M0 12L${8 * tilt} 5.5`, 'ivory', 2.2);
      fill(context, oval(8 * tilt, 5.5, 3.2), frame ? 'green' : 'red', INK);
      fill(context, 'M-5 14a5 4.5 0 0 1 10 0z', IRON, INK);
    },
    dot: 'teal',
    layer: 'block',
    frame: ({ view }) => (view?.gear ? Number(placeIn(view.gear)) : 0),
  };
}

export const MACHINES = {
  teleporter: { picture: teleporter, dot: 'purple pink 40', layer: 'block', frame: cycleFrame },
  replicator: {
    picture: replicator,
    dot: 'teal',
    layer: 'block',
    frame: (setting) => (setting.view?.gear?.replicatorsRun ? cycleFrame(setting) : 0),
  },
  belt: {
    picture: belt,
    dot: IRON,
    layer: 'block',
    frame({ view, beat }, element) {
      const { beltsRun, beltsReversed = false } = view?.gear ?? {};
      return CYCLE * (variantOf(element) ^ Number(beltsReversed)) + (beltsRun ? beat % CYCLE : 0);
    },
  },
  'fly-switch': lever('M-7-4L7 4v-8L-7 4z', (gear) => gear.fliesReversed),
  'wall-switch': lever('M-9-4H9v8H-9zM-9 0H9M0-4v4M-4 0v4M4 0v4', (gear) => gear.wallsTurned),
  'biter-switch': lever('M-9-4l3 7 3-7 3 7 3-7 3 7 3-7z', (gear) => gear.biterDelay, 4),
  'replicator-switch': lever(oval(-5, 0, 3.4) + oval(5, 0, 3.4), (gear) => gear.replicatorsRun),
  'belt-switch': lever(`${box(-10, -4, 20, 8, 4)}M-6 0h.1M0 0h.1M6 0h.1`, (gear) => gear.beltsRun),
  'belt-reverser': lever('M-9 0H9M-5-4l-4 4 4 4M5-4l4 4-4 4', (gear) => gear.beltsReversed),
  'gravity-switch': lever('M0-5V4M-4 0l4 4 4-4M-8-4v4M8-4v4', (gear) => gear.gravityIsReady),
} satisfies Record<string, Look>;
