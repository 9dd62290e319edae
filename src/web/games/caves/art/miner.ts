import { colour } from '../../../theme.ts';
import { type Context, fill, glow, oval, type Picture, stroke, type Tint } from './brush.ts';

/** The miner's pose, facing right. Every number is 0 when he is at rest. */
export interface Pose {
  /** From -1 to 1: which leg is ahead. */
  readonly stride?: number;
  /** How far he leans forward, in radians. */
  readonly lean?: number;
  /** His hands' position relative to his shoulders, in units. Without it his arms swing. */
  readonly hands?: readonly [x: number, y: number];
  /** Where he looks, from -1 (up) to 1 (down). */
  readonly gaze?: number;
  /** In units: how far his body sinks. */
  readonly crouch?: number;
  /** In units: how far his front foot is off the ground. */
  readonly lift?: number;
  readonly hasEyesShut?: boolean;
  readonly hasPick?: boolean;
}

const SKIN = 'orange ivory 58';
const OUTLINE = 'black';

export const lamplight: Picture = (context) => glow(context, 0, 0, 16, 'yellow');

const FACE = oval(0.5, -4.6, 6.6, 6);
const NOSE = oval(5.4, -3, 2, 1.7);
const EYES = oval(0.6, -5.6, 0.95, 1.35) + oval(4.6, -5.6, 0.95, 1.35);
const LAMP = oval(6.2, -11.4, 1.9, 2.3);
const TRUNK = oval(0, 5.4, 5.6, 5.4);
const HAND = oval(0, 0, 1.7);

type Line = readonly [fromX: number, fromY: number, toX: number, toY: number];

function limb(context: Context, [fromX, fromY, toX, toY]: Line, tint: Tint, width: number): void {
  context.beginPath();
  context.moveTo(fromX, fromY);
  context.lineTo(toX, toY);
  context.lineWidth = width + 1.4;
  context.strokeStyle = colour(OUTLINE);
  context.stroke();
  context.lineWidth = width;
  context.strokeStyle = colour(tint);
  context.stroke();
}

function drawHead(context: Context, { gaze = 0, hasEyesShut }: Pose): void {
  context.save();
  context.rotate(gaze * 0.22);
  fill(context, FACE, SKIN, OUTLINE);
  fill(context, 'M-6-5q3 1 4 3.5Q3-3 7-1.5Q6 4 1 3.5T-6-5', 'orange black 32');
  fill(context, NOSE, 'orange pink 55');
  context.translate(0, gaze * 0.6);
  if (hasEyesShut) stroke(context, 'M-.3-5.4h1.8m2.2 0h1.8', OUTLINE, 0.8);
  else fill(context, EYES, OUTLINE);
  context.translate(0, gaze * -0.6);
  fill(context, 'M-8-7.4l1-1.4C-7-17 7.5-17 7.5-8.8l2.2 1.4z', 'yellow', OUTLINE);
  stroke(context, 'M-4-10.5q1-2.5 3.5-3', 'white transparent 25', 1.2);
  fill(context, LAMP, 'white', 'brass black 55');
  context.restore();
}

export function drawMiner(context: Context, pose: Pose = {}): void {
  const { stride = 0, lean = 0, crouch = 0, lift = 0 } = pose;
  /** This leaves the context's origin at the hand, so draw it last within `upperBody`. */
  const arm = (side: number): void => {
    const [x, y] = pose.hands ?? [side * (stride * 5 - 4.6), 5 - Math.abs(stride)];
    const [handX, handY] = [x - (pose.hands ? side : 0), 3 + y + (pose.hands ? side : 0)];
    limb(context, [side * -2.6, 3, handX, handY], side > 0 ? 'red' : 'red black 25', 3);
    context.translate(handX, handY);
    if (pose.hasPick && side > 0) {
      context.rotate(Math.atan2(y, x));
      limb(context, [-2, 0, 8, 0], 'wood-light', 1.5);
      fill(context, 'M5-7q8 7 0 14q3-7 0-14', 'stone white 55', OUTLINE);
    }
    fill(context, HAND, SKIN, 'black transparent 30');
  };
  const upperBody = (draw: () => void): void => {
    context.save();
    context.translate(0, 9 + crouch);
    context.rotate(lean);
    context.translate(0, -9);
    draw();
    context.restore();
  };

  upperBody(() => arm(-1));
  for (const side of [-1, 1]) {
    const x = side * (2.4 + stride * 4.4) - lean * 9;
    const y = 13.4 - (side > 0 ? lift : 0);
    limb(context, [side * 2, 9, x, y], 'blue black 18', 3.4);
    limb(context, [x - 0.6, y + 0.6, x + 2.2, y + 0.6], 'wood', 2.4);
  }
  upperBody(() => {
    fill(context, TRUNK, 'red', OUTLINE);
    fill(context, 'M-5.6 6h2.4V1h6.8v5h2q0 5-5.6 5t-5.6-5', 'blue');
    drawHead(context, pose);
    arm(1);
  });
}
