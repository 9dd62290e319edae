import { type Element, stageOf, START } from '../../../../games/caves/elements.ts';
import { fill, parsed } from '../art/brush.ts';
import { drawMiner, type Pose } from '../art/miner.ts';
import { CHEERING } from './poses.ts';
import type { Scene } from './scene.ts';

const BIRTH_STAGES = 3;
const MOUND = 'M-16 16q1-8 7-8q3-3 9-2q6-1 9 2q6 0 7 8z';

/** Before he spawns in a community cave, the miner peers out of a heap of earth. */
export function drawHatching({ context, progress }: Scene, element: Element, pose: Pose): void {
  const risen = element === START ? 0 : (stageOf(element) + progress) / BIRTH_STAGES;
  context.clip(parsed('M-16-20h32v36h-32z'));
  context.save();
  context.translate(0, 8 * (1 - risen));
  drawMiner(context, risen > 0 ? CHEERING : pose);
  context.restore();
  context.translate(0, 11 * risen);
  fill(context, MOUND, 'earth ivory 14', 'earth black 45');
}
