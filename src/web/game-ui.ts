import type { ComponentChildren, ComponentType, VNode } from 'preact';
import type { Definition } from '../engine/definition.ts';
import type { GameTypes } from '../engine/game.ts';
import type { Button } from '../engine/input.ts';
import type { Message, Values } from '../engine/message.ts';
import type { Review } from '../engine/search.ts';
import type { Messages } from '../i18n/messages.ts';
import type { GameController } from '../play/game-controller.ts';
import type { Stage } from '../play/stage.ts';
import type { Sound } from './audio.ts';
import type { Surface } from './devices/pointer.ts';
import type { Route } from './route.ts';

export interface BoardProps<K extends GameTypes> {
  readonly stage: Stage<K>;
  readonly surface: Surface;
  /** Absent in a replay. */
  readonly controller?: GameController<K> | undefined;
}

export interface FieldProps<K extends GameTypes> {
  readonly setup: K['setup'];
  readonly change: (changes: Partial<K['setup']>) => void;
  /** Shows an error, and disables Start until this field next changes. */
  readonly refuse: (problem: Message) => void;
  /** Wraps a control with the option's label and note. */
  readonly labelled: (control: ComponentChildren) => VNode;
}

export interface ReviewProps<K extends GameTypes> {
  readonly controller: GameController<K>;
  readonly review: Review;
}

export interface PageProps {
  readonly game: LoadedGame;
  readonly route: Route;
}

export type Loader<Props> = () => Promise<{ default: ComponentType<Props> }>;

/** A tip for new players. Its message gets each button's key as a variable, and `$arrows`. */
export interface Tip {
  /** The message id, such as `tip-1`. A touch screen shows its `.touch` attribute, if any. */
  readonly id: string;
  readonly values?: Values;
  /** False while the tip does not apply to the current position. */
  readonly isDue?: boolean;
  /** The key layout whose keys it names, if not the current one. */
  readonly layout?: string;
}

/** A game's web UI and sounds. Members are methods so that any game's UI fits the general type. */
export interface GameUi<K extends GameTypes = GameTypes> {
  Board(this: void, props: BoardProps<K>): ComponentChildren;
  sounds?(event: K['view']['events'][number], stage: Stage<K>): readonly Sound[];
  /** The tips for a match. By default every match gets `tip-1`, `tip-2` and so on. */
  tips?(this: void, stage: Stage<K>): readonly (Tip | false)[];
  /** Custom editors for the New game options that are not a number, choice or flag. */
  readonly fields?: Readonly<
    Record<string, { Field(this: void, props: FieldProps<K>): ComponentChildren }['Field']>
  >;
  /** Extra content for the end screen. A primary button in it takes the focus from Play again. */
  Epilogue?(this: void, props: { readonly controller: GameController<K> }): ComponentChildren;
  /** Draws the `detail` of a review. */
  Review?(this: void, props: ReviewProps<K>): ComponentChildren;
  /** A diagram for the rules page, shown instead of the miniature. */
  readonly Diagram?: ComponentType<object>;
  /** Extra pages at `#/<game>/<page>`. The menu lists those that have a message `page-<page>`. */
  readonly pages?: Readonly<Record<string, Loader<PageProps>>>;
  /** Those of `pages` that the menu lists under More. */
  readonly morePages?: readonly string[];
  /** Extra gamepad buttons by standard number, besides the directions, confirm and cancel. */
  readonly pad?: Readonly<Record<number, Button>>;
}

/** Everything that the web app loads for one game. */
export interface LoadedGame {
  readonly id: string;
  readonly definition: Definition;
  readonly ui: GameUi;
  readonly messages: Messages;
}
