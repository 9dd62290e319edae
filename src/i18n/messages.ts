import { lookUp } from '../engine/definition.ts';
import type { Phrase, Values } from '../engine/phrase.ts';
import english from './en/index.ts';
import { LANGUAGES } from './languages.ts';
import { type Catalogue, Formatter } from './pattern.ts';

let formatter = new Formatter('en');
let wanted = 'en';
const catalogues = new Map<string, Catalogue>();

/** The texts of one part of Octet, with those of a wider part to fall back on. */
export class Messages {
  readonly #part: string;
  readonly #wider: Messages | undefined;

  constructor(part: string, wider?: Messages) {
    this.#part = part;
    this.#wider = wider;
  }

  get language(): string {
    return formatter.language;
  }

  /** A number as the language writes it, with so many decimal places if that is given. */
  readonly number = (value: number, places?: number): string => formatter.number(value, places);

  /** A message, or `id.attribute`; undefined if no catalogue has it. */
  readonly find = (path: string, values: Values = {}): string | undefined => {
    const pattern = lookUp(catalogues.get(this.#part) ?? {}, path);
    if (pattern === undefined) return this.#wider?.find(path, values);
    return formatter.format(pattern, values);
  };

  /** A missing message shows as its id in brackets, which the browser tests watch for. */
  readonly text = (path: string, values?: Values): string => this.find(path, values) ?? `⟦${path}⟧`;

  readonly say = ({ id, values }: Phrase): string => {
    // A problem may quote a refusal as its reason.
    const reason = values?.reason === undefined ? undefined : this.find(String(values.reason));
    return this.text(id, reason ? { ...values, reason } : values);
  };

  /** `prefix-1`, `prefix-2` and so on, for as long as there are any. */
  readonly list = (prefix: string): string[] => {
    const texts: string[] = [];
    for (let text; (text = this.find(`${prefix}-${texts.length + 1}`));) texts.push(text);
    return texts;
  };
}

async function fetchCatalogue(part: string, language: string): Promise<Catalogue> {
  const load = (await LANGUAGES[language]!()).default[`./${part}.ftl`];
  if (!load) throw new Error(`There is no catalogue of messages for ${part} in ${language}`);
  return ((await load()) as { default: Catalogue }).default;
}

export function hasMessages(part: string): boolean {
  return `./${part}.ftl` in english;
}

/** A part is `shell`, `cli`, a game's id, or whatever else has a catalogue of its own. */
export async function loadMessages(part: string, wider?: Messages): Promise<Messages> {
  while (!catalogues.has(part)) {
    const { language } = formatter;
    const catalogue = await fetchCatalogue(part, language);
    if (language === formatter.language) catalogues.set(part, catalogue);
  }
  if (part !== 'shell') return new Messages(part, wider);
  // The page fetches the rest of the shell's texts only with what needs them.
  return new Messages(
    part,
    import.meta.env.SSR ? await loadMessages('dialogs') : new Messages('dialogs'),
  );
}

/** Waits for something that the page loads on demand, and for the shell's texts that go with it. */
export async function withTexts<T>(loading: Promise<T>): Promise<T> {
  return (await Promise.all([loading, loadMessages('dialogs')]))[0];
}

/** Turns all messages, those that are loaded already too, to one of `LANGUAGES`. */
export async function speak(language: string): Promise<void> {
  wanted = language;
  if (language === formatter.language) return;
  const fetched = new Map<string, Catalogue>();
  // A part that is loaded meanwhile joins the keys, and is reached too.
  for (const part of catalogues.keys()) fetched.set(part, await fetchCatalogue(part, language));
  if (language !== wanted) return;
  for (const [part, catalogue] of fetched) catalogues.set(part, catalogue);
  formatter = new Formatter(language);
}
