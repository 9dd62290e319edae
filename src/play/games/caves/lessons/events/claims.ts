// One step of the classic rules, taken apart: the game's own planners, called one at a time.
import { range } from '../../../../../engine/grid.ts';
import type { Cave } from '../../../../../games/caves/cave.ts';
import { isClaimed, type Plan } from '../../../../../games/caves/classic/plan.ts';
import { planPlayer } from '../../../../../games/caves/classic/player.ts';
import { startClassic } from '../../../../../games/caves/classic/step.ts';
import { planExplosion, planFall, planMonster } from '../../../../../games/caves/classic/things.ts';
import { isCreature, isResting, PLAYER } from '../../../../../games/caves/elements.ts';
import { type Way, wayOf } from '../../../../../games/caves/moves.ts';
import { beginStep } from '../../../../../games/caves/world.ts';
import { type Drawing, GRID } from './position.ts';
import '../../../../../games/caves/rules.ts';

export const PHASES = ['blast', 'fall', 'monster', 'player'] as const;
export type Phase = (typeof PHASES)[number];

/** One thing's turn to claim cells. */
export interface Turn {
  readonly phase: Phase;
  readonly cell: number;
  readonly won: readonly number[];
  /** The cells that it would have had alone, but that an earlier thing has. */
  readonly lost: readonly number[];
  /** The cell to which it will move. */
  readonly to: number | undefined;
  readonly isBlast: boolean;
}

const CELLS = range(GRID.width * GRID.height);

export function caveOf({ cells }: Drawing): Cave {
  return { ...GRID, cells, name: '', quota: 1, seconds: 0 };
}

function emptyPlan(drawing: Drawing): Plan {
  const run = startClassic(caveOf(drawing));
  beginStep(run);
  return { run, changes: [], blasts: [] };
}

function planFor(plan: Plan, phase: Phase, cell: number, way: Way): void {
  const element = plan.run.cells[cell]!;
  if (phase === 'blast') planExplosion(plan, cell);
  else if (phase === 'fall' && isResting(element)) planFall(plan, cell);
  else if (phase === 'monster' && isCreature(element)) planMonster(plan, cell, way);
  else if (phase === 'player' && element === PLAYER && !isClaimed(plan.run, cell))
    planPlayer(plan, way, false);
}

const claimedIn = ({ run }: Plan): number[] => CELLS.filter((cell) => isClaimed(run, cell));

export function turnsOf(drawing: Drawing): { turns: Turn[]; plan: Plan } {
  const [plan, way] = [emptyPlan(drawing), wayOf(drawing.move)];
  const turns: Turn[] = [];
  const things = CELLS.filter((cell) => !' .'.includes(drawing.cells[cell]!));
  for (const phase of PHASES) {
    for (const cell of phase === 'blast' ? things.toReversed() : things) {
      const [taken, changes, blasts] = [claimedIn(plan), plan.changes.length, plan.blasts.length];
      const alone = emptyPlan(drawing);
      planFor(alone, phase, cell, way);
      planFor(plan, phase, cell, way);
      const won = claimedIn(plan).filter((each) => !taken.includes(each));
      const isBlast = plan.blasts.length > blasts;
      const lost = isBlast ? [] : claimedIn(alone).filter((each) => taken.includes(each));
      // A thing that pushes another plans its own move last, and a monster that slips by, first.
      const change = plan.changes.slice(changes).at(phase === 'player' ? -1 : 0);
      const to = change !== undefined && won.length > 0 ? change >> 12 : undefined;
      if (won.length + lost.length > 0) turns.push({ phase, cell, won, lost, to, isBlast });
    }
  }
  return { turns, plan };
}
