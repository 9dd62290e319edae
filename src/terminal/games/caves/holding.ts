import type { Definition } from '../../../engine/definition.ts';
import { isDirection } from '../../../engine/grid.ts';
import type { Keys } from '../../../engine/input.ts';
import type { CavesGame } from '../../../games/caves/index.ts';
import { DIAGONALS } from '../../../games/caves/moves.ts';
import { bindingOf } from '../../../play/bindings.ts';
import type { LiveStage } from '../../../play/live-stage.ts';
import type { Key } from '../../input.ts';

/** Auto-repeat is faster than this, and nobody taps a key this fast three times in a row. */
const REPEAT_MS = 100;
/** Keys closer together than this arrived in one chunk, so their timing means nothing. */
const BURST_MS = 5;
const SLACK_MS = 20;

interface Streak {
  readonly stroke: string;
  at: number;
  isInBurst?: boolean;
  /** The recent gaps between presses that were short enough to be auto-repeat. */
  readonly gaps: number[];
  /** Cancels the release timer. With `isOver`, it also releases the buttons now. */
  stop?: (isOver: boolean) => void;
}

const streaks = new WeakMap<object, Streak>();
/** The stages where the reach key has been pressed and a direction is expected next. */
const reaching = new WeakSet<object>();

/** Some terminals intercept Shift+arrow, so E is a second key for reaching. */
export function withReachKey(game: Definition<CavesGame>): Definition<CavesGame> {
  const solo = game.controls.layouts.solo!.map((keys) => ({
    ...keys,
    reach: [...keys.reach!, 'KeyE'],
  }));
  return { ...game, controls: { ...game.controls, layouts: { solo } } };
}

/**
 * Moves the miner in a terminal that does not report key releases. A tap is one step. Auto-repeats
 * would queue up as extra steps, so they count as one hold, which ends when they stop.
 */
export function handleHeldKey(
  key: Key,
  stage: LiveStage<CavesGame>,
  keySets: readonly Keys[],
): boolean {
  const button = bindingOf(keySets, key.code)?.button;
  if (!button || stage.result || stage.phase === 'paused') return false;
  if (button === 'reach') reaching.add(stage);
  if (!isDirection(button) && !DIAGONALS.includes(button)) return button === 'reach';
  // A capital letter does not imply Shift, since Caps Lock sends the same character.
  const reaches = reaching.delete(stage) || (key.shift && !key.text);
  const buttons = reaches ? ['reach', button] : [button];
  const [stroke, now] = [buttons.join(), performance.now()];

  const last = streaks.get(stage);
  const continuesStreak = last?.stroke === stroke && now - last.at < REPEAT_MS;
  const streak: Streak = continuesStreak ? last : { stroke, at: now, gaps: [] };
  if (continuesStreak && !streak.isInBurst) streak.gaps.push(now - streak.at);
  // Use a timer, not timestamps: handling one key of a chunk may take longer than BURST_MS.
  streak.isInBurst = true;
  setTimeout(() => (streak.isInBurst = false), BURST_MS);
  streak.gaps.splice(0, streak.gaps.length - 2);
  streak.at = now;
  streaks.set(stage, streak);
  const isHeld = streak.gaps.length === 2;

  const release = (): void =>
    buttons.forEach((each) => stage.send({ kind: 'release', button: each }));
  last?.stop?.(!isHeld);
  for (const each of buttons) stage.send({ kind: 'press', button: each, repeat: isHeld });
  if (!isHeld) {
    release();
    return true;
  }
  const timer = setTimeout(release, Math.max(...streak.gaps) + SLACK_MS);
  streak.stop = (isOver) => {
    clearTimeout(timer);
    if (isOver) release();
  };
  return true;
}
