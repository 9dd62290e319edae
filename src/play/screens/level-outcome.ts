// What a match screen says about a level, or any other puzzle with a par.
import { coursePlaceOf } from '../../engine/definition.ts';
import { MOST_STARS, nearPar, starsFor } from '../../engine/level.ts';
import type { Messages } from '../../i18n/messages.ts';
import { bestValue } from '../../i18n/wording.ts';
import type { Session } from '../session.ts';

export interface StarsEarned {
  readonly count: number;
  /** What they were given for, or what the next one takes. */
  readonly text: string;
}

/** The line that teaches a level, if it has one. */
export function briefOf(messages: Messages, { definition, setup }: Session): string | undefined {
  const own = definition.course?.brief?.(setup);
  return own
    ? messages.format(own)
    : messages.find(`level-${coursePlaceOf(definition, setup)?.level}`);
}

/** Undefined unless the match has a par and has been won. */
export function starsOf(messages: Messages, session: Session): StarsEarned | undefined {
  const { definition, setup, snapshot, result, assisted } = session;
  const place = coursePlaceOf(definition, setup);
  if (!place || !result?.winners.length) return undefined;
  const { par } = place;
  const { name, value } = definition.course!.measure(snapshot);
  const count = starsFor(value, par, assisted);
  if (assisted) return { count, text: messages.text('stars-assisted') };
  if (count === MOST_STARS)
    return { count, text: messages.text(value < par ? 'stars-under-par' : 'stars-at-par') };
  const needed = bestValue(messages, { name, value: count === 1 ? nearPar(par) : par });
  return { count, text: messages.text('stars-next', { needed }) };
}

export function hasNextLevel({ definition, setup }: Session): boolean {
  const { level = Infinity, grade } = coursePlaceOf(definition, setup) ?? {};
  return grade !== undefined || level < (definition.course?.levels ?? 0);
}
