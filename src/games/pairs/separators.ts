import { dsvFormat } from 'd3-dsv';

/** What stands between the sides of a pair. */
export interface Separator {
  /** How a player names it. Several spellings may share a sign. */
  readonly sign: string;
  /** A string is a spreadsheet's separator, with quoting. A pattern is one that people type. */
  readonly at: string | RegExp;
  /** It also occurs inside words, so it counts only if nearly every line has it. */
  readonly isWeak?: boolean;
  /** It may be a minus, so it is no rival to another that splits the same lines. */
  readonly isLastResort?: boolean;
}

/** The signs that cannot be shown as they are, by name. */
export const NAMED_SIGNS = { tab: '\t', space: ' ', spaces: '  ', line: '\n', none: '' };

/** In the order of trust. A dash or a colon between two numbers is first taken for arithmetic. */
export const SEPARATORS: readonly Separator[] = [
  { sign: '\t', at: '\t' },
  { sign: ';', at: ';' },
  { sign: '→', at: /<?(?:=|--?)>|[→↔⇒]/ },
  { sign: '|', at: '|' },
  { sign: '=', at: / = / },
  { sign: '-', at: /(?<!\d) [-–—] | [-–—] (?!\d)/ },
  { sign: ',', at: ',' },
  { sign: '=', at: /[=＝]/ },
  { sign: '，', at: /[，；]/ },
  { sign: ':', at: /(?<![\d:])::?(?![/:])|(?<!:)::?(?![\d/:])|：/ },
  { sign: '  ', at: /[ \u00a0]{2,}|\u3000/ },
  {
    sign: '-',
    at: / [-–—−]{1,2} |(?<=\S)(?: -|- )(?=\S)|(?<!\d)[–—]|[–—](?!\d)/,
    isLastResort: true,
  },
  { sign: '-', at: /(?<=\p{L})-|-(?=\p{L})/u, isWeak: true },
];

function literal(sign: string): RegExp {
  return new RegExp(sign.replaceAll(/[$()*+.?[\\\]^{|}]/g, '\\$&'));
}

/** The spellings of a sign that a player or a file has named. Any text can be a sign. */
export function separatorsOf(sign: string): Separator[] {
  const known = SEPARATORS.filter((each) => each.sign === sign);
  return known.some(({ at }) => at === sign) ? known : [...known, { sign, at: literal(sign) }];
}

/** Other symbols, such as `/` or `~`, that stand between two words on one of these lines. */
export function symbolsIn(lines: readonly string[]): Separator[] {
  const between = /(?<=[\p{L}\p{M}] ?)[/\\~_*#>+^@%]{1,4}(?= ?\p{L})/gu;
  const signs = new Set(lines.join('\n').match(between));
  return [...signs].slice(0, 5).map((sign) => ({ sign, at: literal(sign), isWeak: true }));
}

export function unquoted(cell: string): string {
  return cell.replace(/^\s*"((?:[^"]|"")*)"\s*$/, (_, inside: string) =>
    inside.replaceAll('""', '"'),
  );
}

/**
 * Mends the quoting of a table that was typed: a space may stand between a quote and the separator,
 * and a cell may only begin with a quoted word.
 */
export function requoted(text: string, at: string): string {
  const wall = literal(at).source;
  const cell = new RegExp(
    `(?<=^|${wall}) *(?:("[^"]*(?:""[^"]*)*") *(?=${wall}|$)|("[^"\\n]*"[^${wall}\\n]+))`,
    'gm',
  );
  return text.replaceAll(
    cell,
    (_, quoted?: string, partly?: string) => quoted ?? `"${partly!.replaceAll('"', '""')}"`,
  );
}

export function split(text: string, { at }: Separator): string[][] {
  if (typeof at === 'string') return dsvFormat(at).parseRows(requoted(text, at));
  return text.split('\n').map((line) => line.trim().split(at).map(unquoted));
}

export function hasTwoSides(cells: readonly string[]): boolean {
  return cells.filter((cell) => cell.trim()).length > 1;
}

/** The first of some separators that splits a line. */
export function splitLine(
  line: string,
  separators: readonly Separator[],
): { separator: Separator; cells: string[] } | undefined {
  for (const separator of separators) {
    if (line.split(separator.at, 2).length < 2) continue;
    const [cells = []] = split(line, separator);
    if (hasTwoSides(cells)) return { separator, cells };
  }
  return undefined;
}
