import { computed, signal } from '@preact/signals-core';
import * as v from 'valibot';
import type { Definition } from '../engine/definition.ts';
import type { GameTypes } from '../engine/game.ts';
import type { Keys } from '../engine/input.ts';
import { checked, choice, flag } from '../engine/schema.ts';
import type { Stage } from './stage.ts';
import type { Store } from './store.ts';

const KEY = 'settings';

/** The settings that apply to every game. */
export const generalSchema = v.object({
  theme: choice(['system', 'light', 'dark', 'contrast']),
  sound: flag(),
  vibration: flag(),
  /** The speed of real-time games, as a percentage. */
  pace: choice([100, 75, 50]),
});

const schema = v.looseObject({
  ...generalSchema.entries,
  /** A language's tag, or `system`. */
  language: v.string(),
  /** Whether to ring the terminal bell, which is the terminal's only sound. */
  bell: flag(),
  /** By game. */
  prefs: v.record(v.string(), v.record(v.string(), v.unknown())),
  /** By game and layout, as in `snake/duel`. */
  keys: v.record(v.string(), v.array(v.record(v.string(), v.array(v.string())))),
  tipsSeen: v.array(v.string()),
});

export type SettingsData = v.InferOutput<typeof schema>;

const DEFAULTS: SettingsData = {
  theme: 'system',
  sound: true,
  vibration: true,
  pace: 100,
  language: 'system',
  bell: false,
  prefs: {},
  keys: {},
  tipsSeen: [],
};

export function parseSettings(data: unknown): SettingsData {
  return v.parse(schema, { ...DEFAULTS, ...v.parse(v.looseObject({}), data) });
}

export class Settings {
  readonly #data = signal(DEFAULTS);
  readonly #store: Store;
  #saving = Promise.resolve();

  constructor(store: Store) {
    this.#store = store;
  }

  get value(): SettingsData {
    return this.#data.value;
  }

  /** Calls a listener with one setting now, and again whenever that changes. */
  subscribe<Name extends keyof SettingsData>(
    name: Name,
    listener: (value: SettingsData[Name]) => void,
  ): () => void {
    return computed(() => this.value[name]).subscribe(listener);
  }

  /** Keeps a stage's `prefs` up to date, until the returned function is called. */
  applyTo(stage: Pick<Stage, 'definition' | 'prefs'>): () => void {
    return this.subscribe('prefs', () => (stage.prefs = this.prefsOf(stage.definition)));
  }

  async load(): Promise<void> {
    this.#data.value = await this.#readStored();
  }

  /** Rereads the stored settings before saving, since another window may have changed them. */
  change(update: (settings: SettingsData) => Partial<SettingsData>): Promise<void> {
    this.#data.value = { ...this.value, ...update(this.value) };
    this.#saving = this.#saving.then(async () => {
      const stored = await this.#readStored();
      await this.#store.write({ [KEY]: { ...stored, ...update(stored) } });
    });
    return this.#saving;
  }

  prefsOf<K extends GameTypes>({ rules, prefs }: Definition<K>): K['prefs'] {
    if (!prefs) return {};
    const own = v.safeParse(prefs.schema, { ...prefs.defaults, ...this.value.prefs[rules.id] });
    return own.success ? own.output : prefs.defaults;
  }

  /** Throws a Problem if the game does not accept the value. */
  setPref(definition: Definition, name: string, value: unknown): void {
    const { rules, prefs } = definition;
    if (prefs) checked(prefs.schema, { ...this.prefsOf(definition), [name]: value });
    void this.change((settings) => ({
      prefs: { ...settings.prefs, [rules.id]: { ...settings.prefs[rules.id], [name]: value } },
    }));
  }

  /** Remembers tips or warnings, so that they do not show again. */
  markSeen(names: readonly string[]): void {
    void this.change(({ tipsSeen }) => ({ tipsSeen: [...new Set([...tipsSeen, ...names])] }));
  }

  /** Returns a layout's key sets, with the player's own bindings applied. */
  keysOf<K extends GameTypes>({ rules, controls }: Definition<K>, layout: string): readonly Keys[] {
    const own = this.value.keys[`${rules.id}/${layout}`];
    // A button that is newer than the stored keys must not take one of them.
    const taken = (own ?? []).flatMap((keys) => Object.values(keys).flat());
    return (controls.layouts[layout] ?? []).map((keys, localPlayer) => ({
      ...Object.fromEntries(
        Object.entries(keys).map(([button, codes]) => [
          button,
          codes.filter((code) => !taken.includes(code)),
        ]),
      ),
      ...own?.[localPlayer],
    }));
  }

  /** Restores the layout's default keys if no key sets are given. */
  setKeys({ rules }: Definition, layout: string, keySets: readonly Keys[] = []): void {
    const copies = keySets.map((keys) =>
      Object.fromEntries(Object.entries(keys).map(([button, codes]) => [button, [...codes]])),
    );
    void this.change(({ keys }) => ({ keys: { ...keys, [`${rules.id}/${layout}`]: copies } }));
  }

  async #readStored(): Promise<SettingsData> {
    return (await this.#store.read(KEY, parseSettings)) ?? DEFAULTS;
  }
}
