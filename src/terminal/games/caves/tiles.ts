import * as E from '../../../games/caves/elements/all.ts';
import type { Element, PictureName } from '../../../games/caves/elements/all.ts';
import type { View } from '../../../games/caves/rules.ts';
import { blast, creature, DARK, ground, slopes, thing, type Tile, tile } from './tile.ts';

/** The three kinds of key differ in their digit as well as their colour. */
const KEY_COLOURS = ['red', 'lime', 'cyan'] as const;
const STEEL = ground('##', '██', '▪▪', 'slate', 'steel');

/** For each name in the table of elements: a tile, one for each variant, or a blast's two halves. */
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

  gravel: { ...ground('.:', '.:', '▒░', 'bark', 'earth'), coarse: { fg: 'earth', bg: DARK } },
  'glued-earth': tile('._', 'yellow', 'earth'),
  'earth-slope': slopes('.', "'", 'earth'),
  'wall-slope': slopes('=', '=', 'brick'),
  'steel-slope': slopes('#', '#', 'steel'),
  'flat-wall': ground('TT', 'TT', '╤╤', 'wood', 'brick'),
  'weak-steel': tile('#x', 'white', 'steel'),
  'false-wall': ground('=.', '=.', '=.', 'wood', 'brick'),
  'false-steel': ground('#.', '#.', '#.', 'white', 'steel'),
  'growing-steel': ['#-', '#|', '#+'].map((shape) => tile(shape, 'white', 'steel')),
  'trap-wall': thing('=v', 'white', 'brick'),
  'walled-diamond': thing('=*', 'cyan', 'brick'),
  'walled-key': [1, 2, 3].map((digit) => thing(`=${digit}`, 'white', 'brick')),
  lava: tile('^^', 'yellow', 'red'),
  unknown: thing('??', 'white', 'slate'),

  'heavy-stone': thing('(#', 'white', 'slate'),
  'flying-stone': thing('(^', 'black', 'stone'),
  'flying-diamond': thing('^$', 'cyan'),
  nut: thing('(%', 'black', 'wood'),
  'earth-ball': thing('(.', 'wood', 'bark'),
  'loose-earth': tile(';;', 'wood', 'bark'),
  'waiting-stone': thing('(z', 'black', 'stone'),
  'chasing-stone': thing('(!', 'red', 'stone'),
  'glued-stone': thing('(_', 'black', 'stone'),
  'glued-diamond': thing('<_', 'cyan'),
  box: thing('[x', 'black', 'wood'),
  bubble: thing('oO', 'cyan'),
  'bubble-spring': thing('#o', 'cyan', 'steel'),

  'other-firefly': creature('f', 'yellow'),
  'other-monster': creature('m', 'cyan'),
  stonefly: creature('S', 'stone'),
  dragonfly: creature('D', 'lime'),
  biter: creature('B', 'red'),
  cow: creature('C', 'white'),
  'penned-cow': thing('C!', 'black', 'white'),
  ghost: tile('""', 'black', 'white', { large: ['(oo)', '/\\/\\'] }),
  'other-amoeba': tile('&&', 'pink', 'plum'),
  acid: tile('%!', 'black', 'lime'),
  water: tile('ww', 'white', 'blue', { rich: '≈≈' }),

  doll: tile('&@', 'black', 'wood', { large: ['(xx)', '/┃┃\\'] }),
  'broken-doll': thing('&x', 'red', 'wood'),
  gravestone: thing('|+', 'black', 'stone'),
  'glued-player': thing('@_', 'black', 'ochre'),
  'player-with-bomb': thing('@o', 'black', 'yellow'),
  'player-with-rocket': thing('@=', 'black', 'yellow'),
  'stirring-player': thing('@U', 'black', 'yellow'),
  'hammering-player': thing('@T', 'black', 'yellow'),

  'trapped-diamond': thing('|$', 'cyan', 'slate'),
  'diamond-key': thing('k$', 'cyan'),
  key: KEY_COLOURS.map((colour, index) => thing(`k${index + 1}`, colour)),
  door: KEY_COLOURS.map((colour, index) => thing(`[${index + 1}`, 'black', colour)),
  clock: thing('(L', 'black', 'white'),
  sweet: thing('><', 'pink'),
  skeleton: thing('8=', 'white'),
  pot: thing('UU', 'lime', 'slate'),
  bomb: thing("o'", 'white', 'slate'),
  'lit-bomb': thing('o*', 'red', 'white'),
  launcher: thing('r=', 'lime'),
  rocket: creature('R', 'white'),
  hammer: thing('-T', 'orange'),
  'working-hammer': thing('T!', 'black', 'orange'),

  teleporter: thing(')(', 'white', 'purple'),
  replicator: thing('x2', 'black', 'teal'),
  belt: [tile('<-', 'yellow', 'slate'), tile('->', 'yellow', 'slate')],
  'fly-switch': thing('!F', 'white', 'teal'),
  'wall-switch': thing('!=', 'white', 'teal'),
  'biter-switch': thing('!B', 'white', 'teal'),
  'replicator-switch': thing('!2', 'white', 'teal'),
  'belt-switch': thing('!-', 'white', 'teal'),
  'belt-reverser': thing('!>', 'white', 'teal'),
  'gravity-switch': thing('!G', 'white', 'teal'),

  'stone-blast': blast('('),
  'steel-blast': blast('#'),
  'clock-blast': blast('L'),
  'ghost-blast': blast('?'),
  'bomb-blast': blast('='),
  'explosive-blast': blast('!'),
  'amoeba-blast': blast('&'),
  'cracked-nut': blast('%'),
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
export function tileOf(
  element: Element,
  view?: Pick<View, 'blastStages' | 'magic' | 'gear'>,
): Tile {
  const name = E.pictureNameOf(element);
  const variant = E.variantOf(element);
  if (E.isBlast(element)) return tileNamed(name, Number(2 * variant >= (view?.blastStages ?? 2)));
  if (element === E.MAGIC_WALL && view?.magic === 'active') return ACTIVE_MAGIC_WALL;
  if (element === E.START) return tileNamed('birth');
  return tileNamed(name, name === 'belt' && view?.gear?.beltsReversed ? 1 - variant : variant);
}

/** How an element looks in the editor. */
export function draftTileOf(element: Element): Tile {
  return EDITOR_TILES.get(element) ?? tileOf(element);
}

/** How an element looks in a cave's preview. */
export function previewTileOf(element: Element): Tile {
  return tileOf(element === E.START ? E.PLAYER : element);
}
