import type { Aim } from './controls/aim.ts';

/** A position on the classic table, with a shot that makes the points. */
interface TrickShot extends Aim {
  /** The red, which is struck, comes first. */
  readonly balls: readonly (readonly [x: number, y: number])[];
  readonly points: number;
  /** In tries. The narrower the aim that works, the more are allowed. */
  readonly par: number;
}

// oxfmt-ignore
export const TRICKS: readonly TrickShot[] = [
  { points: 20, par: 1, angle: 2.6, strength: 45, balls: [[58, 274], [66, 231]] },
  { points: 100, par: 1, angle: -25.2, strength: 45, balls: [[315, 291], [288, 250]] },
  { points: 100, par: 1, angle: -53.4, strength: 45, balls: [[93, 263], [38, 245]] },
  { points: 50, par: 1, angle: 30.6, strength: 45, balls: [[310, 273], [340, 238]] },
  { points: 20, par: 1, angle: 8.2, strength: 45, balls: [[265, 293], [267, 251], [263, 101]] },
  { points: 50, par: 1, angle: 1.6, strength: 45, balls: [[318, 288], [281, 89], [320, 247]] },
  { points: 50, par: 1, angle: -52, strength: 45, balls: [[102, 307], [69, 264], [289, 234], [59, 219]] },
  { points: 50, par: 1, angle: -50.4, strength: 45, balls: [[104, 260], [69, 237], [133, 130]] },
  { points: 100, par: 1, angle: 53, strength: 65, balls: [[51, 269], [86, 115], [90, 256]] },
  { points: 50, par: 1, angle: 48.8, strength: 45, balls: [[315, 284], [344, 215]] },
  { points: 50, par: 2, angle: 38.6, strength: 45, balls: [[316, 305], [325, 81], [343, 215]] },
  { points: 100, par: 2, angle: 28, strength: 45, balls: [[301, 262], [300, 217]] },
  { points: 100, par: 2, angle: -28, strength: 45, balls: [[93, 260], [94, 217], [234, 89]] },
  { points: 200, par: 2, angle: -15.4, strength: 45, balls: [[314, 262], [281, 199], [250, 135]] },
  { points: 200, par: 2, angle: 4.8, strength: 45, balls: [[269, 274], [332, 227], [255, 216], [212, 169]] },
  { points: 250, par: 2, angle: 8.8, strength: 65, balls: [[266, 268], [291, 216], [128, 113]] },
  { points: 200, par: 3, angle: 23.2, strength: 45, balls: [[42, 266], [84, 203]] },
  { points: 150, par: 3, angle: 26.6, strength: 45, balls: [[298, 274], [356, 201], [345, 104]] },
  { points: 110, par: 3, angle: -26.2, strength: 65, balls: [[296, 272], [262, 233]] },
  { points: 220, par: 3, angle: -0.8, strength: 65, balls: [[119, 336], [144, 125], [129, 193]] },
];
