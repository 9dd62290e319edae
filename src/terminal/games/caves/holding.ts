import type { Definition } from '../../../engine/definition.ts';
import { isDirection } from '../../../engine/grid.ts';
import type { Keys } from '../../../engine/input.ts';
import type { CavesGame } from '../../../games/caves/index.ts';
import { bindingOf } from '../../../play/bindings.ts';
import type { Session } from '../../../play/session.ts';
import type { Key } from '../../input.ts';

/** The system repeats a key faster than this, and no finger does so three times running. */
const REPEAT_MS = 100;
/** Keys closer than this came in one piece, and tell nothing of their pace. */
const BURST_MS = 5;
const SLACK_MS = 20;

interface Streak {
  readonly stroke: string;
  at: number;
  isInBurst?: boolean;
  /** The gaps that were short enough for repeats. */
  readonly gaps: number[];
  /** Stops waiting for the end of a hold, which either is over or goes on. */
  stop?: (isOver: boolean) => void;
}

const streaks = new WeakMap<object, Streak>();
/** The sessions in which the key for reaching has been pressed, and waits for its direction. */
const reaching = new WeakSet<object>();

/** Some terminals swallow Shift with an arrow, so a letter reaches too. */
export function withReachKey(game: Definition<CavesGame>): Definition<CavesGame> {
  const solo = game.controls.layouts.solo!.map((keys) => ({
    ...keys,
    reach: [...keys.reach!, 'KeyE'],
  }));
  return { ...game, controls: { ...game.controls, layouts: { solo } } };
}

/**
 * Walks by a key whose release the terminal will not report. A tap is a step. The system's repeats
 * would pile up as steps still to come, so they count as one hold, which ends when they stop.
 */
export function walkBy(key: Key, session: Session<CavesGame>, keySets: readonly Keys[]): boolean {
  const button = bindingOf(keySets, key.code)?.button;
  if (!button || session.result || session.phase === 'paused') return false;
  if (button === 'reach') reaching.add(session);
  if (!isDirection(button)) return button === 'reach';
  // A capital letter tells nothing of Shift, since Caps Lock sends the very same.
  const reaches = reaching.delete(session) || (key.shift && !key.text);
  const buttons = reaches ? ['reach', button] : [button];
  const [stroke, now] = [buttons.join(), performance.now()];

  const last = streaks.get(session);
  const goesOn = last?.stroke === stroke && now - last.at < REPEAT_MS;
  const streak: Streak = goesOn ? last : { stroke, at: now, gaps: [] };
  if (goesOn && !streak.isInBurst) streak.gaps.push(now - streak.at);
  // By a timer, since dealing with one key of a piece may itself take longer.
  streak.isInBurst = true;
  setTimeout(() => (streak.isInBurst = false), BURST_MS);
  streak.gaps.splice(0, streak.gaps.length - 2);
  streak.at = now;
  streaks.set(session, streak);
  const isHeld = streak.gaps.length === 2;

  const release = (): void =>
    buttons.forEach((each) => session.send({ kind: 'release', button: each }));
  last?.stop?.(!isHeld);
  for (const each of buttons) session.send({ kind: 'press', button: each, repeat: isHeld });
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
