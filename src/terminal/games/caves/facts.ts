import type { Cave } from '../../../games/caves/cave.ts';
import { type Inspection, inspect } from '../../../games/caves/files/build.ts';
import { isScreen, notesOn } from '../../../games/caves/files/flaws.ts';
import type { CaveSet, Entry } from '../../../games/caves/files/set.ts';
import type { Messages } from '../../../i18n/messages.ts';
import type { Style } from '../../inks.ts';

export const ALARM: Style = { fg: 'red', bold: true };

const inspections = new WeakMap<Entry, Inspection[]>();

/** A cave of a set is built once for each difficulty, though it is drawn many times. */
export function inspected(entry: Entry, level = 1): Inspection {
  const levels = inspections.get(entry) ?? [];
  inspections.set(entry, levels);
  return (levels[level] ??= inspect(entry, level));
}

/** Why a cave of a set cannot be played, if it cannot. */
function troubleOf({ text, say }: Messages, { cave, fault, lacks }: Inspection): string {
  if (fault) return say(fault);
  return cave ? '' : text('cave-lacks', { lacks: lacks.join(', ') });
}

/** What a card says is wrong with a cave, beginning with what keeps it from being played. */
export function complaintsOf(messages: Messages, set: CaveSet, index: number, level = 1): string {
  const inspection = inspected(set.caves[index]!, level);
  const { cave } = inspection;
  const trouble = isScreen(set, index, cave)
    ? messages.text('cave-is-screen')
    : troubleOf(messages, inspection);
  return [trouble, ...notesOn(set, index, cave).map(messages.say)].filter(Boolean).join(' ');
}

export function numbered({ text }: Messages, index: number, name: string): string {
  const number = index + 1;
  return `${String(number).padStart(2)} ${name || text('cave-number', { number })}`;
}

export function factsOf({ text }: Messages, { width, height, quota, seconds }: Cave): string {
  const needs = quota > 0 && text('cave-needs', { quota });
  const limit = seconds > 0 && text('fact-time.value', { seconds });
  return [`${width} × ${height}`, needs, limit].filter(Boolean).join(' · ');
}
