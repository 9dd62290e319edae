import type { Game, Kinds, Result, Seat } from './game.ts';
import type { Controls } from './input.ts';
import { type Phrase, Problem } from './phrase.ts';
import type { Rng } from './random.ts';
import type { Remote } from './remote.ts';
import type { Schema } from './schema.ts';

/** A number for the bar or the end screen. One named `time` is in milliseconds. */
export interface Figure {
  readonly name: string;
  readonly value: number | string;
  /** How many decimal places are always written. */
  readonly places?: number;
  /** Set when this is a seat's score, to be shown under that player's name. */
  readonly seat?: Seat;
  readonly onTurn?: boolean;
}

/** A figure by which records are kept. */
export interface Measure extends Figure {
  readonly value: number;
  readonly better: 'less' | 'more';
}

export interface Scene<K extends Kinds> {
  readonly setup: K['setup'];
  readonly view: K['view'];
  /** Playing time since the first input. */
  readonly elapsedMs: number;
  /** How long the latest event has been in sight, so that the bar need not run ahead of it. */
  readonly shownMs: number;
}

export interface ArenaRules<K extends Kinds> {
  readonly unit: 'shots' | 'steps' | 'lines' | 'points';
  /** A game is called a draw after this many actions and ticks together. */
  readonly cap: number;
  /** Fits a setup to the number of bots that were entered. */
  seat?(setup: K['setup'], bots: number): K['setup'];
  /** The figure that is averaged, for the seat of the first bot. */
  score(view: K['view'], seat: Seat): number;
}

/** A game's entry in the catalogue: all that a front end knows of it, short of drawing it. */
export interface Definition<K extends Kinds = Kinds> {
  readonly rules: Game<K>;
  readonly controls: Controls<K>;
  /** The first preset is the default. */
  readonly presets: Readonly<Record<string, K['setup']>>;
  /** The entries of a setup that New game offers. */
  options(setup: K['setup'], players?: readonly string[]): readonly string[];
  readonly prefs?: { readonly schema: Schema<K['prefs']>; readonly defaults: K['prefs'] };
  /** Hidden things are on the `table`, unknown to all alike, or belong to the `seats`. */
  readonly secrets?: 'table' | 'seats';
  /** Whether the game must pause when the player looks away. */
  readonly realTime?: boolean;
  readonly bots?: {
    readonly ids: readonly string[];
    /** The middling one that a new player meets. */
    readonly usual: string;
    /** Those that must be handed the state. */
    readonly cheats?: readonly string[];
    /** The one that takes a person's seat for Watch it play. */
    readonly best?: string;
    /** Whether they are asked once before every tick, which waits for their answers. */
    readonly inStep?: boolean;
  };
  readonly hints?: boolean;
  readonly arena: ArenaRules<K>;

  /** What the game adds to online play. A real-time game is not played online without it. */
  remote?(): Promise<{ remote: Remote<K> }>;
  /** Why there is no hint at this point of a game. */
  whyNoHint?(view: K['view']): Phrase | undefined;
  /** A hint in words. */
  sayHint?(hint: K['hint'], scene: Scene<K>): Phrase | undefined;
  /** Whether a finished game is reviewed. */
  reviews?(setup: K['setup']): boolean;
  allowsUndo?(setup: K['setup']): boolean;
  /** Whether an action only sets the board up. Undo stops there, and a shared seed carries it. */
  deals?(action: K['action']): boolean;
  /** What New game keeps of a setup when the player turns to another preset. */
  carry?(setup: K['setup'], preset: K['setup']): K['setup'];
  /** The setup for the next game, without what was meant for one game only. */
  again?(setup: K['setup']): K['setup'];
  /** Cuts a chosen setup down to what one match needs, such as the words of a long deck. */
  narrow?(setup: K['setup'], rng: Rng): K['setup'];
  /** How long the latest event takes to show. Computers, replays and the end screen wait for it. */
  showMs?(view: K['view']): number;
  /** How long a computer waits between its actions, where a short pause is not right. */
  botPaceMs?(view: K['view'], setup: K['setup']): number;

  /** What the bar shows during play. */
  figures(scene: Scene<K>): readonly Figure[];
  /** What a finished game counts for in the records; the first is the one on its card. */
  measures(scene: Scene<K>, result: Result): readonly Measure[];
  /** The heading under which records are kept, where the preset and its options are not right. */
  recordName?(setup: K['setup']): string;
  /** What tells a level from a changed one of the same name, which has records of its own. */
  recordEdition?(setup: K['setup']): string;
  /** Sentences for the end screen. */
  epilogue?(scene: Scene<K>, result: Result): readonly Phrase[];
}

export function defaultPreset<K extends Kinds>(definition: Definition<K>): string {
  return Object.keys(definition.presets)[0]!;
}

/** A preset's setup; throws a Problem if the game has no such preset. */
export function presetOf<K extends Kinds>({ presets }: Definition<K>, preset: string): K['setup'] {
  const setup = lookUp(presets, preset);
  if (setup) return setup;
  throw new Problem('unknown-preset', { preset, presets: Object.keys(presets).join(', ') });
}

/** A table's own entry, so that a name from outside never reaches the prototype. */
export function lookUp<T>(table: Readonly<Record<string, T>>, name: string): T | undefined {
  return Object.hasOwn(table, name) ? table[name] : undefined;
}
