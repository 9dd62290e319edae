import { range } from '../../engine/grid.ts';
import { Problem } from '../../engine/message.ts';
import { MAX_LEAD_MS, type OnlineRules, type Prediction } from '../../engine/online.ts';
import { codec } from './codec.ts';
import { tick } from './falling.ts';
import { TICK_MS } from './gravity.ts';
import { type BlocksGame, play } from './rules.ts';
import { deal, gapOf } from './supply.ts';
import { targetFrom } from './targets.ts';
import type { Side } from './well.ts';

/** A changed client could show whatever is dealt beyond the previews, so that is kept to this. */
const MOST_DEALT_AHEAD = 3;
/** In a dig, the rows that may come from below before the server is heard from again. */
const DIG_ROWS_AHEAD = 8;
/** A fast player's time for a piece. */
const PIECE_MS = 200;
/** How long a move may wait on its device for the next batch, and on the server for the disk. */
const HANDLING_MS = 80;

function owedTo({ supply }: Side): number {
  return 'owed' in supply ? supply.owed : 0;
}

/** Once the previews are used up too, the well stays without a piece until the server sends one. */
function withholdStandIn(side: Side): void {
  const { well } = side;
  if (owedTo(side) <= well.next.length) return;
  well.piece = undefined;
  if (well.ending === 'blocked') well.ending = undefined;
}

const prediction: Prediction<BlocksGame, Side> = {
  periodMs: TICK_MS,

  partOf({ setup, sides }, seat, delayMs) {
    const side = sides[seat]!;
    const source = structuredClone(side.supply);
    // At most one wave of the flood can come within the lead.
    const attacks = side.well.incoming.length + side.transit.length + (setup.floodSeconds ? 1 : 0);
    const ahead = Math.min(MOST_DEALT_AHEAD, Math.ceil((delayMs + HANDLING_MS) / PIECE_MS));
    const supply = {
      spares: range(ahead).map(() => deal(setup, source)),
      columns: range(attacks + (setup.dig ? DIG_ROWS_AHEAD : 0)).map(() => gapOf(setup, source)),
      owed: 0,
    };
    return { ...side, supply, events: [] };
  },

  act(side, action) {
    if (side.well.ending || action === 'start') return { id: 'game-over' };
    const refusal = play(side, action);
    withholdStandIn(side);
    return refusal;
  },

  tick(side) {
    if (!side.well.ending) tick(side);
    withholdStandIn(side);
  },

  autoAction: ({ transit, well }) => (transit.length > 0 && !well.ending ? 'receive' : undefined),
  takeEvents: ({ events }) => events.splice(0),
  predicts: (event, seat) => event.seat === seat && !['go', 'out', 'end'].includes(event.kind),

  join(view, side) {
    const { seat, well } = side;
    const next = well.next.slice(0, Math.max(0, well.next.length - owedTo(side)));
    // The part does not know which of the other wells are out.
    const target =
      well.target === undefined || well.ending
        ? undefined
        : targetFrom(view.wells, seat, well.target);
    return { ...view, wells: view.wells.with(seat, { ...well, next, target }) };
  },
};

export const online: OnlineRules<BlocksGame> = {
  adaptSetup(setup) {
    if (setup.style !== 'modern') throw new Problem('not-for-two');
    return { ...setup, transitMs: MAX_LEAD_MS + 100 };
  },
  opening: 'start',
  codec,
  prediction,
};
