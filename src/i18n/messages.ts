import { FluentBundle, FluentResource } from '@fluent/bundle';
import { signal } from '@preact/signals-core';
import type { Message, Values } from '../engine/message.ts';

const MAIN_FILES = import.meta.glob<string>(['./*/*.ftl', '!./*/*-*.ftl'], {
  query: '?raw',
  import: 'default',
});

/** Under Node, the files in `terminal` add to the others and override them. */
const TERMINAL_FILES = import.meta.env.SSR
  ? import.meta.glob<string>('./*/terminal/*.ftl', { query: '?raw', import: 'default' })
  : {};

const language = signal('en');
/** The language that is being fetched, or else the one in use. */
let wantedLanguage = 'en';

/** A scope is `shell`, `workshop`, `learn`, or the id of a game or a lesson. */
const scopesInUse = new Set<string>();
/**
 * A scope's main file, `<scope>.ftl`, has the texts of the launcher and of a match. The page fetches
 * its other files, `<scope>-*.ftl`, only when the player goes further. That saves a first visit 6 kB.
 */
let wantsAllFiles = import.meta.env.SSR;
const loadedFiles = new Set<string>();
/** The loaded messages, under `<language>/<scope>`. */
const bundles = new Map<string, FluentBundle>();
/** A cache, since creating a number format takes far longer than using it. */
const numberFormats = new Map<string, Intl.NumberFormat>();

async function loadBundle(tag: string, scope: string): Promise<void> {
  const names = new RegExp(`^./${tag}/(terminal/|lessons/)?${scope}(-.*)?.ftl$`);
  const further = wantsAllFiles ? (await import('./further-files.ts')).FURTHER_FILES : {};
  const files = Object.entries({ ...MAIN_FILES, ...further, ...TERMINAL_FILES }).filter(
    ([path]) => names.test(path) && !loadedFiles.has(path),
  );
  const sources = await Promise.all(files.map(([, load]) => load()));
  const bundle = bundles.get(`${tag}/${scope}`) ?? new FluentBundle(tag, { useIsolating: false });
  for (const source of sources) {
    bundle.addResource(new FluentResource(source), { allowOverrides: true });
  }
  for (const [path] of files) loadedFiles.add(path);
  bundles.set(`${tag}/${scope}`, bundle);
}

async function loadScopes(scopes: Iterable<string>): Promise<void> {
  const tags = [...new Set([language.peek(), wantedLanguage])];
  await Promise.all([...scopes].flatMap((scope) => tags.map((tag) => loadBundle(tag, scope))));
}

/** Looks up texts in the current language. Components that use it rerender when that changes. */
export class Messages {
  readonly #scopes: readonly string[];

  constructor(scopes: readonly string[]) {
    this.#scopes = scopes;
  }

  get language(): string {
    return language.value;
  }

  /** The text of `id` or `id.attribute`, or undefined if there is none. */
  readonly find = (path: string, values?: Values): string | undefined => {
    const [id = '', attribute] = path.split('.');
    for (const scope of this.#scopes) {
      const bundle = bundles.get(`${language.value}/${scope}`)!;
      const message = bundle.getMessage(id);
      const pattern = attribute ? message?.attributes[attribute] : message?.value;
      // Given a list for its errors, Fluent writes a missing value as `{$name}` and does not throw.
      if (pattern) return bundle.formatPattern(pattern, values, []);
    }
    return undefined;
  };

  /** A missing message shows as its id in brackets, which the browser tests watch for. */
  readonly text = (path: string, values?: Values): string => this.find(path, values) ?? `⟦${path}⟧`;

  /** The text of a message from the rules. Its value `reason` may be the id of another message. */
  readonly format = ({ id, values }: Message): string => {
    const reason = values?.reason && this.find(String(values.reason), values);
    return this.text(id, reason ? { ...values, reason } : values);
  };

  /** Formats a number for the current language, with fixed decimal places if they are given. */
  readonly number = (value: number, places?: number): string => {
    const key = `${language.value} ${places}`;
    const digits = { minimumFractionDigits: places, maximumFractionDigits: places };
    if (!numberFormats.has(key))
      numberFormats.set(key, new Intl.NumberFormat(language.value, digits));
    return numberFormats.get(key)!.format(value);
  };

  /** The texts of `prefix-1`, `prefix-2` and so on, for as long as there are any. */
  readonly list = (prefix: string): string[] => {
    const texts: string[] = [];
    for (let text; (text = this.find(`${prefix}-${texts.length + 1}`));) texts.push(text);
    return texts;
  };
}

/** Loads the shell's texts and, if a game is given, that game's, and any `more`, which take priority. */
export async function loadMessages(game?: string, ...more: string[]): Promise<Messages> {
  const scopes = game ? [game, ...more, 'shell'] : ['shell'];
  for (const scope of scopes) scopesInUse.add(scope);
  await loadScopes(scopes);
  return new Messages(scopes);
}

/** Adds the texts of the dialogs and of all pages beyond the launcher and a match. */
export function loadAllMessages(): Promise<void> {
  wantsAllFiles = true;
  return loadScopes(scopesInUse);
}

/** Switches every `Messages` to one of `LANGUAGES`, once its texts have been fetched. */
export async function setLanguage(tag: string): Promise<void> {
  wantedLanguage = tag;
  try {
    await Promise.all([...scopesInUse].map((scope) => loadBundle(tag, scope)));
    if (wantedLanguage === tag) language.value = tag;
  } finally {
    if (wantedLanguage === tag) wantedLanguage = language.peek();
  }
}
