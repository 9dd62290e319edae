// What the miner carries and uses, and the miner with each of them.
import { variantOf } from '../../../../../games/caves/elements.ts';
import { fill, glow, oval, type Picture, star, stroke } from '../brush.ts';
import { type Look, miner, wingFrame } from '../tiles.ts';
import { pot } from './items.ts';
import {
  box,
  CYCLE,
  DARK_IRON,
  INK,
  IRON,
  layered,
  line,
  mirrored,
  placed,
  wave,
} from './shapes.ts';

const FUSE_STAGES = 7;

/** Frame 0 is unlit. After that, each stage of the fuse has two frames, in which its spark flickers. */
const bomb: Picture = (context, frame) => {
  const burnt = frame && ((frame - 1) >> 1) / FUSE_STAGES;
  const [x, y] = [12 - 7 * burnt, -13 + 5 * burnt];
  if (frame > 0) glow(context, 0, 2, 16, 'red transparent 30');
  stroke(context, `M4-7Q5 ${y} ${x} ${y}`, 'ivory', 1.6);
  placed(context, { x: 3, y: -6.5, turn: 0.45 }, () =>
    fill(context, box(-3, -2, 6, 5, 1), 'brass', INK),
  );
  fill(
    context,
    oval(-1, 4, 10.5),
    frame ? `black red ${Math.round(15 + 70 * burnt)}` : DARK_IRON,
    IRON,
  );
  stroke(context, 'M-8 2q1-4 5-5', 'white transparent 25', 2);
  if (frame > 0) fill(context, star(x, y + 1, 4 + 2 * (frame % 2)), 'yellow white 45');
};

const missile: Picture = (context) => {
  fill(context, 'M-3 0l-5 8h16L3 0z', 'red', INK);
  fill(context, 'M0-15Q7-7 4 6h-8Q-7-7 0-15', 'white', INK);
  fill(context, 'M0-15q3 3.5 4 7.5h-8q1-4 4-7.5', 'red');
};

const rocket: Picture = (context, frame) => {
  fill(context, `M-4 6Q0 ${21 + 4 * (frame % 2)} 4 6z`, 'yellow', 'orange');
  missile(context, 0);
};

const launcher: Picture = (context) => {
  context.rotate(-0.35);
  placed(context, { x: 6, scale: 0.65, turn: Math.PI / 2 }, () => missile(context, 0));
  line(context, 'M-5 3v6M2 3v3', IRON, 2.6);
  fill(context, box(-14, -4, 21, 8, 1.5), 'green black 25', INK);
  stroke(context, 'M-11-3.5v7M4-3.5v7', 'yellow', 1.6);
};

const hammer: Picture = (context) => {
  line(context, 'M0 4V14', 'stone white 50', 2.2);
  line(context, 'M-10-11h20', IRON, 3);
  fill(context, 'M-5.5-13.5h11V0L3 5h-6l-2.5-5z', 'orange', INK);
  stroke(context, 'M-3-6h6M-3-2.5h6', 'orange black 55', 1.3);
};

const workingHammer: Picture = (context, frame) => {
  placed(context, { y: 1.5 * (frame % 2) }, () => hammer(context, 0));
  mirrored(context, () =>
    fill(context, star(6 + (frame % 3) * 2, 13 - (frame % 3) * 2, 3), 'yellow'),
  );
};

/** The miner with something in his hands. `carried` gets the beat for its frame. */
function carrying(carried: Picture): Look {
  return { picture: layered(miner, carried), dot: 'yellow', carried };
}

export const TOOLS = {
  bomb: { picture: bomb, dot: IRON },
  'lit-bomb': {
    picture: bomb,
    dot: 'red',
    frame: ({ beat }, element) => 1 + 2 * variantOf(element) + (beat % 2),
  },
  launcher: { picture: launcher, dot: 'green' },
  rocket: { picture: rocket, dot: 'white', frame: wingFrame },
  hammer: { picture: hammer, dot: 'orange' },
  'working-hammer': { picture: workingHammer, dot: 'orange', frame: wingFrame },
  'player-with-bomb': carrying((context) =>
    placed(context, { x: 9, y: 5, scale: 0.6 }, () => bomb(context, 0)),
  ),
  'player-with-rocket': carrying((context) =>
    placed(context, { x: 3, y: 5, scale: 0.8, turn: 0.25 }, () => launcher(context, 0)),
  ),
  'stirring-player': carrying((context, beat) => {
    const step = (beat >> 1) % CYCLE;
    line(context, `M6-1L${5 + 4 * wave(step)} 8`, 'brass', 1.6);
    placed(context, { x: 4, y: 8, scale: 0.65 }, () => pot(context, step));
  }),
  'hammering-player': carrying((context, beat) =>
    line(context, `M3 4L15 ${(beat % 2) - 5}`, 'red', 2.6),
  ),
} satisfies Record<string, Look>;
