// What a game offers to a room, for the host's form and for the server's check of it.
import type { Definition } from '../engine/definition.ts';
import type { GameTypes } from '../engine/game.ts';
import { Problem } from '../engine/message.ts';
import { type Format, FORMATS, type Plan, type Terms } from '../engine/room-terms.ts';
import { checked } from '../engine/schema.ts';
import { type Contest, loadContest, seated } from './contest.ts';

export const USUAL_MINUTES: Readonly<Record<Format, number>> = { race: 5, league: 10, table: 10 };
export const USUAL_TURN_SECONDS = 30;
export const USUAL_FIRST_TO = 3;

function isForTwo<K extends GameTypes>(definition: Definition<K>, setup: K['setup']): boolean {
  return definition.rules.seats(setup) === 2 && (!definition.realTime || !!definition.online);
}

/** The presets that a format offers, which may be none. The first is the default. */
export function presetsFor({ definition, room }: Contest, format: Format): readonly string[] {
  const { presets } = definition;
  if (!room) return [];
  if (format !== 'league') return room[format]?.presets ?? [];
  return Object.keys(presets).filter((preset) => isForTwo(definition, presets[preset]!));
}

export function formatsFor(contest: Contest): Format[] {
  return FORMATS.filter((format) => presetsFor(contest, format).length > 0);
}

/** The setup of a match with this many seats. Throws a Problem if there can be no such match. */
export function setupFor(contest: Contest, format: Terms['format'], seats: number): object {
  const { definition, room } = contest;
  let { setup } = contest;
  if (format === 'race') setup = room!.race.solo?.(setup) ?? setup;
  else if (format === 'table') ({ setup } = seated(contest, seats));
  else if (!isForTwo(definition, setup)) throw new Problem('not-for-two');
  if (definition.rules.seats(setup) !== seats) throw new Problem('bad-value', { name: 'setup' });
  return checked(definition.rules.setup, definition.online?.adaptSetup?.(setup) ?? setup);
}

/** Loads a plan's game, with the plan's setup as it is. Throws a Problem if that does not fit. */
export async function contestOf({ game, rules, preset, setup }: Plan): Promise<Contest> {
  const contest = await loadContest({ game, seed: '' });
  if (rules !== contest.definition.rules.version) throw new Problem('other-version');
  return { ...contest, preset, setup: checked(contest.definition.rules.setup, setup) };
}

/** Returns the plan without what does not apply to it. Throws a Problem if it cannot be played. */
export function checkPlan(contest: Contest, plan: Plan): Plan {
  const { definition, room } = contest;
  const { game, rules, preset, format } = plan;
  if (!Object.hasOwn(definition.presets, preset))
    throw new Problem('bad-value', { name: 'preset' });
  if (format !== 'friend' && presetsFor(contest, format).length === 0)
    throw new Problem('no-such-format', { format, formats: formatsFor(contest).join(', ') });
  const computer = room?.opponents?.find((id) => id === plan.computer);
  if (plan.computer !== computer) throw new Problem('bad-value', { name: 'computer' });
  const table = format === 'table' ? room!.table : undefined;
  const smallest = setupFor(contest, format, format === 'race' ? 1 : 2);
  if (table) setupFor(contest, format, table.mostSeats);
  return {
    game,
    rules,
    preset,
    format,
    setup: table ? contest.setup : smallest,
    turnSeconds: definition.realTime || format === 'race' ? 0 : plan.turnSeconds,
    minutes: format === 'friend' ? 0 : plan.minutes || USUAL_MINUTES[format],
    firstTo: table?.isSeries ? plan.firstTo : 1,
    ...(computer && { computer }),
  };
}
