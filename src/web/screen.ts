import type { ComponentChildren, VNode } from 'preact';
import type { Definition } from '../engine/definition.ts';
import type { Kinds } from '../engine/game.ts';
import type { Button } from '../engine/input.ts';
import type { Values } from '../engine/phrase.ts';
import type { Review } from '../engine/study.ts';
import type { Messages } from '../i18n/messages.ts';
import type { Stage } from '../play/stage.ts';
import type { Table } from '../play/table.ts';
import type { Sound } from './audio.ts';
import type { Surface } from './devices/pointer.ts';
import type { Route } from './route.ts';

export interface BoardProps<K extends Kinds> {
  readonly stage: Stage<K>;
  readonly surface: Surface;
  /** Absent in a replay. */
  readonly table?: Table<K> | undefined;
}

export interface FieldProps<K extends Kinds> {
  readonly setup: K['setup'];
  readonly change: (changes: Partial<K['setup']>) => void;
  /** Shows a Problem, and holds Start back until this field's next change. */
  readonly object: (problem: unknown) => void;
  /** Sets a control under the option's name, with its note. */
  readonly labelled: (control: ComponentChildren) => VNode;
}

export interface ReviewProps<K extends Kinds> {
  readonly table: Table<K>;
  readonly review: Review;
}

export interface PageProps {
  readonly kit: Kit;
  readonly route: Route;
}

export type Part<Props> = (props: Props) => ComponentChildren;
export type Lazy<Props> = () => Promise<{ default: Part<Props> }>;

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
export interface Screen<K extends Kinds = Kinds> {
  Board(this: void, props: BoardProps<K>): ComponentChildren;
  sounds(event: K['view']['events'][number], stage: Stage<K>): readonly Sound[];
  /** The tips that suit a match. Without this, `tip-1`, `tip-2` and so on suit all. */
  tips?(this: void, stage: Stage<K>): readonly (Tip | false)[];
  /** Editors for those options of New game that are no number, choice or flag. */
  readonly fields?: Readonly<
    Record<string, () => Promise<{ default(this: void, props: FieldProps<K>): ComponentChildren }>>
  >;
  /** More for the end screen. A primary button in it takes the focus from Play again. */
  Epilogue?(this: void, props: { readonly table: Table<K> }): ComponentChildren;
  /** Draws the `detail` of a review. */
  review?(this: void): Promise<{ default(this: void, props: ReviewProps<K>): ComponentChildren }>;
  /** For a board that paints itself every frame: all round it is drawn only so often during play. */
  readonly redrawMs?: number;
  /** A picture for the rules page, in place of the miniature. */
  readonly Diagram?: Part<object>;
  /** Screens at `#/<game>/<page>`. One with a message `page-<page>` is in the menu. */
  readonly pages?: Readonly<Record<string, Lazy<PageProps>>>;
  /** A gamepad's buttons by their standard numbers, beyond the directions, confirm and cancel. */
  readonly pad?: Readonly<Record<number, Button>>;
}

/** All that the page has of one game, once it is loaded. */
export interface Kit {
  readonly id: string;
  readonly definition: Definition;
  readonly screen: Screen;
  readonly messages: Messages;
}
