import { CAMPAIGN } from '../src/games/caves/campaign/index.ts';
import { drawn } from '../src/games/caves/cave.ts';
import { USUAL_PHYSICS } from '../src/games/caves/community/physics.ts';
import * as E from '../src/games/caves/elements/all.ts';
import { parseMoves, replayOfMoves } from '../src/games/caves/runs.ts';
import { linkTo } from '../src/play/sharing.ts';
import { expect, test } from './fixtures.ts';

const CHECKS = 30;
/** Under a clip, the miner's edges are smoothed a little differently. */
const SMOOTHING = 2500;

/** Few things stir at a time, or the whole view would be painted in every frame. */
const MENAGERIE = {
  name: 'Menagerie',
  quota: 2,
  seconds: 99,
  physics: { ...USUAL_PHYSICS, hatchFrames: 3, frameMs: 150 },
  ...drawn([
    'WWWWWWWWWWWWWWWWWWWWWWWWWW',
    'W.........r...........r.dW',
    'WP..d................. ..W',
    'W......... ........... ..W',
    'W......... ........... ..W',
    'W.........M...........q..W',
    'W......... ..X...........W',
    'WWWWWWWWWWWWWWWWWWWWWWWWWW',
  ]),
};

const RARE = { b: E.BOMB, c: E.CLOCK, '>': E.RIGHT_BELT, '!': E.BELT_REVERSER, f: E.FLYING_STONE };
/** In its own colours, with a bomb to lay, and a belt that a switch turns round. */
const WORKS = {
  ...MENAGERIE,
  name: 'Works',
  colours: [0, 0x000040, 0x408000, 0xff0000, 0xffffff, 0, 0],
  ...drawn(
    [
      'WWWWWWWWWWWWWWWWWWWWWWWWWW',
      'W..!...............r   ..W',
      'WP....b............>>>>..W',
      'W.......f................W',
      'W.............c..X.......W',
      'WWWWWWWWWWWWWWWWWWWWWWWWWW',
    ].map((row) => row.replaceAll(/[bc>!f]/g, (sign) => E.SYMBOLS[RARE[sign]])),
  ),
};

/** Hands the page's frames and their time to `nextFrame`. */
function takeFrames() {
  let now = 0;
  const due = [];
  performance.now = () => now;
  window.requestAnimationFrame = (callback) => due.push(callback);
  window.nextFrame = (ms) => {
    now += ms;
    for (const callback of due.splice(0)) callback(now);
  };
}

/** Every few frames, how far the picture is from one that was lost and restored, in all its values. */
async function compareFrames(canvas, checks) {
  const pixels = () => canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height).data;
  const differences = [];
  while (differences.length < checks) {
    for (let frame = 0; frame < 6; frame++) await window.nextFrame(31);
    const shown = pixels();
    canvas.getContext('2d').reset();
    canvas.dispatchEvent(new Event('contextrestored'));
    window.nextFrame(0);
    const fresh = pixels();
    let difference = 0;
    for (let at = 0; at < fresh.length; at++) difference += Math.abs(fresh[at] - shown[at]);
    differences.push(difference);
  }
  return differences;
}

const RUNS = [
  [CAMPAIGN[0].cave, CAMPAIGN[0].solution],
  [MENAGERIE, '.10 r10 .6 r3 .9'],
  [WORKS, '.10 r2 u r4 D r6 .14'],
];

for (const [cave, moves] of RUNS) {
  test(`painting only what stirs leaves nothing behind in ${cave.name}`, async ({ page }) => {
    await page.addInitScript(takeFrames);
    const replay = replayOfMoves({ cave, set: 'Tests' }, parseMoves(moves));
    await page.goto(`/${await linkTo(replay, 'watch')}`);
    const canvas = page.locator('.caves-space canvas');
    await expect.poll(() => canvas.evaluate(({ width }) => width)).toBeGreaterThan(300);
    const before = await canvas.getAttribute('aria-label');
    const differences = await canvas.evaluate(compareFrames, CHECKS);
    await expect(canvas).not.toHaveAccessibleName(before);
    expect(Math.max(...differences)).toBeLessThan(SMOOTHING);
  });
}
