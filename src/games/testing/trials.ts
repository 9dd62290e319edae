import { loadContest, seated } from '../../arena/contest.ts';
import { presetOf } from '../../engine/definition.ts';

export interface Trial {
  /** Its playthroughs are stored under this name. */
  readonly name: string;
  readonly preset: string;
  readonly setup: object;
}

/** The setups that a game is tested with: its presets, and a full table if none seats more than two. */
export async function trialsOf(game: string): Promise<Trial[]> {
  const contest = await loadContest({ game, seed: '' });
  const { definition, room } = contest;
  const trials = Object.entries(definition.presets).map(([name, setup]) => ({
    name,
    preset: name,
    setup,
  }));
  if (!room?.table || trials.some(({ setup }) => definition.rules.seats(setup) > 2)) return trials;
  const { presets, mostSeats } = room.table;
  const preset = presets[0]!;
  const { setup } = seated({ ...contest, setup: presetOf(definition, preset) }, mostSeats);
  return [...trials, { name: `${preset}-for-${mostSeats}`, preset, setup }];
}
