import { fill, glow, oval, type Picture, stroke } from '../brush.ts';
import { steel } from '../ground.ts';
import { diamond, stone, TURN_FRAMES } from '../things.ts';
import { glintFrame, type Look, rollingFrame } from '../tiles.ts';
import {
  box,
  DARK_IRON,
  glue,
  INK,
  IRON,
  layered,
  line,
  mirrored,
  ownCycleFrame,
  placed,
  wave,
} from './shapes.ts';

const angleOf = (frame: number): number => (2 * Math.PI * frame) / TURN_FRAMES;
const stillStone: Picture = (context) => stone(context, 0);

/** A dark ball in riveted bands. */
const heavyStone: Picture = (context, frame) => {
  fill(context, oval(0, 0, 14.6), DARK_IRON, IRON);
  glow(context, -5, -6, 10, 'white transparent 60');
  context.rotate(angleOf(frame));
  stroke(context, 'M-12.5 0h25M0-12.5v25', IRON, 4.6);
  fill(
    context,
    oval(-9, 0, 1.2) + oval(9, 0, 1.2) + oval(0, -9, 1.2) + oval(0, 9, 1.2) + oval(0, 0, 1.5),
    INK,
  );
};

function winged(thing: Picture): Picture {
  return (context, frame) => {
    placed(context, { y: -2, scale: 0.8 }, () => thing(context, 0));
    mirrored(context, () =>
      placed(context, { x: 6, y: 4, turn: 0.22 * wave(frame) }, () =>
        fill(context, 'M0 0q4-5 9.5-3q0 4-2 5q0 3-3 3q-1 3-4 2z', 'white', INK),
      ),
    );
  };
}

const nut: Picture = (context, frame) => {
  context.rotate(angleOf(frame));
  fill(
    context,
    'M0-14.5C9-13 13-6 13 1S7 14 0 14S-13 8-13 1S-9-13 0-14.5',
    'brass orange 30',
    'orange black 70',
  );
  mirrored(context, () =>
    stroke(context, 'M4-9q4 2 2 5t3 4M4 2q4 1 1 5t2 2', 'orange black 42', 1.3),
  );
  stroke(context, 'M0-14V14', 'orange black 62', 2);
};

const earthBall: Picture = (context, frame) => {
  fill(context, oval(0, 0, 14), 'earth black 25', 'earth black 65');
  fill(context, oval(-1.4, -2, 11.6), 'earth ivory 10');
  context.rotate(angleOf(frame));
  stroke(context, 'M0 0q3-3 4 1t-5 5t-6-8t10-7', 'earth black 38', 1.5);
};

const looseEarth: Picture = (context) => {
  for (const [x, y, size] of [
    [-9, 10, 5.5],
    [9, 10, 5.5],
    [0, 10, 6],
    [-6, 1, 5.5],
    [5, 1, 6],
    [-1, -8, 5.5],
    [10, -9, 2],
    [-11, -8, 1.6],
  ] as const) {
    fill(context, oval(x, y, size), 'earth', 'earth black 60');
    fill(context, oval(x - size / 4, y - size / 3, size / 2, size / 3), 'earth ivory 22');
  }
};

const waitingStone = layered(stillStone, (context) => {
  mirrored(context, () => stroke(context, 'M2.5-2q3 3 6.5 0', INK, 1.8));
  fill(context, oval(0, 6, 1.8, 2.2), INK);
});

const chasingStone = layered(stillStone, (context, frame) => {
  mirrored(context, () => {
    fill(context, 'M1.5-2l9-5q1 7-4.5 7z', 'yellow', INK);
    fill(context, oval(5.6, -2.4, 1.5), 'red black 30');
  });
  fill(context, box(-7, 4, 14, 4.5 + wave(frame), 1.5), INK);
  fill(context, 'M-6 4l2 3 2-3 2 3 2-3 2 3 2-3z', 'white');
});

const crate: Picture = (context) => {
  fill(context, box(-14, -14, 28, 28, 1.5), 'brass black 38', INK);
  stroke(context, 'M-5-12v24M4-12v24', 'brass black 60', 0.9);
  line(context, 'M-10 10L10-10', 'brass ivory 20', 3.6);
  stroke(context, 'M-12-12h24v24h-24z', 'brass ivory 20', 4);
  mirrored(context, () => fill(context, oval(12, -12, 1) + oval(12, 12, 1), INK));
};

const bubble: Picture = (context, frame) => {
  const shape = oval(0, 0, 12.5 + wave(frame), 12.5 - wave(frame));
  fill(context, shape, 'cyan transparent 80');
  stroke(context, shape, 'cyan white 60', 1.4);
  stroke(context, 'M-8-3q1-4 5-5.5', 'white', 2.2);
  stroke(context, 'M8 4q-1 3-4 4.5', 'pink', 1.5);
};

const bubbleSpring = layered(steel, (context, frame) => {
  fill(context, 'M-8-16h16l-4 9v17h-8V-7z', DARK_IRON, INK);
  placed(context, { y: 1 + 2 * wave(frame), scale: 0.55 }, () => bubble(context, frame));
});

export const STONES = {
  'heavy-stone': { picture: heavyStone, dot: IRON, frame: rollingFrame },
  'flying-stone': { picture: winged(stone), dot: 'stone white 40', frame: ownCycleFrame },
  'flying-diamond': { picture: winged(diamond), dot: 'cyan white 50', frame: ownCycleFrame },
  nut: { picture: nut, dot: 'brass orange 30', frame: rollingFrame },
  'earth-ball': { picture: earthBall, dot: 'earth ivory 10', frame: rollingFrame },
  'loose-earth': { picture: looseEarth, dot: 'earth' },
  'waiting-stone': { picture: waitingStone, dot: 'stone' },
  'chasing-stone': { picture: chasingStone, dot: 'stone red 40', frame: ownCycleFrame },
  'glued-stone': { picture: layered(stillStone, glue), dot: 'stone' },
  'glued-diamond': { picture: layered(diamond, glue), dot: 'cyan black 25', frame: glintFrame },
  box: { picture: crate, dot: 'brass' },
  bubble: { picture: bubble, dot: 'cyan black 35', frame: ownCycleFrame },
  'bubble-spring': { picture: bubbleSpring, dot: 'steel', layer: 'block', frame: ownCycleFrame },
} satisfies Record<string, Look>;
