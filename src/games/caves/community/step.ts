import * as E from '../elements/all.ts';
import { GIVE_UP, isReach, type Move, STILL, wayOf } from '../moves.ts';
import { beginStep, endStep, hear, seal } from '../world.ts';
import { BEHAVIOUR_OF } from './behaviours.ts';
import { scanResting } from './falling.ts';
import { findPlayer } from './leader.ts';
import { secondMs } from './physics.ts';
import { make, type Scan } from './scan.ts';
import { keepTime } from './timers.ts';

const { BLAST, DIAMOND, DIAMOND_BLAST, LIT_BOMB, PENALTY, STEEL } = E;
const WORK = Uint16Array.from(E.ROWS, ({ work }) => work);

export function stepCommunity(scan: Scan, move: Move): void {
  const isOver = scan.fate !== undefined;
  beginStep(scan);
  if (move === GIVE_UP && !isOver) giveUp(scan);
  scan.way = scan.fate ? STILL : wayOf(move, scan.physics.diagonals);
  scan.reaches = !scan.fate && isReach(move);
  if (scan.hammerWait > 0) scan.hammerWait--;
  if (scan.regrowing.length > 0) regrowWalls(scan);
  pass(scan);
  // After the first frame, only a cell that has changed can need settling.
  if (scan.steps === 1) scan.cells.forEach((_, cell) => settle(scan, cell));
  else for (const cell of scan.changed) settle(scan, cell);
  keepTime(scan);
  if (scan.fate === 'exit' && !isOver) scan.score += scan.secondsLeft! * scan.physics.timeValue;
  if (!isOver) scan.absence = findPlayer(scan) ? 0 : scan.absence + 1;
  if (isLost(scan)) seal(scan, scan.harm);
  scan.isDoomed = scan.isDollHurt;
  if (scan.timeMs <= 0 && scan.hatched) seal(scan, 'time');
  endStep(scan);
}

/** Where a player may yet turn up, the cave waits for one. */
function isLost({ absence, grace, hatched, isDoomed, harm }: Scan): boolean {
  if (isDoomed) return true;
  return grace === 0 || harm === 'gave-up' ? absence > 0 : hatched && absence > grace;
}

function pass(scan: Scan): void {
  const { cells, marks, width, physics, amoeba, otherAmoeba } = scan;
  const skipped = physics.scansBorder ? 0 : width;
  const end = cells.length - skipped;
  scan.entranceWaits = scan.steps % 2 === 1;
  scan.work = amoeba.count = otherAmoeba.count = 0;
  amoeba.canGrow = amoeba.isBroken = otherAmoeba.canGrow = false;

  let work = 0;
  for (let cell = skipped; cell < end; cell++) {
    const element = cells[cell]!;
    if (element <= STEEL) continue;
    if (marks[cell] === 0) {
      work += WORK[element]!;
      // Most of what acts is stones and diamonds at rest, for which a direct call is much faster.
      if (element <= DIAMOND) scanResting(scan, cell, element);
      else BEHAVIOUR_OF[element]?.(scan, cell, element);
    }
    marks[cell] = 0;
  }
  scan.work += work;
}

/** What happens to a cell once the pass is over. */
function settle(scan: Scan, cell: number): void {
  const element = scan.cells[cell];
  scan.marks[cell] = 0;
  if (element === BLAST || element === DIAMOND_BLAST || element === LIT_BOMB) {
    if (scan.physics.shortBlasts) scan.cells[cell]!++;
  } else if (element === PENALTY) {
    make(scan, cell, E.GRAVESTONE);
    scan.timeMs -= scan.extras.penaltySeconds * secondMs(scan.physics);
    hear(scan, 'penalty', cell);
  }
}

function regrowWalls(scan: Scan): void {
  for (const [cell, frame] of scan.regrowing) {
    if (frame !== scan.steps) continue;
    make(scan, cell, E.WALL);
    hear(scan, 'wall-grows', cell);
  }
  scan.regrowing = scan.regrowing.filter(([, frame]) => frame > scan.steps);
}

/** Of several players, only the one in view is given up. */
function giveUp(scan: Scan): void {
  const { cell } = scan.player;
  if (!E.isGrown(scan.cells[cell]!)) seal(scan, 'gave-up');
  scan.harm = 'gave-up';
  make(scan, cell, BLAST);
  hear(scan, 'blast');
}
