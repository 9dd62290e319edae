import { csvFormat } from 'd3-dsv';
import { plainText } from '../engine/text.ts';

/** A spreadsheet would run a text that begins as a formula does. */
function asText(value: unknown): unknown {
  return typeof value === 'string' ? plainText(value).replace(/^(?=\s*[=+\-@])/, "'") : value;
}

/** The byte-order mark makes Excel read accented names rightly. */
export function csvOf(records: readonly Readonly<Record<string, unknown>>[]): string {
  const rows = records.map((record) =>
    Object.fromEntries(Object.entries(record).map(([key, value]) => [key, asText(value)])),
  );
  return `\uFEFF${csvFormat(rows)}\n`;
}
