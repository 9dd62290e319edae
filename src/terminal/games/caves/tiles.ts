import * as E from '../../../games/caves/elements.ts';
import type { Element } from '../../../games/caves/elements.ts';
import type { ColourName, Style } from '../../colours.ts';

/** The cave's background colour, whatever the terminal's own background is. */
export const DARK: ColourName = 'night';

export interface Tile {
  /** Two ASCII characters that are unique to the element. */
  readonly shape: string;
  /** Replacements for `shape` in a Unicode terminal: `mono` without colour, `rich` with it. */
  readonly mono: string;
  readonly rich: string;
  readonly style: Style;
  /** Replaces `style` in a 16-colour terminal. */
  readonly coarse?: Style;
  /** Two rows of four columns, for a large window. The default repeats `rich` four times. */
  readonly large?: readonly [upper: string, lower: string, style?: Style];
  /** The colour and the single character used when the cave is scaled down. */
  readonly colour: ColourName;
  readonly mark: string;
}

function tile(
  shape: string,
  fg: ColourName,
  bg: ColourName = DARK,
  more: Partial<Tile> = {},
): Tile {
  const style = { fg, bg, bold: true };
  return {
    shape,
    mono: shape,
    rich: shape,
    mark: shape[0]!,
    style,
    colour: bg === DARK ? fg : bg,
    ...more,
  };
}

/** Terrain is not bold, so that objects stand out. */
function ground(shape: string, mono: string, rich: string, fg: ColourName, bg: ColourName): Tile {
  return tile(shape, fg, bg, { mono, rich, style: { fg, bg } });
}

function creature(first: Element, letter: string, bg: ColourName): [Element, Tile][] {
  const shapes = [`${letter}▲`, `${letter}▶`, `${letter}▼`, `◀${letter}`];
  const plain = [`${letter}^`, `${letter}>`, `${letter}v`, `<${letter}`];
  return shapes.map((rich, heading) => [
    first + heading,
    tile(plain[heading]!, 'black', bg, { rich, mark: letter, large: ['\\oo/', `/${rich}\\`] }),
  ]);
}

const TILES = new Map<Element, Tile>([
  [E.SPACE, tile('  ', DARK)],
  [E.EARTH, { ...ground('..', '..', '░░', 'bark', 'earth'), coarse: { fg: 'earth', bg: DARK } }],
  [E.WALL, { ...ground('==', '▒▒', '┴┬', 'wood', 'brick'), large: ['┴─┬─', '┬─┴─'] }],
  [E.STEEL, ground('##', '██', '▪▪', 'slate', 'steel')],
  [
    E.STONE,
    tile('()', 'black', 'stone', { mark: 'O', large: ['▟██▙', '▜██▛', { fg: 'stone', bg: DARK }] }),
  ],
  [E.DIAMOND, tile('<>', 'cyan', DARK, { rich: '◀▶', mark: '*', large: ['▗▟▙▖', '▝▜▛▘'] })],
  [E.EXPLOSIVE, tile('!!', 'red', DARK, { large: [' ┌─*', '████'] })],
  [E.LIT_EXPLOSIVE, tile('!*', 'red', 'white')],
  [E.PLAYER, tile('@@', 'black', 'yellow', { large: ['(@@)', '/┃┃\\'] })],
  [E.BIRTH, tile('{}', 'yellow')],
  [E.EXIT, tile('[]', 'white', 'plum', { mark: 'X', large: ['╔══╗', '║ ·║'] })],
  [E.OPEN_EXIT, tile('>>', 'black', 'lime', { large: ['╔══╗', '║>>║'] })],
  ...creature(E.MONSTER, 'M', 'pink'),
  ...creature(E.FIREFLY, 'F', 'orange'),
  [E.AMOEBA, tile('%%', 'lime', 'felt')],
  [E.SLIME, tile('~~', 'cyan', 'sea')],
  [E.MAGIC_WALL, tile('=?', 'white', 'purple', { mark: '?' })],
  [E.WIDENING_WALL, tile('=-', 'white', 'brick', { rich: '←→', mark: '-' })],
  [E.RISING_WALL, tile('=|', 'white', 'brick', { rich: '↑↓', mark: '|' })],
  [E.SPREADING_WALL, tile('=+', 'white', 'brick', { rich: '┼┼', mark: '+' })],
]);

/** Elements that look like others in play, but that the editor must show as different. */
const EDITOR_TILES = new Map<Element, Tile>([
  [E.START, TILES.get(E.PLAYER)!],
  [E.HIDDEN_EXIT, tile('#]', 'white', 'steel')],
  [E.FALLING_STONE, tile('(v', 'black', 'stone', { mark: 'O' })],
  [E.FALLING_DIAMOND, tile('<v', 'cyan', DARK, { mark: '*' })],
]);

const ACTIVE_MAGIC_WALL = tile('=$', 'black', 'cyan');
const FIRE = [tile('**', 'red', 'yellow'), tile('++', 'orange')];
const SPARKLE = [tile('*$', 'blue', 'white'), tile('+$', 'cyan')];

/** How an element looks in play. */
export function tileOf(element: Element, blastStages = 2, isMagicActive = false): Tile {
  const kind = E.kindOf(element);
  if (E.isBlast(element)) {
    return (kind === E.BLAST ? FIRE : SPARKLE)[Number(2 * E.stageOf(element) >= blastStages)]!;
  }
  if (element === E.MAGIC_WALL && isMagicActive) return ACTIVE_MAGIC_WALL;
  if (element === E.START) return TILES.get(E.BIRTH)!;
  return TILES.get(element) ?? TILES.get(kind) ?? TILES.get(E.STEEL)!;
}

/** How an element looks in the editor. */
export function draftTileOf(element: Element): Tile {
  return EDITOR_TILES.get(element) ?? tileOf(element);
}

/** How an element looks in a cave's preview. */
export function previewTileOf(element: Element): Tile {
  return tileOf(element === E.START ? E.PLAYER : element);
}
