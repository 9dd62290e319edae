// Finds the placements of a game that cost most, as the attacking computer values them.
import type { Replay } from '../../../engine/replay.ts';
import { checked } from '../../../engine/schema.ts';
import type { Review, SearchContext } from '../../../engine/search.ts';
import { isRace } from '../goal.ts';
import { type Placing, placingsIn } from '../placings.ts';
import { setupSchema } from '../setup.ts';
import { placeOf } from '../shapes.ts';
import { bestPlan, type Choice, positionOf, type SearchOptions } from './striker/search.ts';
import { ATTACKING, CLEARING } from './striker/values.ts';

/** Only so many of a game's last placements are judged. */
const MOST_JUDGED = 500;
/** A quick look at every placement finds the suspects, which then get a thorough one. */
const QUICK = { nodes: 20, depth: 3 };
const THOROUGH = { nodes: 400, depth: 5 };
const SUSPECTS = 12;
const NAMED = 3;
/** Pieces closer together than this mostly miss the same chance, which is named only once. */
const LEAST_APART = 3;
/** A smaller difference is within the error of the search. */
const LEAST_COST = 30;
/** Only a plan that loses the game is this much worse than another. */
const FATAL_COST = 50_000;

export interface Mistake extends Placing {
  readonly better: Choice;
  /** A hundred is about a row of garbage sent. It is infinite if the well had to fill up after it. */
  readonly cost: number;
}

export interface Findings {
  readonly judged: number;
  /** The worst first. */
  readonly mistakes: readonly Mistake[];
}

function mistakeIn({ before, choice }: Placing, options: SearchOptions): Mistake | undefined {
  const position = positionOf(before);
  const best = bestPlan(position, options);
  const better = best?.steps[0];
  if (!better || placeOf(better.piece) + better.spin === placeOf(choice.piece) + choice.spin)
    return undefined;
  // The played piece gets a whole search to itself, so any doubt is in the player's favour.
  const own = bestPlan(position, { ...options, choices: [choice] });
  const cost = best.value - (own?.value ?? -Infinity);
  if (cost < LEAST_COST) return undefined;
  return { before, choice, better, cost: cost > FATAL_COST ? Infinity : cost };
}

/** Of two that lose the game, the earlier is the worse. */
function worstOf(mistakes: readonly (Mistake | undefined)[], count: number): Mistake[] {
  const ranked = mistakes
    .filter((mistake) => mistake !== undefined)
    .sort((one, other) => other.cost - one.cost || one.before.pieces - other.before.pieces);
  const worst: Mistake[] = [];
  for (const mistake of ranked) {
    const isApart = ({ before }: Mistake): boolean =>
      Math.abs(before.pieces - mistake.before.pieces) >= LEAST_APART;
    if (worst.every(isApart)) worst.push(mistake);
  }
  return worst.slice(0, count);
}

export async function review(replay: Replay, seat: number, search: SearchContext): Promise<Review> {
  const values = isRace(checked(setupSchema, replay.setup)) ? CLEARING : ATTACKING;
  const placings: Placing[] = [];
  let moments = 0;
  for (const placing of placingsIn(replay, seat)) {
    if (placing && placings.push(placing) > MOST_JUDGED) placings.shift();
    if (++moments % 5000 === 0) await search.report({ id: 'reviewing' });
  }

  const judge = async (
    list: readonly Placing[],
    depth: SearchOptions,
    from: number,
  ): Promise<(Mistake | undefined)[]> => {
    const found = [];
    for (const placing of list) {
      await search.report({ id: 'reviewing', share: from + found.length / list.length / 2 });
      found.push(mistakeIn(placing, { ...depth, values }));
    }
    return found;
  };
  const suspects = worstOf(await judge(placings, QUICK, 0), SUSPECTS);
  const mistakes = worstOf(await judge(suspects, THOROUGH, 0.5), NAMED);
  const detail: Findings = { judged: placings.length, mistakes };
  return { findings: [], detail };
}
