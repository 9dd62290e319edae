import * as E from '../../../games/caves/elements.ts';
import type { Element } from '../../../games/caves/elements.ts';
import type { ColourName, Style } from '../../colours.ts';

/** The darkness of a cave, whatever the terminal's own background. */
export const DARK: ColourName = 'night';

export interface Tile {
  /** Two ASCII characters that tell the element from every other. */
  readonly shape: string;
  /** What is drawn instead where there is line drawing, without colour and with it. */
  readonly mono: string;
  readonly rich: string;
  readonly style: Style;
  /** In place of `style` where there are only sixteen colours. */
  readonly coarse?: Style;
  /** Two rows of four columns, for a large window; without it, `rich` four times over. */
  readonly large?: readonly [upper: string, lower: string, style?: Style];
  /** Its colour and its character where a cell is too small for more. */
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

/** The ground is not bold, so that the things on it stand out. */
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

/** What a player cannot tell from its like, but an author must. */
const UNMASKED = new Map<Element, Tile>([
  [E.START, TILES.get(E.PLAYER)!],
  [E.HIDDEN_EXIT, tile('#]', 'white', 'steel')],
  [E.FALLING_STONE, tile('(v', 'black', 'stone', { mark: 'O' })],
  [E.FALLING_DIAMOND, tile('<v', 'cyan', DARK, { mark: '*' })],
]);

const MILLING = tile('=$', 'black', 'cyan');
const FIRE = [tile('**', 'red', 'yellow'), tile('++', 'orange')];
const SPARKLE = [tile('*$', 'blue', 'white'), tile('+$', 'cyan')];

/** How an element looks in play. */
export function tileOf(element: Element, blastStages = 2, isMagicActive = false): Tile {
  const kind = E.kindOf(element);
  if (E.isBlast(element)) {
    return (kind === E.BLAST ? FIRE : SPARKLE)[Number(2 * E.stageOf(element) >= blastStages)]!;
  }
  if (element === E.MAGIC_WALL && isMagicActive) return MILLING;
  if (element === E.START) return TILES.get(E.BIRTH)!;
  return TILES.get(element) ?? TILES.get(kind) ?? TILES.get(E.STEEL)!;
}

/** How it looks in the editor. */
export function draftTileOf(element: Element): Tile {
  return UNMASKED.get(element) ?? tileOf(element);
}

/** How it looks in a picture of a cave that is yet to be played. */
export function previewTileOf(element: Element): Tile {
  return tileOf(element === E.START ? E.PLAYER : element);
}
