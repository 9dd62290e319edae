import { fill, glow, oval, type Picture, scatter, stroke } from '../brush.ts';
import { massOf, relief } from '../ground.ts';
import { bareSides, type Look, lookOf } from '../tiles.ts';
import { CYCLE, cycleFrame, wave } from './shapes.ts';

/** A liquid that joins its own kind. The frame is `bareSides` plus 16 times the step of the cycle. */
function pool(token: string, round: number, swell: number, marks: Picture): Look {
  return {
    picture(context, frame) {
      const step = frame >> 4;
      relief(
        context,
        massOf(frame % 16, round, (side) => swell * wave(step, side * 2)),
        token,
      );
      marks(context, step);
    },
    dot: token,
    layer: 'ooze',
    frame: (setting, element, cell) =>
      bareSides(setting, cell, (other) => lookOf(setting.at(other)) === lookOf(element)) +
      16 * cycleFrame(setting),
  };
}

/** Four places that drift through the cycle, each with a size. */
function spots(step: number): (readonly [x: number, y: number, size: number])[] {
  return [-8, 7, -5, 9].map((x, index) => [
    x,
    index * 6 - 9 + wave(step, index * 2),
    2.4 + 2 * scatter(index) + 0.7 * wave(step, index),
  ]);
}

const nuclei: Picture = (context, step) => {
  for (const [x, y, size] of spots(step)) {
    fill(context, oval(x, y, size), 'amoeba yellow 45', 'amoeba black 18');
    fill(context, oval(x + 0.5, y + 0.4, size / 3), 'amoeba black 35');
  }
};

const spores: Picture = (context, step) => {
  for (const [x, y, size] of spots(step)) {
    const arm = size * 0.8;
    stroke(
      context,
      `M${x - size} ${y}h${2 * size}M${x - arm / 2} ${y - arm}l${arm} ${2 * arm}m0 ${-2 * arm}l${-arm} ${2 * arm}`,
      'pink white 30',
      1.5,
    );
  }
};

const fizz: Picture = (context, step) => {
  glow(context, 0, 2, 17, 'green yellow 45');
  [-9, -2, 5, 10].forEach((x, index) => {
    const risen = ((step + index * 3) % CYCLE) / CYCLE;
    stroke(context, oval(x, 9 - 18 * risen, 1 + 2.4 * risen), 'yellow white 45', 1.3);
  });
  stroke(context, 'M-11 11l3-3 3 3 3-3 3 3 3-3 3 3 3-3', 'white', 1.2);
};

const ripples: Picture = (context, step) => {
  [-7, 1, 9].forEach((y, index) => {
    const x = (index % 2 ? -3 : -11) + 2 * wave(step, index * 2);
    stroke(context, `M${x} ${y}q3.5-3 7 0t7 0`, 'cyan white 45', 1.4);
  });
};

const crust: Picture = (context, step) => {
  glow(context, 3 * wave(step), 0, 15, 'yellow orange 25');
  context.translate(wave(step, 1), 0);
  fill(context, 'M-13-6l6-4 5 3-3 5-6 0zM3 4l6-2 4 5-5 5-6-3zM4-10l6-1 2 4-6 1z', 'red black 55');
  fill(context, oval(-6, 7, 2.2 + wave(step, 3)), 'yellow white 40');
};

const slime: Picture = (context, frame) => {
  const [one, other] = [0, 2.4].map((lead) => 3 * wave(frame, lead));
  const drips = `V5q-3 0-4 3c-1 ${6 + one!}-6 ${6 + one!}-7 0q-3-6-8 0c-1 ${7 + other!}-7 ${7 + other!}-8 0q-1-3-7-3z`;
  fill(context, `M-17-14q8 ${one! / 1.5} 17 0t17 0${drips}`, 'slime', 'slime black 45');
  stroke(context, `M-17-12q8 ${one! / 1.5} 17 0t17 0`, 'slime white 45', 1.6);
  fill(context, oval(-7, -3 + other! / 2, 2.2) + oval(7, -2 - one! / 2, 1.5), 'slime white 35');
};

export const LIQUIDS = {
  amoeba: pool('amoeba', 11, 2.6, nuclei),
  'other-amoeba': pool('purple', 11, 2.6, spores),
  acid: { ...pool('felt', 7, 3.4, fizz), dot: 'green yellow 50' },
  water: pool('blue', 5, 1.8, ripples),
  lava: pool('red', 5, 1.4, crust),
  slime: { picture: slime, dot: 'slime', layer: 'ooze', frame: cycleFrame },
} satisfies Record<string, Look>;
