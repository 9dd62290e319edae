// A game's `course.ts` has its levels. Each comes with a proof that its par can be reached.
import { coursePlaceOf, type Definition } from './definition.ts';
import type { Game, GameTypes } from './game.ts';
import { Match } from './match.ts';
import { because, Problem } from './message.ts';
import type { Rng } from './random.ts';
import { PERSON, type Replay, replayOf, restore } from './replay.ts';

export interface Course<K extends GameTypes = GameTypes> {
  /** The preset under which the levels are played. */
  readonly preset: string;
  /** The setups in order, each with its entry `course`. */
  readonly levels: readonly K['setup'][];
  /** A replay that wins a level within par. Levels count from 1. */
  prove(level: number): Replay | Promise<Replay>;
  /** Puzzles without end, in `grades` difficulties that count from 1. */
  readonly endless?: { readonly grades: number; make(grade: number, rng: Rng): K['setup'] };
}

/** Gives each setup its number and its par. */
export function numbered<Setup extends object>(
  levels: readonly { readonly setup: Setup; readonly par: number }[],
): Setup[] {
  return levels.map(({ setup, par }, index) => ({ ...setup, course: { par, level: index + 1 } }));
}

/** The replay in which one person takes these actions, one every `stepMs`. */
export function replayOfActions<K extends GameTypes>(
  rules: Game<K>,
  { preset, setup }: { preset: string; setup: K['setup'] },
  actions: readonly K['action'][],
  stepMs: number,
): Replay {
  const match = new Match(rules, setup, 'proof');
  for (const action of actions) {
    match.advanceTo(match.time + stepMs);
    const refusal = match.act(0, action);
    if (refusal)
      throw new Problem('replay-refused', { entry: match.log.length + 1, ...because(refusal) });
  }
  return replayOf(match, { preset, players: [PERSON] });
}

export interface LevelCheck {
  readonly level: number;
  readonly par: number;
  /** Whether the proof plays this very level, wins it, and stays within par. */
  readonly won: boolean;
  readonly measure: string;
  /** What the proof reaches. */
  readonly value: number;
}

/** Plays a level's proof through the rules. Throws a Problem if they refuse it. */
export async function checkLevel<K extends GameTypes>(
  definition: Definition<K>,
  course: Course<K>,
  level: number,
): Promise<LevelCheck> {
  const own = new Match(definition.rules, course.levels[level - 1], '').setup;
  const match = restore(definition.rules, await course.prove(level));
  const { setup, elapsed: elapsedMs, result } = match;
  const snapshot = { setup, view: match.view(0), elapsedMs, shownMs: Infinity };
  const { name: measure, value } = definition.course!.measure(snapshot);
  const { par } = coursePlaceOf(definition, own)!;
  const isSameLevel = JSON.stringify(setup) === JSON.stringify(own);
  const won = isSameLevel && result?.winners.includes(0) === true && value <= par;
  return { level, par, won, measure, value };
}
