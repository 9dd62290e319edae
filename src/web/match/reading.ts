import type { Messages } from '../../i18n/messages.ts';

/**
 * Describes rows of a board in words. If the squares have names, the commonest content is not
 * listed square by square, but said once at the end.
 */
export function readingOf(
  { text }: Messages,
  rows: readonly (readonly number[])[],
  contents: readonly (string | undefined)[],
  nameOf?: (cell: number) => string,
): string {
  const all = rows.flat().flatMap((cell) => contents[cell] ?? []);
  const countOf = (content: string): number => all.filter((each) => each === content).length;
  const rest = nameOf && all.toSorted((a, b) => countOf(b) - countOf(a))[0];
  const sentences = rows.flatMap((row) => {
    const listed = row
      .filter((cell) => contents[cell] && contents[cell] !== rest)
      .map((cell) => (nameOf ? `${nameOf(cell)}, ${contents[cell]}` : contents[cell]));
    return listed.length > 0 ? `${listed.join('; ')}.` : [];
  });
  if (rest) sentences.push(text(sentences.length > 0 ? 'squares.rest' : 'squares.all', { rest }));
  return sentences.join(' ');
}
