import * as v from 'valibot';
import { type Message, Problem } from '../../../engine/message.ts';
import { MAX_MEGABYTES } from './interpreter.ts';

const MAX_ERROR_LENGTH = 200;
const MAX_FRAMES = 8;

const REASONS = {
  threw: { id: 'bot-threw' },
  memory: { id: 'bot-out-of-memory', values: { megabytes: MAX_MEGABYTES } },
  flood: { id: 'bot-flooded', values: { megabytes: 1 } },
  import: { id: 'fault-import' },
  stdin: { id: 'fault-stdin' },
  join: { id: 'fault-join' },
  empty: { id: 'fault-no-turn' },
  unanswered: { id: 'fault-unanswered' },
} satisfies Record<string, Message>;

/** A reply comes from the bot's side of the sandbox, so it is checked like any other input. */
const faultSchema = v.object({
  fault: v.object({
    kind: v.picklist(Object.keys(REASONS) as (keyof typeof REASONS)[]),
    error: v.optional(v.string(), ''),
    trace: v.optional(v.string(), ''),
  }),
});

/** A failure of the bot's code. */
export class Fault extends Problem {
  /** The lines of the code that were running, from the innermost call outwards. */
  readonly lines: readonly number[];

  constructor({ id, values }: Message, lines: readonly number[] = []) {
    super(id, values);
    this.lines = lines;
  }
}

export function faultIn(reply: unknown): Fault | undefined {
  const parsed = v.safeParse(faultSchema, reply);
  if (!parsed.success) return undefined;
  const { kind, error, trace } = parsed.output.fault;
  const { id, values }: Message = REASONS[kind];
  const frames = [...trace.matchAll(/\bbot\.(?:mjs:|py", line )(\d+)/g)];
  return new Fault(
    { id, values: { ...values, error: error.slice(0, MAX_ERROR_LENGTH) } },
    [...new Set(frames.map(([, line]) => Number(line)))].slice(0, MAX_FRAMES),
  );
}
