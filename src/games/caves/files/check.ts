import { range } from '../../../engine/grid.ts';
import { type Message, Problem } from '../../../engine/message.ts';
import { atOnce, type Outcome, parseMoves, running } from '../runs.ts';
import { inspect } from './build.ts';
import type { Entry, Recording } from './entry.ts';

/** A recording, and what it comes to. One that cannot be run has no outcome. */
export interface ReplayCheck {
  readonly recording: Recording;
  readonly outcome?: Outcome;
  readonly fault?: Problem;
}

export interface Report {
  /** What any of its levels needs and Octet lacks. */
  readonly lacks: readonly string[];
  readonly lack?: Problem | undefined;
  readonly fault?: Problem | undefined;
  /** At level 1, with play seed 1. */
  readonly checksum?: number | undefined;
  readonly checks: readonly ReplayCheck[];
}

export function* trying(entry: Entry, recording: Recording): Generator<void, ReplayCheck> {
  const { cave, fault } = inspect(entry, recording.level, recording.seed);
  // A community cave runs even without a player.
  if (!cave || (fault && !cave.physics)) return { recording };
  try {
    return { recording, outcome: yield* running(cave, parseMoves(recording.moves)) };
  } catch (error) {
    if (error instanceof Problem) return { recording, fault: error };
    throw error;
  }
}

export function tryRecording(entry: Entry, recording: Recording): ReplayCheck {
  return atOnce(trying(entry, recording));
}

/** Builds every level of a cave, and runs its replays. */
export function checkEntry(entry: Entry): Report {
  const levels = range(entry.levels).map((index) => inspect(entry, index + 1));
  return {
    lacks: [...new Set(levels.flatMap(({ lacks }) => lacks))],
    lack: levels.find(({ lack }) => lack)?.lack,
    fault: levels.find(({ fault }) => fault)?.fault,
    checksum: levels[0]!.checksum,
    checks: entry.recordings.map((recording) => tryRecording(entry, recording)),
  };
}

/** Whether a replay cannot be read, or claims an exit that it does not reach. */
export function hasFailed({ recording, outcome, fault }: ReplayCheck): boolean {
  return fault !== undefined || (recording.success && outcome?.exit === false);
}

/** What a list of replays says of one: how it ends when Octet plays it, whatever the file claims. */
export function verdictOn({ outcome, fault }: ReplayCheck): Message {
  if (!outcome) return fault ?? { id: 'recording.not-run' };
  return outcome.exit
    ? { id: 'recording.scored', values: { score: outcome.score } }
    : { id: 'recording.lost' };
}
