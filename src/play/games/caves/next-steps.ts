import { PERSON, type Replay } from '../../../engine/replay.ts';
import { CAMPAIGN } from '../../../games/caves/campaign/index.ts';
import type { CavesGame } from '../../../games/caves/index.ts';
import type { Setup } from '../../../games/caves/rules.ts';
import { parseMoves, replayOfMoves } from '../../../games/caves/runs.ts';
import type { GameChoice } from '../../choice.ts';
import type { Store } from '../../store.ts';
import { Sets } from './sets.ts';
import { inSlices } from './slices.ts';

export function choiceOf(setup: Setup): GameChoice<CavesGame> {
  return { preset: 'classic', players: [PERSON], setup };
}

/** Returns a seed for the random generator that builds and runs a community cave. */
export function caveSeed(): number {
  return crypto.getRandomValues(new Uint32Array(1))[0]!;
}

export function campaignSetup(index: number): Setup {
  return { cave: CAMPAIGN[index]!.cave, number: index + 1 };
}

export function solutionOf(index: number): Replay {
  return replayOfMoves(campaignSetup(index), parseMoves(CAMPAIGN[index]!.solution));
}

/** What the player can do after finishing a cave. */
export interface NextSteps {
  readonly next?: GameChoice<CavesGame> | undefined;
  readonly isLast?: boolean;
  /** The name of the cave's set, if that is saved on this device. */
  readonly set?: string;
  readonly solution?: (() => Replay) | undefined;
}

/** It searches for a solution only after a loss. */
export async function nextStepsAfter(
  store: Store,
  { cave, set, number = 0, level = 1 }: Setup,
  hasWon: boolean,
): Promise<NextSteps> {
  const index = number - 1;
  if (set === undefined) {
    if (!CAMPAIGN[index]) return {};
    const next = CAMPAIGN[number] && choiceOf(campaignSetup(number));
    return { next, isLast: !next, solution: () => solutionOf(index) };
  }
  const playable = await new Sets(store).findPlayable(set);
  // A cave from a link may belong to a different set that has the same name as a saved one.
  if (playable?.set.caves[index]?.name !== cave.name) return {};
  const next = playable.after(index, level, caveSeed());
  const win = hasWon ? undefined : await inSlices(playable.findWin(index, level));
  return {
    next: next && choiceOf(next),
    isLast: !next,
    set,
    solution: win && (() => playable.replayOf(index, win)),
  };
}
