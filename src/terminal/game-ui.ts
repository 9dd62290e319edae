import type { Definition } from '../engine/definition.ts';
import type { GameTypes } from '../engine/game.ts';
import type { Grid, Point } from '../engine/grid.ts';
import type { Button, Keys } from '../engine/input.ts';
import type { Messages } from '../i18n/messages.ts';
import type { GameChoice } from '../play/choice.ts';
import type { GameController } from '../play/game-controller.ts';
import type { LiveStage } from '../play/live-stage.ts';
import type { CommandItem } from '../play/screens/front-end.ts';
import type { Stage } from '../play/stage.ts';
import type { App } from './app.ts';
import type { Area, Span } from './canvas.ts';
import type { ColourName } from './colours.ts';
import type { Key } from './input.ts';
import type { Row } from './ui/menu.ts';

export interface BoardContext<K extends GameTypes> {
  readonly stage: Stage<K>;
  readonly messages: Messages;
  /** Lays board coordinates from (0, 0) to the grid's size over an area, for the mouse. */
  readonly setMouseArea: (area: Area, grid: Grid, turn?: (point: Point) => Point) => void;
  /** Presses a button of the game and lets it go, for a click on the board. */
  readonly press: (button: Button, hand?: number) => void;
  /** Each player's keys; none in a replay. */
  readonly keySets: readonly Keys[];
  /** A switch for one of the game's flags in Settings. While it is drawn, a letter flips it too. */
  readonly switchFor: (pref: keyof K['prefs'] & string, letter: string) => Span[];
}

export interface FieldContext<K extends GameTypes> {
  readonly app: App;
  readonly messages: Messages;
  readonly setup: K['setup'];
  readonly change: (changes: Partial<K['setup']>) => void;
}

export interface PageContext<K extends GameTypes> {
  readonly app: App;
  readonly game: LoadedGame<K>;
  readonly controller: GameController<K>;
}

export interface Epilogue {
  readonly note: string | undefined;
  readonly buttons?: readonly CommandItem[];
  /** Whether its buttons come before Play again. Otherwise they follow it. */
  readonly leadsOn?: boolean;
  run?(command: string): unknown;
}

/** How a terminal draws one game. */
export interface GameUi<K extends GameTypes = GameTypes> {
  /** The preset that a new player meets, where it is not the game's first. */
  readonly preset?: string;
  /** The game as a terminal plays it, where its keys or settings differ from the page's. */
  adapt?(definition: Definition<K>): Definition<K>;
  /** Those of the game's settings that mean nothing in a terminal. */
  readonly unusedPrefs?: readonly string[];
  /** The least room for the board; the bar and the help line take two rows more. */
  least(stage: Stage<K>): Grid;
  /** Whether the bar and the help line may lie on the board's first and last rows, if need be. */
  readonly canOverlapEdges?: boolean;
  draw(area: Area, context: BoardContext<K>): void;
  /** Sees a key first where the terminal reports no releases. True if it has dealt with it. */
  tap?(key: Key, session: LiveStage<K>, keySets: readonly Keys[]): boolean;
  /** Whether an event is worth the bell. */
  ringsBell(event: K['view']['events'][number]): boolean;
  /** The rows of New game for an option that is no number, choice or flag. */
  field?(name: string, context: FieldContext<K>): readonly Row[];
  /** What the game adds to the end of a match. It is made once for each end. */
  epilogue?(context: PageContext<K>): Epilogue;
  /** The game's own pages, which the menu offers under the messages `page-<page>`. */
  readonly pages?: readonly string[];
  visit?(page: string, context: PageContext<K>): Promise<void>;
  /** Reads a file of the game's own kind for `octet play GAME --file`. Throws a Problem. */
  open?(file: string, context: PageContext<K>): Promise<GameChoice<K> | undefined>;
}

/** All that a terminal has of one game, once it is loaded. */
export interface LoadedGame<K extends GameTypes = GameTypes> {
  readonly id: string;
  readonly accent: ColourName;
  readonly definition: Definition<K>;
  readonly ui: GameUi<K>;
  readonly messages: Messages;
}
