import * as E from '../../../games/caves/elements.ts';
import type { Element, PictureName } from '../../../games/caves/elements.ts';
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

/** One tile for each heading. */
function creature(letter: string, bg: ColourName): Tile[] {
  const shapes = [`${letter}▲`, `${letter}▶`, `${letter}▼`, `◀${letter}`];
  const plain = [`${letter}^`, `${letter}>`, `${letter}v`, `<${letter}`];
  return shapes.map((rich, heading) =>
    tile(plain[heading]!, 'black', bg, { rich, mark: letter, large: ['\\oo/', `/${rich}\\`] }),
  );
}

const STEEL = ground('##', '██', '▪▪', 'slate', 'steel');

/** For each name in the table of elements: a tile, or one for each heading, or a blast's two halves. */
const TILES: Readonly<Record<PictureName, Tile | readonly Tile[]>> = {
  space: tile('  ', DARK),
  earth: { ...ground('..', '..', '░░', 'bark', 'earth'), coarse: { fg: 'earth', bg: DARK } },
  wall: { ...ground('==', '▒▒', '┴┬', 'wood', 'brick'), large: ['┴─┬─', '┬─┴─'] },
  steel: STEEL,
  stone: tile('()', 'black', 'stone', {
    mark: 'O',
    large: ['▟██▙', '▜██▛', { fg: 'stone', bg: DARK }],
  }),
  diamond: tile('<>', 'cyan', DARK, { rich: '◀▶', mark: '*', large: ['▗▟▙▖', '▝▜▛▘'] }),
  explosive: tile('!!', 'red', DARK, { large: [' ┌─*', '████'] }),
  'lit-explosive': tile('!*', 'red', 'white'),
  player: tile('@@', 'black', 'yellow', { large: ['(@@)', '/┃┃\\'] }),
  birth: tile('{}', 'yellow'),
  exit: tile('[]', 'white', 'plum', { mark: 'X', large: ['╔══╗', '║ ·║'] }),
  'open-exit': tile('>>', 'black', 'lime', { large: ['╔══╗', '║>>║'] }),
  'hidden-exit': STEEL,
  monster: creature('M', 'pink'),
  firefly: creature('F', 'orange'),
  amoeba: tile('%%', 'lime', 'felt'),
  slime: tile('~~', 'cyan', 'sea'),
  'magic-wall': tile('=?', 'white', 'purple', { mark: '?' }),
  'widening-wall': tile('=-', 'white', 'brick', { rich: '←→', mark: '-' }),
  'rising-wall': tile('=|', 'white', 'brick', { rich: '↑↓', mark: '|' }),
  'spreading-wall': tile('=+', 'white', 'brick', { rich: '┼┼', mark: '+' }),
  blast: [tile('**', 'red', 'yellow'), tile('++', 'orange')],
  'diamond-blast': [tile('*$', 'blue', 'white'), tile('+$', 'cyan')],
};

function tileNamed(name: PictureName, variant = 0): Tile {
  const tiles = TILES[name];
  return 'shape' in tiles ? tiles : tiles[variant]!;
}

/** Elements that look like others in play, but that the editor must show as different. */
const EDITOR_TILES = new Map<Element, Tile>([
  [E.START, tileNamed('player')],
  [E.HIDDEN_EXIT, tile('#]', 'white', 'steel')],
  [E.FALLING_STONE, tile('(v', 'black', 'stone', { mark: 'O' })],
  [E.FALLING_DIAMOND, tile('<v', 'cyan', DARK, { mark: '*' })],
]);

const ACTIVE_MAGIC_WALL = tile('=$', 'black', 'cyan');

/** How an element looks in play. */
export function tileOf(element: Element, blastStages = 2, isMagicActive = false): Tile {
  const name = E.pictureNameOf(element);
  if (E.isBlast(element)) return tileNamed(name, Number(2 * E.stageOf(element) >= blastStages));
  if (element === E.MAGIC_WALL && isMagicActive) return ACTIVE_MAGIC_WALL;
  if (element === E.START) return tileNamed('birth');
  return tileNamed(name, E.isCreature(element) ? E.headingOf(element) : 0);
}

/** How an element looks in the editor. */
export function draftTileOf(element: Element): Tile {
  return EDITOR_TILES.get(element) ?? tileOf(element);
}

/** How an element looks in a cave's preview. */
export function previewTileOf(element: Element): Tile {
  return tileOf(element === E.START ? E.PLAYER : element);
}
