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
  /** Shows a Problem, and holds Start back until this field's next change. */
  readonly refuse: (problem: Message) => void;
  /** Sets a control under the option's name, with its note. */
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

/** A sentence for a new player. Its message gets the keys by their buttons' names, and `$arrows`. */
export interface Tip {
  /** The message, such as `tip-1`. A touch screen shows its attribute `.touch`, if it has one. */
  readonly id: string;
  readonly values?: Values;
  /** False while the tip is not true of the position. */
  readonly isDue?: boolean;
  /** Whose keys it names, where not those in use. */
  readonly layout?: string;
}

/** How the page draws and sounds one game. Its parts are methods, so that one catalogue holds all. */
export interface GameUi<K extends GameTypes = GameTypes> {
  Board(this: void, props: BoardProps<K>): ComponentChildren;
  sounds(event: K['view']['events'][number], stage: Stage<K>): readonly Sound[];
  /** The tips that suit a match. Without this, `tip-1`, `tip-2` and so on suit all. */
  tips?(this: void, stage: Stage<K>): readonly (Tip | false)[];
  /** Editors for those options of New game that are no number, choice or flag. */
  readonly fields?: Readonly<
    Record<string, { Field(this: void, props: FieldProps<K>): ComponentChildren }['Field']>
  >;
  /** More for the end screen. A primary button in it takes the focus from Play again. */
  Epilogue?(this: void, props: { readonly controller: GameController<K> }): ComponentChildren;
  /** Draws the `detail` of a review. */
  Review?(this: void, props: ReviewProps<K>): ComponentChildren;
  /** A picture for the rules page, in place of the miniature. */
  readonly Diagram?: ComponentType<object>;
  /** Screens at `#/<game>/<page>`. One with a message `page-<page>` is in the menu. */
  readonly pages?: Readonly<Record<string, Loader<PageProps>>>;
  /** A gamepad's buttons by their standard numbers, beyond the directions, confirm and cancel. */
  readonly pad?: Readonly<Record<number, Button>>;
}

/** All that the page has of one game, once it is loaded. */
export interface LoadedGame {
  readonly id: string;
  readonly definition: Definition;
  readonly ui: GameUi;
  readonly messages: Messages;
}
