import * as v from 'valibot';
import type { Grid } from '../../engine/grid.ts';
import { type CoursePlace, placeSchema } from '../../engine/level.ts';
import { Problem } from '../../engine/message.ts';
import { choice, flag, rule, type Schema, whole } from '../../engine/schema.ts';
import { COLUMNS } from './chart.ts';
import { type Harbour, hasRoom } from './layout.ts';
import { LONGEST_SHIP } from './ship.ts';

export const MOST_SHIPS = 15;

export interface Setup extends Grid {
  /** A player alone has no fleet, and shoots at a random one. */
  readonly players: number;
  /** The ships' lengths, as in `5,4,3,3,2`. It is text, so that records can go by it. */
  readonly fleet: string;
  /** What the shooter is told of a sunk ship. */
  readonly sinking: 'silent' | 'named' | 'shown';
  readonly touching: boolean;
  /** Whether a hit earns another shot. */
  readonly again: boolean;
  /** How many in a hundred of the Cheater's shots are hits. */
  readonly cheating: number;
  /** Makes it an end game for one; see `Harbour`. */
  readonly chart?: string | undefined;
  readonly course?: CoursePlace | undefined;
}

/** The longest first. */
export function lengthsOf(fleet: string): number[] {
  return fleet
    .split(',')
    .map(Number)
    .sort((a, b) => b - a);
}

export function harbourOf({ width, height, fleet, touching, chart }: Setup): Harbour {
  return { width, height, fleet: lengthsOf(fleet), touching, chart };
}

function faultOf(setup: Setup): Problem | undefined {
  const harbour = harbourOf(setup);
  const isShip = (length: number): boolean =>
    Number.isInteger(length) && length >= 1 && length <= LONGEST_SHIP;
  if (harbour.fleet.length > MOST_SHIPS || !harbour.fleet.every(isShip)) {
    return new Problem('bad-fleet', { most: MOST_SHIPS, longest: LONGEST_SHIP });
  }
  const { width, height, touching, chart, players } = setup;
  if (chart !== undefined && (chart.length !== width * height || players > 1))
    return new Problem('bad-value', { name: 'chart' });
  if (hasRoom(harbour)) return undefined;
  return new Problem('fleet-too-dense', { width, height, touching: String(touching) });
}

export const setupSchema: Schema<Setup> = v.pipe(
  v.strictObject({
    players: whole(1, 2),
    width: whole(6, COLUMNS.length),
    height: whole(6, COLUMNS.length),
    // A command line reads `5` as a number and `[5,4]` as a list.
    fleet: v.pipe(v.union([v.string(), v.number(), v.array(v.number())]), v.transform(String)),
    sinking: choice(['silent', 'named', 'shown']),
    touching: flag(),
    again: flag(),
    cheating: whole(0, 100),
    chart: v.optional(v.pipe(v.string(), v.regex(/^[.ox]*$/))),
    course: placeSchema,
  }),
  rule<Setup>(faultOf),
);
