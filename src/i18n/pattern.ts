import { lookUp } from '../engine/definition.ts';
import type { Values } from '../engine/phrase.ts';

/** A Fluent message, as the build compiles it. */
export type Pattern = string | readonly (string | Variable | Selection)[];
type Variable = readonly [name: string, digits?: Intl.NumberFormatOptions];
type Selection = readonly [name: string, variants: Catalogue, fallback: string];

export type Catalogue = Readonly<Record<string, Pattern>>;

/** Fills patterns in, with the numbers and plurals of one language. */
export class Formatter {
  readonly language: string;
  /** By their decimal places. Making a format takes far longer than using it. */
  readonly #numbers = new Map<number | undefined, Intl.NumberFormat>();
  readonly #plurals: Intl.PluralRules;

  constructor(language: string) {
    this.language = language;
    this.#plurals = new Intl.PluralRules(language);
  }

  number(value: number, places?: number): string {
    const digits = { minimumFractionDigits: places, maximumFractionDigits: places };
    const format = this.#numbers.get(places) ?? new Intl.NumberFormat(this.language, digits);
    this.#numbers.set(places, format);
    return format.format(value);
  }

  format(pattern: Pattern, values: Values): string {
    if (typeof pattern === 'string') return pattern;
    return pattern
      .map((part) => {
        if (typeof part === 'string') return part;
        return part.length === 3 ? this.#select(part, values) : this.#fill(part, values);
      })
      .join('');
  }

  #fill([name, digits]: Variable, values: Values): string {
    const value = values[name] ?? `{$${name}}`;
    if (typeof value === 'string') return value;
    return digits ? value.toLocaleString(this.language, digits) : this.number(value);
  }

  #select([name, variants, fallback]: Selection, values: Values): string {
    const value = values[name];
    const plural = typeof value === 'number' ? variants[this.#plurals.select(value)] : undefined;
    return this.format(lookUp(variants, String(value)) ?? plural ?? variants[fallback]!, values);
  }
}
