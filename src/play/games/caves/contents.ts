import type { Values } from '../../../engine/phrase.ts';

const NAMES_SHOWN = 4;

/** How many caves a draft holds, and the names of the first few. */
export function contentsOf(
  { text }: { text: (id: string, values?: Values) => string },
  names: readonly string[],
): string {
  const shown = names
    .slice(0, NAMES_SHOWN)
    .map((name, index) => name || text('cave-number', { number: index + 1 }));
  const more = names.length > NAMES_SHOWN ? '…' : '';
  return `${text('set-size', { count: names.length })}: ${shown.join(', ')}${more}`;
}
