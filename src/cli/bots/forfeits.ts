import type { GameResult } from '../../arena/competition.ts';
import type { Forfeit } from '../../arena/referee.ts';
import type { Messages } from '../../i18n/messages.ts';
import { print } from '../output.ts';

const LOG_LINES = 8;
const LINE_LENGTH = 200;
/** Empty lines, and the frames of a trace that are Node's own or those of Python's launcher. */
const NOISE = /^\s*($|at .*\bnode:|File "<string>"|Node\.js v)/;

/** An entrant's forfeits for one kind of reason, shown by the first of them. */
export interface Fault extends Forfeit {
  readonly entrant: number;
  /** The first such game's place in the schedule, from 0. */
  readonly game: number;
  count: number;
}

/** The forfeits, by entrant and then by the order in which they first happened. */
export function faultsOf(results: readonly GameResult[]): Fault[] {
  const faults = new Map<string, Fault>();
  results.forEach(({ entrants, forfeits }, game) => {
    for (const forfeit of forfeits) {
      const entrant = entrants[forfeit.seat]!;
      const key = `${entrant} ${forfeit.reason.id}`;
      if (!faults.has(key)) faults.set(key, { ...forfeit, entrant, game, count: 0 });
      faults.get(key)!.count++;
    }
  });
  return [...faults.values()].sort((a, b) => a.entrant - b.entrant);
}

export function describeFault({ text, format }: Messages, fault: Fault): string {
  const { count, game, move } = fault;
  const values = { count, game: game + 1, move, cause: format(fault.reason) };
  return text(move === 0 ? 'fault-unplayed' : 'fault', values);
}

/** The lines of a log that best show the fault: a compiler's first, and a program's last. */
export function logLines({ log = '', reason }: Pick<Forfeit, 'log' | 'reason'>): string[] {
  const lines = log.split(/\r?\n/).filter((line) => !NOISE.test(line));
  const isCompiler = reason.id === 'bot-not-compiled';
  return (isCompiler ? lines.slice(0, LOG_LINES) : lines.slice(-LOG_LINES)).map((line) =>
    line.replaceAll('\t', '    ').slice(0, LINE_LENGTH),
  );
}

/** With `--json` they go to standard error, through `write`. */
export function printFaults(
  messages: Messages,
  names: readonly string[],
  faults: readonly Fault[],
  write: (line: string) => void = print,
): void {
  for (const fault of faults) {
    write(`${names[fault.entrant]}: ${describeFault(messages, fault)}`);
    for (const line of logLines(fault)) write(`  | ${line}`);
  }
}
