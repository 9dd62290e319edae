export type Values = Readonly<Record<string, string | number>>;

/** Something to tell the player, in no language yet: a message's id and its values. */
export interface Message {
  readonly id: string;
  readonly values?: Values;
}

/** Bad input, as opposed to a fault of the program. Front ends catch it and show its phrase. */
export class Problem extends Error implements Message {
  readonly id: string;
  readonly values: Values;

  constructor(id: string, values: Values = {}) {
    super(`${id} ${JSON.stringify(values)}`);
    this.id = id;
    this.values = values;
  }
}
