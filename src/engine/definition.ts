import type { Game, GameTypes, Result, Seat } from './game.ts';
import type { Controls } from './input.ts';
import type { CoursePlace } from './level.ts';
import type { Match } from './match.ts';
import { type Message, Problem } from './message.ts';
import type { OnlineRules } from './online.ts';
import type { Rng } from './random.ts';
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
  /** Set for a seat that has lost, in a match that the others play on. */
  readonly isOut?: boolean;
}

/** A figure that can set a record. */
export interface Measure extends Figure {
  readonly value: number;
  readonly better: 'less' | 'more';
}

/** A match at one moment, as the bar and the end screen see it. */
export interface Snapshot<K extends GameTypes> {
  readonly setup: K['setup'];
  readonly view: K['view'];
  /** The playing time since the first input. */
  readonly elapsedMs: number;
  /** How long the latest event has been on the screen. A score can wait for its animation. */
  readonly shownMs: number;
}

/** What both front ends show around the board. */
export interface Display<K extends GameTypes> {
  /** The numbers in the bar. */
  figures(snapshot: Snapshot<K>): readonly Figure[];
  /** How long the latest event's animation lasts. Bots, replays and the end screen wait for it. */
  animationMs?(view: K['view']): number;
  /** Orders those who have not won, where more is better. By default their scores do. */
  merit?(view: K['view'], seat: Seat): number;
  /** Sentences for the end screen. */
  epilogue?(snapshot: Snapshot<K>, result: Result): readonly Message[];
}

export interface RecordRules<K extends GameTypes> {
  /** The results of a finished game that can set a record. The launcher shows the first. */
  measures(snapshot: Snapshot<K>, result: Result): readonly Measure[];
  /** The name of the level, in a game that keeps its records by level and not by preset. */
  name?(setup: K['setup']): string;
  /** A fingerprint of the level, so that an edited level gets records of its own. */
  edition?(setup: K['setup']): string;
}

export interface NewGameRules<K extends GameTypes> {
  /** The entries of the setup that the player may change. Only New game gives the `preset`. */
  options(setup: K['setup'], players?: readonly string[], preset?: string): readonly string[];
  /** Applies changes to a setup, where other entries follow them, as a field does its snakes. */
  change?(setup: K['setup'], changes: Partial<K['setup']>): K['setup'];
  /** Whether matches between several are short, so that a series of rounds is offered. */
  readonly hasRounds?: boolean;
  /** Carries what the player has chosen, such as a deck, over to another preset. */
  carry?(setup: K['setup'], preset: K['setup']): K['setup'];
  /** The setup for Play again, without what was meant for one game only. */
  again?(setup: K['setup']): K['setup'];
  /** Whether a match is one try among others that belong together, so that it cannot be played again. */
  hasOneTry?(setup: K['setup']): boolean;
  /** Cuts a setup down to what one match needs, such as 12 words from a deck of 500. */
  narrow?(setup: K['setup'], rng: Rng): K['setup'];
  /** Whether `narrow` could have made the first setup from the second. */
  isNarrowedFrom?(dealt: K['setup'], whole: K['setup']): boolean;
  /** The whole setup with what a finished match has shown, such as words to practise, if anything. */
  learn?(whole: K['setup'], end: Snapshot<K>): K['setup'] | undefined;
  /** The game for someone who has never chosen one, if not the first preset. */
  readonly first?: PresetChanges;
}

export interface UndoRules<K extends GameTypes> {
  isAllowed(setup: K['setup']): boolean;
  /** Whether an action only sets the board up. Undo stops there, and a shared deal includes it. */
  isDeal?(action: K['action']): boolean;
  /** Takes a move back where that is more than one action. The clock goes back with it. */
  rewind?(match: Match<K>): void;
}

