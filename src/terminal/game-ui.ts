import type { Definition } from '../engine/definition.ts';
import type { GameTypes } from '../engine/game.ts';
import type { Grid, Point } from '../engine/grid.ts';
import type { Button, Keys } from '../engine/input.ts';
import type { Messages } from '../i18n/messages.ts';
import type { GameChoice } from '../play/choice.ts';
import type { GameController } from '../play/game-controller.ts';
import type { LiveStage } from '../play/live-stage.ts';
import type { CommandItem } from '../play/screens/front-end.ts';
import type { Settings } from '../play/settings.ts';
import type { Stage } from '../play/stage.ts';
import type { App } from './app.ts';
import type { Area, Span } from './canvas.ts';
import type { ColourName } from './colours.ts';
import type { Key } from './input.ts';
import type { Row } from './ui/menu.ts';

export interface BoardContext<K extends GameTypes> {
  readonly stage: Stage<K>;
  readonly messages: Messages;
  /** For remembering what the player has been told. */
  readonly settings?: Settings;
  /** Maps mouse positions in an area to board coordinates, from (0, 0) to the grid's size. */
  readonly setMouseArea: (area: Area, grid: Grid, turn?: (point: Point) => Point) => void;
  /** Presses and releases a game button, for a click on the board. */
  readonly press: (button: Button, localPlayer?: number) => void;
  /** Each player's keys; none in a replay. */
  readonly keySets: readonly Keys[];
  /** A checkbox for one of the game's boolean settings. While it is shown, `letter` toggles it. */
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
  readonly buttonsFirst?: boolean;
  run?(command: string): unknown;
}

/** A game's terminal UI. */
export interface GameUi<K extends GameTypes = GameTypes> {
  /** The default preset for a new player, if it is not the game's first. */
  readonly preset?: string;
  /** Adjusts the definition where the terminal's keys or settings differ from the browser's. */
  adapt?(definition: Definition<K>): Definition<K>;
  /** The game's settings that do not apply in a terminal. */
  readonly unusedPrefs?: readonly string[];
  /** The board's minimum size. The top bar and the help line need two more rows. */
  minSize(stage: Stage<K>): Grid;
  /** Whether the bar and the help line may cover the board's first and last rows if needed. */
  readonly canOverlapEdges?: boolean;
  draw(area: Area, context: BoardContext<K>): void;
  /** Gets each key first if the terminal reports no key releases. Returns true if it handled it. */
  handleKeyWithoutRelease?(key: Key, session: LiveStage<K>, keySets: readonly Keys[]): boolean;
  /** Whether an event should ring the terminal bell. */
  ringsBell?(event: K['view']['events'][number], stage: Stage<K>): boolean;
  /** The New game dialog's rows for an option that is not a number, choice or flag. */
  field?(name: string, context: FieldContext<K>): readonly Row[];
  /** Called for each match on this device, when it comes on the screen. */
  onSession?(context: PageContext<K>): void;
  /** What the game adds to the end screen. It is called once each time a match ends. */
  epilogue?(context: PageContext<K>): Epilogue;
  /** The game's extra pages. The menu labels each with the message `page-<page>`. */
  readonly pages?: readonly string[];
  showPage?(page: string, context: PageContext<K>): Promise<void>;
  /** Reads a file in the game's own format for `octet play GAME --file`. Throws a Problem. */
  open?(file: string, context: PageContext<K>): Promise<GameChoice<K> | undefined>;
}

/** Everything that the terminal loads for one game. */
export interface LoadedGame<K extends GameTypes = GameTypes> {
  readonly id: string;
  readonly accent: ColourName;
  readonly definition: Definition<K>;
  readonly ui: GameUi<K>;
  readonly messages: Messages;
}
