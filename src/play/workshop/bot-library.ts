import { signal } from '@preact/signals-core';
import * as v from 'valibot';
import { starterOf } from '../../arena/starters.ts';
import type { Store } from '../store.ts';
import { StoredCollection } from '../stored-collection.ts';
import { MAX_NAME_LENGTH, type OwnBot, savedBotSchema, tidyName } from './bots.ts';
import type { Language } from './sandbox/interpreter.ts';

type SavedBot = v.InferOutput<typeof savedBotSchema>;

/** One game's saved bots, and the one in the editor. No command overwrites another bot's code. */
export class BotLibrary {
  readonly current = signal<OwnBot>({ name: '', language: 'python', code: '' });
  /** The saved bots, from the most recently edited. */
  readonly saved = signal<readonly OwnBot[]>([]);
  /** Grows whenever another bot is opened, but not at an edit or a change of name. */
  readonly openings = signal(0);
  readonly #game: string;
  readonly #defaultName: string;
  readonly #bots: StoredCollection<SavedBot>;
  /** The current bot's code as it was last read or written. A starter is saved at its first edit. */
  #storedCode: string | undefined;
  #queue: Promise<unknown> = Promise.resolve();

  constructor(store: Store, game: string, defaultName: string) {
    this.#game = game;
    this.#defaultName = defaultName;
    this.#bots = new StoredCollection(store, `bot/${game}`, (data) =>
      v.parse(savedBotSchema, data),
    );
  }

  /** Opens the last bot that was edited, in one language or in any, or else a starter. */
  openLatest(language?: Language): Promise<void> {
    return this.#inTurn(() => this.#openLatest(language));
  }

  open(name: string): Promise<void> {
    return this.#inTurn(() => {
      const bot = this.saved.value.find((each) => each.name === name);
      if (bot) this.#show(bot, bot.code);
    });
  }

  openStarter(): Promise<void> {
    return this.#inTurn(() => this.#openStarter(this.current.value.language));
  }

  /** Saves and opens a bot from a link or a file, unless the same code is here already. */
  add(bot: OwnBot): Promise<void> {
    return this.#inTurn(async () => {
      const same = this.saved.value.find(
        ({ language, code }) => language === bot.language && code === bot.code,
      );
      this.#show(same ?? { ...bot, name: this.#freeName(bot.name) }, same?.code);
      await this.#write();
    });
  }

  edit(code: string): Promise<void> {
    this.current.value = { ...this.current.value, code };
    return this.#inTurn(async () => {
      if (this.current.value.code !== this.#storedCode) await this.#write();
    }, false);
  }

  rename(wanted: string): Promise<void> {
    return this.#inTurn(async () => {
      const { name } = this.current.value;
      const isUnchanged = this.saved.value.some(
        (bot) => bot.name === name && bot.code === this.#storedCode,
      );
      const replaced = isUnchanged ? name : undefined;
      const newName = this.#freeName(tidyName(wanted), replaced);
      this.current.value = { ...this.current.value, name: newName };
      await this.#keep(replaced);
    });
  }

  remove(): Promise<void> {
    return this.#inTurn(async () => {
      const { name, language } = this.current.value;
      if (this.#storedCode !== undefined) await this.#bots.remove(name);
      await this.#refresh();
      await this.#openLatest(language);
    });
  }

  /** Commands run one after another, each on what the store holds now. */
  #inTurn(work: () => unknown, refreshes = true): Promise<void> {
    const done = this.#queue.then(async () => {
      if (refreshes) await this.#refresh();
      await work();
    });
    this.#queue = done.catch(() => {});
    return done;
  }

  async #refresh(): Promise<void> {
    const found = await Promise.all(
      (await this.#bots.names()).map(async (name) => {
        const bot = await this.#bots.read(name);
        return bot ? [{ ...bot, name }] : [];
      }),
    );
    this.saved.value = found.flat().sort((one, other) => other.editedAt - one.editedAt);
  }

  async #openLatest(language: Language | undefined): Promise<void> {
    const bot = this.saved.value.find((each) => !language || each.language === language);
    if (bot) this.#show(bot, bot.code);
    else await this.#openStarter(language ?? this.current.value.language);
  }

  async #openStarter(language: Language): Promise<void> {
    const code = await starterOf(this.#game, language);
    this.#show({ name: this.#freeName(this.#defaultName), language, code }, undefined);
  }

  #show({ name, language, code }: OwnBot, storedCode: string | undefined): void {
    this.#storedCode = storedCode;
    this.current.value = { name, language, code };
    this.openings.value++;
  }

  /** If another tab has written under this name meanwhile, both versions are kept. */
  async #write(): Promise<void> {
    const { name } = this.current.value;
    const stored = await this.#bots.read(name);
    if (stored && stored.code !== this.#storedCode) {
      await this.#refresh();
      this.current.value = { ...this.current.value, name: this.#freeName(name) };
    }
    await this.#keep();
  }

  async #keep(replaced?: string): Promise<void> {
    const bot = this.current.value;
    const { name, language, code } = bot;
    this.#storedCode = code;
    await this.#bots.keep(name, { language, code, editedAt: Date.now() }, replaced);
    const others = this.saved.value.filter((each) => each.name !== name && each.name !== replaced);
    this.saved.value = [bot, ...others];
  }

  #freeName(wanted: string, own?: string): string {
    const taken = this.saved.value.flatMap(({ name }) => (name === own ? [] : name.toLowerCase()));
    let name = wanted;
    for (let copy = 2; taken.includes(name.toLowerCase()); copy++)
      name = `${wanted.slice(0, MAX_NAME_LENGTH - ` (${copy})`.length)} (${copy})`;
    return name;
  }
}
