import type { BotContext, BotModule, FairBot } from '../../engine/bot.ts';
import { shuffle } from '../../engine/random.ts';
import { adviceFor } from './bots/advice.ts';
import { Dropper } from './bots/dropper.ts';
import { lowestPlace } from './bots/filler.ts';
import { dropOf, restingPlaces } from './bots/placements.ts';
import { type Plan, Planner } from './bots/planner.ts';
import { review } from './bots/review.ts';
import { routesFrom } from './bots/routes.ts';
import { Attacker } from './bots/striker/attacker.ts';
import { type Level, LEVELS } from './bots/striker/levels.ts';
import type { Values } from './bots/striker/values.ts';
import { PUBLISHED, TUNED, type Weights } from './bots/weights.ts';
import { placed } from './moves.ts';
import { isStudy } from './practice.ts';
import type { Action, BlocksGame, View } from './rules.ts';
import { type Piece, placeOf } from './shapes.ts';
import { puzzlerFor } from './solver/puzzler.ts';
import type { Well } from './well.ts';

/** A hint is a place that a quick player can reach, whatever the computers' pace. */
const HINT_PACE_MS = 50;

type Chooser = (view: View) => Action | undefined;

function placer(dropper: Dropper, seat: number): Chooser {
  return ({ wells }) => dropper.choose(wells[seat]!.stack, wells[seat]!.piece!.shape);
}

/** Opens the game, and then asks for an input whenever there is a piece to steer. */
function whileInPlay(seat: number, act: (well: Well, piece: Piece) => Action | undefined): Chooser {
  return ({ wells, started }) => {
    // Only the first seat opens the game, so that a computer in the second waits for a person.
    if (!started) return seat === 0 ? 'start' : undefined;
    const well = wells[seat]!;
    return well.piece && well.wait === 0 ? act(well, well.piece) : undefined;
  };
}

/** Finds its way anew for each input, since the piece may have fallen meanwhile. */
function steerer(
  { setup, seat }: BotContext<BlocksGame>,
  planFor: (well: Well, piece: Piece) => Plan,
): Chooser {
  let aim = { entered: 0, place: '' };
  return whileInPlay(seat, (well, piece) => {
    const { entered } = well;
    const routes = routesFrom(setup, well, piece);
    if (aim.entered !== entered || !routes.has(aim.place)) {
      const plan = planFor(well, piece);
      if (plan.holds) return 'hold';
      aim = { entered, place: placeOf(plan.piece) };
    }
    const finish = setup.style === 'classic' ? { sink: setup.height } : 'drop';
    return routes.get(aim.place)!.first ?? finish;
  });
}

function stackerWith(weights: Weights, looksAhead: boolean): FairBot<BlocksGame> {
  return {
    join(context) {
      const { setup, seat, rng } = context;
      if (setup.style === 'research') return placer(new Dropper(setup, weights, looksAhead), seat);
      const planner = new Planner(setup, weights, setup.wells > 1 ? rng : undefined);
      const stack = steerer(context, (well, piece) => planner.plan(well, piece));
      if (!setup.task) return stack;
      const solve = puzzlerFor(setup);
      return (view) => solve(view.wells[seat]!) ?? stack(view);
    },
  };
}

const filler: FairBot<BlocksGame> = {
  join(context) {
    const { setup, seat, rng } = context;
    const placeIn = (well: Well): Piece => {
      const places = restingPlaces(setup, well, false);
      // Several fillers with the same pieces would otherwise all lose in the same tick.
      return lowestPlace(well.stack, setup.wells > 2 ? shuffle(rng, places) : places);
    };
    if (setup.style === 'research') return ({ wells }) => dropOf(placeIn(wells[seat]!));
    return steerer(context, (well) => ({ piece: placeIn(well), holds: false }));
  },
};

const stacker = stackerWith(TUNED, true);

/** The other styles have no hold, spins or garbage, so there it plays as `stacker` does. */
export function attackerAt(level: Level, values?: Values): FairBot<BlocksGame> {
  return {
    join(context) {
      if (context.setup.style !== 'modern') return stacker.join(context);
      const attacker = new Attacker(context, level, values);
      return whileInPlay(context.seat, (well, piece) => attacker.act(well, piece));
    },
  };
}

export const botModule: BotModule<BlocksGame> = {
  bots: {
    filler,
    stacker,
    ...Object.fromEntries(Object.entries(LEVELS).map(([id, level]) => [id, attackerAt(level)])),
    // This is a yardstick for the arena, and is not offered as an opponent.
    published: stackerWith(PUBLISHED, false),
  },

  review,

  hint({ wells }, { setup, seat }) {
    const well = wells[seat]!;
    const { piece, stack, entered } = well;
    if (!piece) return undefined;
    if (isStudy(setup)) return adviceFor(setup, well);
    if (setup.style === 'research') {
      const placement = new Dropper(setup, TUNED, true).choose(stack, piece.shape);
      return { entered, piece: placed(stack, piece, placement)!, holds: false };
    }
    const plan = new Planner({ ...setup, paceMs: HINT_PACE_MS }, TUNED).plan(well, piece);
    return { entered, piece: plan.piece, holds: plan.holds };
  },
};
