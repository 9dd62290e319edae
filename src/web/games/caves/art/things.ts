import { fill, glow, oval, type Picture, star, stroke } from './brush.ts';

export const TURN_FRAMES = 32;
export const GLINT_FRAMES = 8;
export const WING_FRAMES = 6;

const ROCK =
  'M-4-14.6Q3-16 9-12L13.5-6.5Q16 0 14 5L9.5 12Q3 16-3 14.6L-11 10.5Q-15.5 5-14.8-2L-11.5-9.5Q-9-13.5-4-14.6';

/** The stone's markings rotate with it, while the lighting stays fixed. */
export const stone: Picture = (context, frame) => {
  const angle = (2 * Math.PI * frame) / TURN_FRAMES;
  context.rotate(angle);
  stroke(context, ROCK, 'stone black 72', 1.2);
  context.clip(new Path2D(ROCK));
  context.rotate(-angle);
  fill(context, oval(0, 0, 17), 'stone wood-deep 52');
  fill(context, oval(-1.8, -2.8, 14.6), 'stone wood-dark 14');
  fill(context, oval(-3.8, -5.4, 9.6, 8.6), 'stone ivory 16');
  glow(context, -5.5, -7.5, 7, 'white transparent 55');
  context.rotate(angle);
  stroke(context, 'M14-3L8-1 6 4M8-1L5-4M-9 11l2-5-3-2', 'black transparent 62', 1);
  fill(
    context,
    oval(-5, -5, 2.2, 1.7) + oval(1, 9, 1.5) + oval(3, -10, 1.1),
    'black transparent 76',
  );
  fill(context, oval(-1, 1, 0.8) + oval(-10, -1, 0.7) + oval(9, 7, 0.8), 'white transparent 70');
};

const GEM = 'M-7.5-11h15L14-3 0 14-14-3z';

/** Frame 0 is plain. In the other frames a glint crosses it. */
export const diamond: Picture = (context, frame) => {
  glow(context, 0, 0, 16, 'cyan transparent 55');
  fill(context, GEM, 'cyan', 'blue black 45');
  fill(context, 'M-7.5-11L-14-3h8zM0-11l-6 8H6z', 'cyan white 72');
  fill(context, 'M-7.5-11H0l-6 8zM7.5-11H0l6 8zM-6-3H6L0 14z', 'cyan white 34');
  fill(context, 'M6-3h8L0 14z', 'cyan blue 75');
  if (frame === 0) return;
  const part = frame / GLINT_FRAMES;
  context.save();
  context.clip(new Path2D(GEM));
  fill(context, `M${part * 40 - 16}-12h6l-14 28h-6z`, 'white transparent 35');
  context.restore();
  fill(context, star(7.5, -9, 7 * Math.sin(Math.PI * part)), 'white');
};

/** Frame 0 is unlit. In the next four frames the fuse burns down. */
export const explosive: Picture = (context, frame) => {
  for (const [x, top] of [
    [-12, -7],
    [4, -7],
    [-4, -9],
  ] as const) {
    const stick = `M${x} ${top}q4-3 8 0V13.5q-4 2.5-8 0z`;
    fill(context, stick, `red yellow ${frame * 16}`, 'red black 66');
    stroke(context, `M${x + 2.2} ${top + 2}V12`, 'white transparent 62', 1.3);
  }
  fill(context, 'M-12.5 0h25v6.5h-25z', 'yellow', 'black transparent 25');
  fill(context, 'M-9 0h4l-3 6.5h-4zM-1 0h4L0 6.5h-4zM7 0h4L8 6.5H4z', 'black');
  stroke(context, 'M0-10q0-5 4-4.5t5 1', 'ivory', 1.4);
  if (frame > 0) fill(context, star(10 - frame * 2.4, -12, 4 + (frame % 2) * 2), 'yellow white 50');
};

/** A fanged moth, heading up. */
export const monster: Picture = (context, frame) => {
  const spread = 0.8 + 0.2 * Math.cos((2 * Math.PI * frame) / WING_FRAMES);
  for (const side of [-spread, spread]) {
    context.save();
    context.scale(side, 1);
    const wing = 'M2-2Q7-12 15-10Q16-2 11 2Q15 6 12 13Q9 10 6 13Q3 10 2 5z';
    fill(context, wing, 'purple', 'purple black 62');
    fill(context, oval(10.5, -4.5, 2.6, 3) + oval(8.5, 7, 1.8), 'pink white 20');
    context.restore();
  }
  fill(context, oval(0, 4, 3.6, 9), 'purple black 42', 'purple black 70');
  stroke(context, 'M-2.5 4h5M-2.2 8h4.4', 'pink', 1.2);
  fill(context, 'M-5-9Q-6-14-2-15.5L-2-10zM5-9Q6-14 2-15.5L2-10z', 'white');
  fill(context, oval(0, -5.5, 6.2, 5.4), 'purple black 30', 'purple black 70');
  fill(context, oval(-2.8, -6, 2.5) + oval(2.8, -6, 2.5), 'yellow white 40');
  fill(context, oval(-2.6, -6.9, 1.2) + oval(2.6, -6.9, 1.2), 'black');
};
