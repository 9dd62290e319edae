const TOP_ROWS = 8;
const LANGUAGES = 'en de fr es it pt nl sv hu cs sk pl uk ru ro hr tr el la ar he zh ja ko'.split(
  ' ',
);

/** What people put over a column, by what the column holds. */
const COLUMN_WORDS = {
  front: `word words term terms front question source expression phrase vocabulary vocab prompt kanji
    hanzi wort begriff frage vorderseite mot palabra szó kifejezés kérdés slovo výraz otázka słowo
    słówko pytanie слово термін питання`,
  back: `definition definitions translation translations meaning back answer target übersetzung
    bedeutung antwort rückseite traduction traducción jelentés fordítás válasz překlad význam odpověď
    tłumaczenie znaczenie odpowiedź переклад значення відповідь перевод`,
  other: `id no nr # number tag tags note notes comment example sentence reading pronunciation ipa
    pinyin romaji kana level lesson unit chapter category topic type gender plural pos audio image
    hint deck date példa megjegyzés příklad poznámka przykład uwagi приклад примітка`,
  any: 'side column field text a b 1 2 česky anglicky',
};

export type Role = keyof typeof COLUMN_WORDS;

/** The column words, and the names of languages in each other. */
function knownWords(): Map<string, Role> {
  const names = LANGUAGES.flatMap((written) => {
    const displayed = new Intl.DisplayNames(written, { type: 'language' });
    return LANGUAGES.map((language) => displayed.of(language)!.toLowerCase());
  });
  const roles = new Map<string, Role>([...LANGUAGES, ...names].map((name) => [name, 'any']));
  for (const role of ['front', 'back', 'other', 'any'] as const)
    for (const word of COLUMN_WORDS[role].split(/\s+/)) roles.set(word, role);
  return roles;
}

let known: Map<string, Role> | undefined;

/** What a column of this name holds; undefined if it is no usual name of a column. */
export function roleOf(name: string): Role | undefined {
  const words = name.toLowerCase().match(/[^\s:()/_.]+/g) ?? [];
  const roles = words.map((word) => (known ??= knownWords()).get(word));
  if (roles.includes(undefined)) return undefined;
  return (['other', 'back', 'front', 'any'] as const).find((role) => roles.includes(role));
}

export function isHeader(cells: readonly string[]): boolean {
  const filled = cells.filter(Boolean);
  const named = filled.filter((cell) => roleOf(cell));
  if (!named.some((cell) => cell.length > 1)) return false;
  if (filled.length > 2) return named.length >= Math.max(2, filled.length / 2);
  // Such words as “number” and “lesson” are as likely to be the first card.
  return named.length === filled.length && named.some((cell) => roleOf(cell) !== 'other');
}

interface Row {
  readonly line: number;
  readonly cells: readonly string[];
  readonly isOdd?: boolean;
}

const widthOf = ({ cells }: Row): number => cells.filter(Boolean).length;

/** How many rows at the top of a table have one side only, and so can be nothing but titles. */
export function titleRows(rows: readonly Row[]): number {
  return Math.max(
    0,
    rows.slice(0, TOP_ROWS).findIndex((row) => widthOf(row) > 1),
  );
}

/** Whether a row has words over a column that holds only numbers. */
function headsNumbers([row, ...body]: readonly Row[]): boolean {
  const holdsNumbers = (column: number): boolean =>
    body.length > 2 && body.every(({ cells }) => /^\d+$/.test(cells[column] ?? ''));
  return (
    row?.cells.some((cell, column) => /^\p{L}\D*$/u.test(cell) && holdsNumbers(column)) ?? false
  );
}

/** How many rows at the top seem to be titles and a header rather than cards. */
export function headingRows(rows: readonly Row[], isSingle: boolean): number {
  const top = rows.slice(0, TOP_ROWS);
  const isApart = (index: number): boolean =>
    (rows[index + 1]?.line ?? 0) - (rows[index]?.line ?? Infinity) > 1;
  const isNames = (index: number): boolean => isHeader(rows[index]?.cells ?? []);
  // A deck of languages or of grammar has such words on every row.
  const heads = (index: number): boolean =>
    isNames(index) && !(isNames(index + 1) && isNames(index + 2));

  if (isSingle) {
    const hasTitle = (isApart(0) && !isApart(1)) || /^#|:$/.test(rows[0]?.cells[0] ?? '');
    return Number(hasTitle) + Number(heads(Number(hasTitle)));
  }
  const plain = titleRows(rows);
  const firstRegular = top.findIndex((row) => !row.isOdd && widthOf(row) > 1);
  const titles = firstRegular > 0 && isApart(firstRegular - 1) ? firstRegular : plain;
  const header = top.findLastIndex(
    (row, index) =>
      heads(index) &&
      (index === titles ||
        index === firstRegular ||
        (!isNames(index - 1) && isApart(index - 1) && !isApart(index)) ||
        (index === titles + 1 && widthOf(row) > 2 && !isNames(index + 1))),
  );
  if (header >= titles) return header + 1;
  return titles + Number(headsNumbers(rows.slice(titles)));
}
