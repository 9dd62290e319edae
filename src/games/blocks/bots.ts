import type { BotContext, BotModule, FairBot } from '../../engine/bot.ts';
import { Dropper } from './bots/dropper.ts';
import { Planner } from './bots/planner.ts';
import { placeOf, routesFrom } from './bots/routes.ts';
import { PUBLISHED, TUNED, type Weights } from './bots/weights.ts';
import { placed } from './moves.ts';
import type { Action, BlocksGame, View } from './rules.ts';

/** A hint is a place that a quick player can reach, whatever the computers' pace. */
const HINT_PACE_MS = 50;

type Chooser = (view: View) => Action | undefined;

function placer(dropper: Dropper, seat: number): Chooser {
  return ({ wells }) => dropper.choose(wells[seat]!.stack, wells[seat]!.piece!.shape);
}

/** Finds its way anew for each input, since the piece may have fallen meanwhile. */
function steerer({ setup, seat, rng }: BotContext<BlocksGame>, weights: Weights): Chooser {
  const planner = new Planner(setup, weights, setup.wells > 1 ? rng : undefined);
  let aim = { entered: 0, place: '' };
  return ({ wells, started }) => {
    // Only the first seat opens the game, so that a computer in the second waits for a person.
    if (!started) return seat === 0 ? 'start' : undefined;
    const well = wells[seat]!;
    const { piece, entered } = well;
    if (!piece || well.wait > 0) return undefined;
    const routes = routesFrom(setup, well, piece);
    if (aim.entered !== entered || !routes.has(aim.place)) {
      const plan = planner.plan(well, piece);
      if (plan.holds) return 'hold';
      aim = { entered, place: placeOf(plan.piece) };
    }
    const finish = setup.style === 'classic' ? { sink: setup.height } : 'drop';
    return routes.get(aim.place)!.first ?? finish;
  };
}

function stackerWith(weights: Weights, looksAhead: boolean): FairBot<BlocksGame> {
  return {
    join: (context) =>
      context.setup.style === 'research'
        ? placer(new Dropper(context.setup, weights, looksAhead), context.seat)
        : steerer(context, weights),
  };
}

export const botModule: BotModule<BlocksGame> = {
  // `published` is a yardstick for the arena, and is not offered as an opponent.
  bots: { stacker: stackerWith(TUNED, true), published: stackerWith(PUBLISHED, false) },

  hint({ wells }, { setup, seat }) {
    const well = wells[seat]!;
    const { piece, stack, entered } = well;
    if (!piece) return undefined;
    if (setup.style === 'research') {
      const placement = new Dropper(setup, TUNED, true).choose(stack, piece.shape);
      return { entered, piece: placed(stack, piece, placement)!, holds: false };
    }
    const plan = new Planner({ ...setup, paceMs: HINT_PACE_MS }, TUNED).plan(well, piece);
    return { entered, piece: plan.piece, holds: plan.holds };
  },
};
