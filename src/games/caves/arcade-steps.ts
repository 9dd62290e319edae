// How an arcade run moves from cave to cave.
import { afterTry, type Run, withLives } from './arcade.ts';
import { LEVELS } from './cave.ts';
import { aboutCave, aboutSet } from './files/about.ts';
import { isScreen } from './files/flaws.ts';
import type { PlayableSet } from './playable-set.ts';
import type { Setup } from './rules.ts';

export interface Try {
  readonly hasWon: boolean;
  readonly points: number;
  readonly isAssisted: boolean;
}

export interface RunStep {
  readonly run: Run;
  /** Undefined if the run is over: for lack of lives, or else of caves. */
  readonly next: Setup | undefined;
}

/** The first cave that can be played after this one. After the last, the set begins again, harder. */
function arriveAfter(
  playable: PlayableSet,
  run: Run,
  index: number,
  level: number,
  seed: number,
): RunStep {
  const { set, hasLevels } = playable;
  const found = playable.after(index, level, seed);
  if (!found) {
    const goesOn = index >= 0 && hasLevels && level < LEVELS;
    return goesOn ? arriveAfter(playable, run, -1, level + 1, seed) : { run, next: undefined };
  }
  const at = found.number! - 1;
  if (isScreen(set, at, found.cave)) return arriveAfter(playable, run, at, level, seed);
  const { givesLifeOnArrival, isIntermission } = aboutCave(set.caves[at]!);
  const arrived = { ...withLives(run, Number(givesLifeOnArrival)), isIntermission };
  return { run: arrived, next: { ...found, run: arrived } };
}

/** The caves at which a run may begin, by index. */
export function startsOf({ set }: PlayableSet): number[] {
  return set.caves.flatMap((entry, index) => {
    const { isSelectable, isIntermission } = aboutCave(entry);
    return index === 0 || (isSelectable && !isIntermission) ? [index] : [];
  });
}

export function beginRun(
  playable: PlayableSet,
  index: number,
  level: number,
  seed: number,
  startedAt: number,
): RunStep {
  const { lives, mostLives, bonusLifeScore } = aboutSet(playable.set);
  const run = {
    startedAt,
    lives,
    score: 0,
    mostLives,
    bonusLifeScore,
    isAssisted: false,
    isIntermission: false,
  };
  return arriveAfter(playable, run, index - 1, level, seed);
}

/** The points of a lost try count too. An intermission has one try, and costs no life. */
export function stepAfter(
  playable: PlayableSet,
  { number = 1, level = 1, run: before }: Setup,
  { hasWon, points, isAssisted }: Try,
  seed: number,
): RunStep {
  const index = number - 1;
  const run = {
    ...afterTry(before!, points, !hasWon),
    isAssisted: isAssisted || before!.isAssisted,
  };
  const isRewarded = hasWon && aboutCave(playable.set.caves[index]!).givesLifeOnExit;
  if (hasWon || run.isIntermission)
    return arriveAfter(playable, withLives(run, Number(isRewarded)), index, level, seed);
  return {
    run,
    next: run.lives > 0 ? { ...playable.setupOf(index, level, seed), run } : undefined,
  };
}