/** What a front end must know about a game's `bots.ts` without loading it. */
export interface BotInfo<K extends GameTypes> {
  readonly ids: readonly string[];
  /** The opponent that a new player meets. */
  readonly usual: string;
  /** The bot that takes the player's seat for "Watch it play". */
  readonly best?: string;
  /** The bot whose result in a daily challenge is the day's par. A keen player should be able to match it. */
  readonly setsPar?: string;
  /** The bots that are given the whole state, and not only their view. */
  readonly cheats?: readonly string[];
  /** Whether the bots are asked before every tick, and the tick waits for their answers. */
  readonly inStep?: boolean;
  /** How long a bot waits between two of its actions. */
  paceMs?(view: K['view'], setup: K['setup']): number;
  /** Present if the game gives hints. */
  readonly hints?: {
    /** Why no hint can be given at this point of a game, if none can. */
    refusal?(view: K['view']): Message | undefined;
    /** Whether a hint still holds after an action. By default it does only while a clock runs. */
    isCurrent?(hint: K['hint'], view: K['view']): boolean;
    /** A hint in words, where the board's own marks are not enough. */
    describe?(hint: K['hint'], snapshot: Snapshot<K>): Message | undefined;
  };
  /** Whether a finished game with this setup gets a review. */
  reviews?(setup: K['setup']): boolean;
}

/** What a match must know about the game's `course.ts` without loading it. */
export interface CourseInfo<K extends GameTypes> {
  /** How many levels there are. */
  readonly levels: number;
  /** The figure that is compared with par. Less is better. */
  measure(snapshot: Snapshot<K>): Pick<Measure, 'name' | 'value'>;
  /** Finds a level's number and par, in a game whose setup has no entry `course`. */
  placeOf?(setup: K['setup']): CoursePlace | undefined;
  /** The line above the board. By default it is the message `level-<number>`, if there is one. */
  brief?(setup: K['setup']): Message | undefined;
}

/** A preset, and the options that differ from it. */
export interface PresetChanges {
  readonly preset: string;
  readonly changes?: object;
}

/** All that a front end knows about a game, apart from how to draw it. */
export interface Definition<K extends GameTypes = GameTypes> {
  readonly rules: Game<K>;
  readonly controls: Controls<K>;
  /** Named setups. The first is the default. */
  readonly presets: Readonly<Record<string, K['setup']>>;
  readonly display: Display<K>;
  readonly records: RecordRules<K>;

  // A game takes the parts below only if it needs them.

  /** Loads the part of the rules that no preset needs, which a first visit to the page does without. */
  loadRest?(): Promise<unknown>;
  /** Whether something is hidden from all alike (`table`), or each seat has secrets (`seats`). */
  readonly secrets?: 'table' | 'seats';
  /** Whether the game runs by itself, and so must pause when the player looks away. */
  readonly realTime?: boolean;
  /** The player's own settings for this game. */
  readonly prefs?: { readonly schema: Schema<K['prefs']>; readonly defaults: K['prefs'] };
  /** Whether the menu offers one of the game's pages with this setup. By default it does. */
  hasPage?(page: string, setup: K['setup']): boolean;
  readonly newGame?: NewGameRules<K>;
  readonly undo?: UndoRules<K>;
  readonly bots?: BotInfo<K>;
  readonly course?: CourseInfo<K>;
  /** A real-time game needs this to be played online. A game of turns can do without it. */
  readonly online?: OnlineRules<K>;
  /**
   * Picks the day's challenge with the day's generator. By default it is the first preset. A change
   * here changes the challenges of past days too.
   */
  daily?(rng: Rng, day: string): PresetChanges | Promise<PresetChanges>;
}

export function defaultPreset<K extends GameTypes>(definition: Definition<K>): string {
  return Object.keys(definition.presets)[0]!;
}

/** A preset's setup; throws a Problem if the game has no such preset. */
export function presetOf<K extends GameTypes>(
  { presets }: Definition<K>,
  preset: string,
): K['setup'] {
  const setup = lookUp(presets, preset);
  if (setup) return setup;
  throw new Problem('unknown-preset', { preset, presets: Object.keys(presets).join(', ') });
}

/** Undefined unless the setup is played against a par. */
export function coursePlaceOf<K extends GameTypes>(
  { course }: Definition<K>,
  setup: K['setup'],
): CoursePlace | undefined {
  return course?.placeOf ? course.placeOf(setup) : (setup as { course?: CoursePlace }).course;
}

/** Looks a name up without reaching the prototype, so that a name from a user is safe. */
export function lookUp<T>(table: Readonly<Record<string, T>>, name: string): T | undefined {
  return Object.hasOwn(table, name) ? table[name] : undefined;
}
