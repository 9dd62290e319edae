import { census, diamondsAmong, SKELETON } from '../elements/all.ts';
import { hear, showTime } from '../world.ts';
import { type Physics, secondMs } from './physics.ts';
import type { Amoeba, Scan } from './scan.ts';
import { openExit } from './taking.ts';

/** What Crazy Dream 7 spent in each frame on walls that come back. */
const REGROWTH_MS = 60;

/** How long the machine that a cave was made on would have taken for a frame. */
export function frameMs(physics: Physics, work: number, extraWork: number): number {
  const { delay, intermission } = physics;
  const bare = Math.floor(work / 1000);
  const full = Math.floor((work + extraWork) / 1000);
  switch (physics.scheduling) {
    case 'ms':
      return physics.frameMs;
    case 'bd1':
      return Math.floor((intermission ? 60 : 88) + 3.66 * delay + full);
    case 'bd1atari':
      return Math.floor((intermission ? 65 + 2.88 * delay : 74 + 3.2 * delay) + bare);
    case 'bd2':
      return Math.max(60 + full, 20 * delay);
    case 'plck':
      return Math.max(65 + bare, 20 * delay);
    case 'bd2ckatari':
      return Math.max(40 + bare, 20 * delay);
    case 'crdr7':
      return Math.max(130 + bare + (physics.extras?.wallsRegrow ? REGROWTH_MS : 0), 20 * delay);
  }
}

function judgeAmoeba({ physics, magic }: Scan, amoeba: Amoeba, limit: number): void {
  if (amoeba.state === 'awake' && !amoeba.canGrow) amoeba.state = 'enclosed';
  if (amoeba.state === 'awake' && amoeba.count >= limit) amoeba.state = 'overgrown';
  if (physics.magicStopsAmoeba && magic === 'active') amoeba.state = 'enclosed';
}

function timeAmoeba({ physics, hatched, stepMs }: Scan, amoeba: Amoeba, fastChance: number): void {
  const isTimed = amoeba.state === 'awake' && (hatched || !physics.amoebaWaits);
  if (!physics.amoebaTimedAtOnce && !isTimed) return;
  amoeba.slowMs -= stepMs;
  if (amoeba.slowMs <= 0) amoeba.chance = fastChance;
}

function timeMagic(scan: Scan): void {
  const { magicSeconds, magicZeroIsEndless, magicWaits } = scan.physics;
  const isEndless = magicSeconds === 0 && magicZeroIsEndless;
  if (scan.magic !== 'active' || isEndless || (magicWaits && !scan.hatched)) return;
  scan.magicMs -= scan.stepMs;
  if (scan.magicMs <= 0) scan.magic = 'spent';
}

function timeGear(scan: Scan): void {
  const { gear, extras, stepMs } = scan;
  if (scan.gravityMs > 0 && (scan.gravityMs -= stepMs) <= 0) {
    gear.gravity = scan.nextGravity;
    hear(scan, 'gravity');
  }
  if (scan.reverseMs > 0 && (scan.reverseMs -= stepMs) <= 0) {
    gear.fliesReversed = !gear.fliesReversed;
    scan.reverseMs = extras.reverseSeconds * secondMs(scan.physics);
    hear(scan, 'switch');
  }
  scan.biterWait = scan.biterWait > 0 ? scan.biterWait - 1 : gear.biterDelay;
  scan.replicatorWait = scan.replicatorWait > 0 ? scan.replicatorWait - 1 : extras.replicatorDelay;
}

function hatch(scan: Scan): void {
  const { gear, extras, cells } = scan;
  scan.hatched = true;
  hear(scan, 'hatch');
  scan.reverseMs = extras.reverseSeconds * secondMs(scan.physics);
  if (scan.reverseMs > 0 && extras.reversesAtHatching) gear.fliesReversed = !gear.fliesReversed;
  if (scan.quota > 0) return;
  const present = diamondsAmong(cells) + census(cells)[SKELETON]! * extras.skeletonWorth;
  scan.quota = Math.max(0, scan.quota + present);
  if (scan.diamonds >= scan.quota && !extras.zeroQuotaShuts) openExit(scan);
}

/** All that follows a frame's pass. Replays depend on the order. */
export function keepTime(scan: Scan): void {
  const { physics, extras, amoeba, otherAmoeba, hatched } = scan;
  const ms = (scan.stepMs = frameMs(physics, scan.work, scan.extraWork));
  judgeAmoeba(scan, amoeba, physics.amoebaLimit);
  judgeAmoeba(scan, otherAmoeba, extras.otherAmoebaLimit);
  if (hatched && (!scan.fate || scan.fate === 'exit')) {
    scan.timeMs = Math.max(0, scan.timeMs - ms);
    showTime(scan, Math.ceil(scan.timeMs / secondMs(physics)));
  }
  timeGear(scan);
  timeMagic(scan);
  timeAmoeba(scan, amoeba, physics.amoebaFastChance);
  timeAmoeba(scan, otherAmoeba, extras.otherAmoebaFastChance);
  if (hatched) return;
  scan.untilHatching -= physics.scheduling === 'ms' ? 1 : ms;
  if (scan.untilHatching <= 0) hatch(scan);
}
