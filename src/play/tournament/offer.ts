import { dequal } from 'dequal';
import {
  type Contest,
  cutsScoresShort,
  loadContest,
  seated,
  seatsOf,
} from '../../arena/contest.ts';
import { RANDOM } from '../../arena/players.ts';
import { defaultPreset, lookUp } from '../../engine/definition.ts';
import type { GameChoice } from '../choice.ts';
import { type Format, type Offer, type OfferedSetup, OWN, ROUNDS } from './requests.ts';

/** Where duels cannot measure the scores, each bot also plays alone. */
export function formatOf(contest: Contest): Format {
  if (seatsOf(contest) === 1) return 'solos';
  return cutsScoresShort(contest) ? 'both' : 'duels';
}

function botsOf({ arena, definition }: Contest): string[] {
  const ladder = arena.ladder.map((id) => (id === RANDOM ? (arena.tournament?.random ?? id) : id));
  return [...new Set([...ladder, ...(definition.bots?.ids ?? [])])];
}

/** The bots and setups for a game's tournament. `choice` is the player's last under New game. */
export async function offerOf(game: string, choice: GameChoice): Promise<Offer> {
  const contest = await loadContest({ game, seed: '' });
  const { presets, rules } = contest.definition;
  const offered = (name: string, preset: string, setup: object, seats: number): OfferedSetup => {
    const table = seated({ ...contest, setup }, Math.min(2, seats));
    return { name, preset, setup: table.setup, format: formatOf(table) };
  };
  const setups = Object.entries(presets)
    .filter(([, setup]) => rules.seats(setup) <= 2)
    .map(([name, setup]) => offered(name, name, setup, rules.seats(setup)));
  const preset = lookUp(presets, choice.preset) ? choice.preset : defaultPreset(contest.definition);
  // Someone who last practised a game for two alone still gets its duels.
  const seats = Math.max(rules.seats(choice.setup), rules.seats(presets[preset]!));
  const own = offered(OWN, preset, choice.setup, seats);
  const same = setups.find(({ setup }) => dequal(setup, own.setup));
  return {
    bots: botsOf(contest),
    slow: contest.arena.tournament?.slow,
    setups: same ? setups : [...setups, own],
    setup: (same ?? own).name,
    rounds: contest.arena.tournament?.rounds ?? ROUNDS[0]!,
  };
}
