export type Values = Readonly<Record<string, string | number>>;

/** A text for the player, not yet translated: a message id and its values. */
export interface Message {
  readonly id: string;
  readonly values?: Values;
}

/** The values by which one message quotes another, as its `$reason`. */
export function because({ id, values }: Message): Values {
  return { ...values, reason: id };
}

/** An error caused by bad input, not by a bug. Front ends catch it and show its message. */
export class Problem extends Error implements Message {
  readonly id: string;
  readonly values: Values;

  constructor(id: string, values: Values = {}) {
    super(`${id} ${JSON.stringify(values)}`);
    this.id = id;
    this.values = values;
  }
}
