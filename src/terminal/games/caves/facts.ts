import type { Cave } from '../../../games/caves/cave.ts';
import type { Messages } from '../../../i18n/messages.ts';
import type { CaveDetails } from '../../../play/games/caves/screens/cave-list.ts';
import type { Style } from '../../colours.ts';

export const ALARM: Style = { fg: 'red', bold: true };

/** All of a cave's problems, starting with any error that makes it unplayable. */
export function problemsOf({ error, notes }: CaveDetails): string {
  return [error, notes].filter(Boolean).join(' ');
}

export function numbered(index: number, name: string): string {
  return `${String(index + 1).padStart(2)} ${name}`;
}

export function factsOf({ text }: Messages, { width, height, quota, seconds }: Cave): string {
  const needs = quota > 0 && text('cave-needs', { quota });
  const limit = seconds > 0 && text('fact-time.value', { seconds });
  return [`${width} × ${height}`, needs, limit].filter(Boolean).join(' · ');
}
