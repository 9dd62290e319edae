import type { Message } from '../../../engine/message.ts';
import { PERSON, type Replay } from '../../../engine/replay.ts';
import type { Try } from '../../../games/caves/arcade-steps.ts';
import { course } from '../../../games/caves/course.ts';
import type { CavesGame } from '../../../games/caves/index.ts';
import type { PlayableSet } from '../../../games/caves/playable-set.ts';
import type { Setup } from '../../../games/caves/rules.ts';
import type { GameChoice } from '../../choice.ts';
import type { Store } from '../../store.ts';
import { Arcade } from './arcade.ts';
import { caveSeed } from './cave-seed.ts';
import { Sets } from './sets.ts';
import { inSlices } from './slices.ts';

export function choiceOf(setup: Setup): GameChoice<CavesGame> {
  return { preset: 'classic', players: [PERSON], setup };
}

export function campaignSetup(index: number): Setup {
  return course.levels[index]!;
}

/** What the player can do after finishing a cave. */
export interface NextSteps {
  readonly next?: GameChoice<CavesGame> | undefined;
  readonly news: readonly Message[];
  /** The name of the cave's set, if that is saved on this device. */
  readonly set?: string;
  readonly solution?: (() => Replay) | undefined;
}

/** A cave from a link may belong to a different set that has the same name as a saved one. */
async function setOf(
  store: Store,
  { cave, set, number = 0 }: Setup,
): Promise<PlayableSet | undefined> {
  const playable = set === undefined ? undefined : await new Sets(store).findPlayable(set);
  return playable?.set.caves[number - 1]?.name === cave.name ? playable : undefined;
}

/** The cave after one that has been won, outside a run. */
export async function caveAfter(
  store: Store,
  setup: Setup,
): Promise<GameChoice<CavesGame> | undefined> {
  const { set, number, level = 1 } = setup;
  if (number === undefined) return undefined;
  const next =
    set === undefined
      ? course.levels[number]
      : (await setOf(store, setup))?.after(number - 1, level, caveSeed());
  return next && choiceOf(next);
}

async function stepsInRun(
  store: Store,
  playable: PlayableSet,
  setup: Setup,
  ending: Try,
): Promise<NextSteps> {
  const { run, next, place } = await new Arcade(store, playable).finish(setup, ending);
  const { lives, score } = run;
  const news: (Message | false)[] = next
    ? [run.isIntermission && { id: 'run-intermission' }]
    : [
        { id: lives > 0 ? 'run-complete' : 'run-over', values: { score } },
        place !== undefined && { id: 'run-place', values: { place } },
      ];
  return { next: next && choiceOf(next), news: news.filter((each) => !!each), set: playable.name };
}

/** In a run, it also stores how the try has ended. It searches for a solution only after a loss. */
export async function nextStepsAfter(store: Store, setup: Setup, ending: Try): Promise<NextSteps> {
  const { number = 0, level = 1, run } = setup;
  const playable = await setOf(store, setup);
  if (playable && run) return stepsInRun(store, playable, setup, ending);
  const next = ending.hasWon ? await caveAfter(store, setup) : undefined;
  const isKnown = playable !== undefined || (setup.set === undefined && number > 0);
  const news = ending.hasWon && isKnown && !next ? [{ id: 'last-cave' }] : [];
  if (!playable) return { next, news };
  const win = ending.hasWon ? undefined : await inSlices(playable.findWin(number - 1, level));
  return {
    next,
    news,
    set: playable.name,
    solution: win && (() => playable.replayOf(number - 1, win)),
  };
}
