// Whatever has a heading is drawn heading up.
import { fill, glow, oval, type Picture, stroke } from '../brush.ts';
import { WING_FRAMES } from '../things.ts';
import { type Look, miner, wingFrame } from '../tiles.ts';
import {
  cycleFrame,
  eyes,
  glue,
  INK,
  layered,
  line,
  mirrored,
  ownCycleFrame,
  placed,
  wave,
} from './shapes.ts';

const flap = (frame: number): number => wave(frame, 0, WING_FRAMES);

/** A beetle with a burning tail. */
const firefly: Picture = (context, frame) => {
  const beat = flap(frame);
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

/** A wasp. */
const otherFirefly: Picture = (context, frame) => {
  mirrored(context, () =>
    placed(context, { x: 2, y: -3, turn: -0.3 + 0.3 * flap(frame) }, () =>
      fill(context, oval(7, 0, 6.5, 3.4), 'white transparent 25', 'cyan black 45'),
    ),
  );
  fill(context, 'M0-4C9-3 8 8 0 15.5C-8 8-9-3 0-4', 'yellow', INK);
  stroke(context, 'M-5.5 2h11M-4 7h8', INK, 2.4);
  mirrored(context, () => stroke(context, 'M2-11q1-4 4-4', 'yellow', 1));
  fill(context, oval(0, -7.5, 5.4, 4.6), 'orange black 25', INK);
  eyes(context, -8, 2.6, 2.1);
};

/** Draws wings that beat, and a body with a face. */
function moth(wings: Picture, body: string): Picture {
  return (context, frame) => {
    mirrored(context, () => {
      context.scale(0.88 + 0.14 * flap(frame), 1);
      wings(context, frame);
    });
    fill(context, oval(0, 3, 3.2, 9), body, INK);
    mirrored(context, () => stroke(context, 'M1.5-10q1-4 4.5-5', 'ivory', 1.1));
    fill(context, oval(0, -6.5, 5.2, 4.6), body, INK);
    eyes(context, -7, 2.4, 2.1);
  };
}

/** A swallowtail. */
const otherMonster = moth((context) => {
  fill(context, 'M2-2L15.5-13Q16-1 8 3Q12 7 11 15.5Q5 11 2 6z', 'blue cyan 30', 'blue black 62');
  stroke(context, 'M6-2l7-7M5 5l3 5', 'white', 1.6);
}, 'blue black 35');

const stonefly = moth((context) => {
  fill(context, 'M2-3l6-8 7 2 .5 8-5 3 3 5-3 6-7-2z', 'stone', 'stone black 72');
  fill(context, 'M4-3l4.5-6 5 1.5-3 5z', 'stone ivory 45');
  stroke(context, 'M4 2h6M7 6l2 4', 'stone black 55', 1.1);
}, 'stone black 40');

const dragonfly: Picture = (context, frame) => {
  mirrored(context, () => {
    for (const lead of [-1, 1]) {
      placed(context, { x: 1, y: -4 + 2 * lead, turn: lead * (0.25 + 0.14 * flap(frame)) }, () =>
        fill(context, oval(7.4, 0, 7, 2.3), 'cyan white 60', 'teal black 45'),
      );
    }
  });
  line(context, 'M0-8V14', 'green', 3);
  stroke(context, 'M-1 4h2M-1 8h2M-1 12h2', 'green black 55', 1);
  fill(context, oval(0, -10.5, 5, 3.8), 'green', INK);
  eyes(context, -11, 2.6, 2.2);
};

/** A grub that is mostly jaws. */
const biter: Picture = (context, frame) => {
  fill(context, oval(flap(frame), 11.5, 4.5, 3.5), 'raspberry black 25', INK);
  mirrored(context, () =>
    placed(context, { y: 5, turn: 0.34 + 0.2 * flap(frame) }, () => {
      fill(context, 'M1-17l-4.5 2.5 4.5 2-4.5 2.5 4.5 2-4 2 4 2z', 'white');
      fill(context, 'M0 3V-18C11-16 13 1 0 3', 'raspberry', INK);
    }),
  );
  fill(context, oval(0, 5.5, 8, 5), 'raspberry', INK);
  eyes(context, 5, 3.6, 2.4);
};

const cow: Picture = (context, frame) => {
  mirrored(context, (side) => {
    const stride = 1.6 * side * flap(frame);
    fill(context, oval(8.5, stride, 2, 2.4) + oval(8, 10 - stride, 2, 2.4), 'stone black 30');
  });
  stroke(context, `M0 13l${2.5 * flap(frame)} 2.5`, 'ivory', 1.4);
  fill(context, oval(0, 4.5, 8.4, 9.5), 'white', INK);
  fill(context, 'M-8 2q6-3 6 2t-5 5zM3 6q5-2 4 3t-5 3zM3-2l4 0 1 4q-5 1-5-4', INK);
  mirrored(context, () => line(context, 'M4-6q5 0 5.5-5', 'brass ivory 40', 1.6));
  fill(context, oval(0, -7.5, 5.2, 6), 'white', INK);
  fill(context, oval(0, -12, 4.4, 3), 'pink', INK);
  mirrored(context, () => fill(context, oval(2.3, -6.8, 1.1) + oval(1.6, -12.4, 0.7), INK));
};

const pennedCow = layered(cow, (context) =>
  line(context, 'M-14 3h28M-14 10h28M-12-1v15M12-1v15', 'brass', 1.8),
);

const ghost: Picture = (context, frame) => {
  const sway = 2 * wave(frame, 1);
  glow(context, 0, 0, 16, 'cyan transparent 65');
  context.translate(0, wave(frame));
  fill(
    context,
    `M-11-2a11 11.5 0 0 1 22 0L${12 + sway} 13l-6-3.5-4 4-4-4-4 4-3-4L${sway - 12} 13z`,
    'white cyan 14',
    'blue black 50',
  );
  mirrored(context, () => fill(context, oval(4.2, -3.5, 2.3, 3.2), INK));
  fill(context, oval(0, 4, 1.8, 2.2 + 0.6 * wave(frame)), INK);
};

export const CREATURES = {
  firefly: { picture: firefly, dot: 'orange', frame: wingFrame },
  'other-firefly': { picture: otherFirefly, dot: 'yellow orange 40', frame: wingFrame },
  'other-monster': { picture: otherMonster, dot: 'blue', frame: wingFrame },
  stonefly: { picture: stonefly, dot: 'stone purple 40', frame: wingFrame },
  dragonfly: { picture: dragonfly, dot: 'green', frame: wingFrame },
  biter: { picture: biter, dot: 'raspberry', frame: wingFrame },
  cow: { picture: cow, dot: 'white', frame: wingFrame },
  'penned-cow': { picture: pennedCow, dot: 'white', frame: cycleFrame },
  ghost: { picture: ghost, dot: 'white', frame: ownCycleFrame },
  'glued-player': { picture: layered(miner, glue), dot: 'yellow black 30' },
} satisfies Record<string, Look>;
