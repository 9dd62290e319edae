// The rest of the table of elements. A new one goes at the end, since stored caves depend on the order.
import {
  AMOEBA,
  BLAST,
  DIAMOND,
  EARTH,
  EXPLOSIVE,
  FIREFLY,
  MONSTER,
  PLAYER,
  SLIME,
  SPACE,
  STEEL,
  STONE,
  WALL,
} from './common.ts';
import {
  BAIT,
  BODY,
  BOTTOM,
  BRICK,
  BRITTLE,
  type Element,
  falling,
  FIERY,
  FLOATS,
  FLY,
  FRAGILE,
  GEM,
  type Group,
  growing,
  HEADED,
  LEFT,
  LOOSE,
  MARKS,
  type PictureName,
  RIGHT,
  ROLLER,
  ROUND,
  row,
  SOIL,
  TOP,
  TOUGH,
} from './rows.ts';

/** Adds rows to a group. Unless a row says otherwise, it is most like the element given here. */
function rowsOf(group: Group, like: Element): typeof row {
  return (name, picture, traits, details) =>
    row(name, picture, traits, { group, like, ...details });
}

const ground = rowsOf('ground', WALL);
const stone = rowsOf('stones', STONE);
const creature = rowsOf('creatures', MONSTER);
const item = rowsOf('items', EARTH);
const machine = rowsOf('machines', STEEL);
const passing = rowsOf('passing', EXPLOSIVE);

/** Adds the four wedges of a material. */
function slopes(name: string, picture: PictureName, traits: number, like: Element): void {
  ground(`${name}SLOPEDUPRIGHT`, picture, traits | TOP | RIGHT, { like });
  ground(`${name}SLOPEDUPLEFT`, picture, traits | TOP | LEFT, { like });
  ground(`${name}SLOPEDDOWNLEFT`, picture, traits | BOTTOM | LEFT, { like });
  ground(`${name}SLOPEDDOWNRIGHT`, picture, traits | BOTTOM | RIGHT, { like });
}

function blast(name: string, picture: PictureName, traits = 0): Element {
  return row(name, picture, FIERY | MARKS | traits, { stages: 4, work: 280, like: BLAST });
}

// Further ground.
export const OTHER_EARTH = ground('DIRT2', 'gravel', SOIL, { like: EARTH });
export const GLUED_EARTH = ground('GLUEDDIRT', 'glued-earth', 0, { like: EARTH });
slopes('DIRT', 'earth-slope', SOIL, EARTH);
slopes('WALL', 'wall-slope', BRICK | BRITTLE, WALL);
slopes('STEELWALL', 'steel-slope', TOUGH, STEEL);
export const FLAT_WALL = ground('WALLNONSLOPED', 'flat-wall', BRITTLE);
export const WEAK_STEEL = ground('STEELWALLDESTRUCTABLE', 'weak-steel', BRITTLE, {
  signs: 'E',
  like: STEEL,
});
export const FALSE_WALL = ground('WALLEATABLE', 'false-wall');
export const FALSE_STEEL = ground('STEELWALLEATABLE', 'false-steel', 0, { like: STEEL });
export const WIDENING_STEEL = ground('HEXPANDINGSTEELWALL', 'growing-steel', TOUGH | MARKS, {
  ...growing(),
  like: STEEL,
});
export const RISING_STEEL = ground('VEXPANDINGSTEELWALL', 'growing-steel', TOUGH | MARKS, {
  ...growing(),
  like: STEEL,
});
export const SPREADING_STEEL = ground('EXPANDINGSTEELWALL', 'growing-steel', TOUGH | MARKS, {
  ...growing(),
  like: STEEL,
});
/** It drops when the player is below it. */
export const TRAP_WALL = ground('FALLINGWALL', 'trap-wall', BRITTLE, { work: 80 });
export const FALLING_TRAP_WALL = falling(TRAP_WALL, {}, BRITTLE);
export const WALLED_DIAMOND = ground('WALLED_DIAMOND', 'walled-diamond', BRITTLE);
export const WALLED_KEY = ground('WALLED_KEY', 'walled-key', BRITTLE, { stages: 3 });
export const LAVA = ground('LAVA', 'lava', TOUGH, { like: SLIME });
/** What an old file holds that not even GDash knows. */
export const UNKNOWN = ground('UNKNOWN', 'unknown', TOUGH, { like: STEEL });
/** Drawing with it changes nothing, but an effect can leave it in a cell. */
export const NOTHING = ground('NONE', 'unknown');

// Further things that fall or are pushed.
export const HEAVY_STONE = stone('MEGABOULDER', 'heavy-stone', ROLLER, { work: 156 });
export const FALLING_HEAVY_STONE = falling(HEAVY_STONE);
export const FLYING_STONE = stone('FLYINGBOULDER', 'flying-stone', ROLLER | FLOATS, { work: 156 });
export const RISING_STONE = falling(FLYING_STONE);
export const FLYING_DIAMOND = stone('FLYINGDIAMOND', 'flying-diamond', ROLLER | FLOATS | GEM, {
  work: 156,
  like: DIAMOND,
});
export const RISING_DIAMOND = falling(FLYING_DIAMOND, {}, GEM);
export const NUT = stone('NUT', 'nut', ROLLER, { work: 156 });
export const FALLING_NUT = falling(NUT, { work: 0 });
export const EARTH_BALL = stone('DIRTBALL', 'earth-ball', ROLLER | SOIL, {
  work: 120,
  like: EARTH,
});
export const FALLING_EARTH_BALL = falling(EARTH_BALL);
export const LOOSE_EARTH = stone('DIRTLOOSE', 'loose-earth', LOOSE | MARKS | SOIL, {
  work: 60,
  like: EARTH,
});
export const FALLING_LOOSE_EARTH = falling(LOOSE_EARTH);
export const WAITING_STONE = stone('WAITINGBOULDER', 'waiting-stone', ROUND | MARKS, { work: 176 });
export const CHASING_STONE = stone('CHASINGBOULDER', 'chasing-stone', ROUND | MARKS, { work: 269 });
export const GLUED_STONE = stone('GLUEDBOULDER', 'glued-stone', ROUND);
export const GLUED_DIAMOND = stone('GLUEDDIAMOND', 'glued-diamond', ROUND, { like: DIAMOND });
export const BOX = stone('SOKOBANBOX', 'box');
export const BUBBLE = stone('BLADDER', 'bubble', 0, { work: 267, like: SLIME });
stone('BLADDERd', 'bubble', 0, { stages: 8, kind: BUBBLE, like: SLIME });
export const BUBBLE_SPRING = stone('BLADDERSPENDER', 'bubble-spring', 0, { work: 20, like: STEEL });

// Further creatures, and what spreads.
export const OTHER_FIREFLY = creature('A_FIREFLY', 'other-firefly', FLY, {
  work: 384,
  like: FIREFLY,
});
export const OTHER_MONSTER = creature('A_BUTTERFLY', 'other-monster', FLY, { work: 384 });
export const STONEFLY = creature('STONEFLY', 'stonefly', FLY, { work: 384 });
export const DRAGONFLY = creature('DRAGONFLY', 'dragonfly', FLY, { work: 256, like: FIREFLY });
export const BITER = creature('BITER', 'biter', HEADED | MARKS, { work: 518 });
export const COW = creature('COW', 'cow', HEADED | MARKS, { work: 384 });
export const PENNED_COW = passing('COW_ENCLOSED', 'penned-cow', 0, {
  stages: 7,
  work: 120,
  like: MONSTER,
});
export const GHOST = creature('GHOST', 'ghost', MARKS, { signs: 'g', work: 50, like: FIREFLY });
export const OTHER_AMOEBA = creature('AMOEBA2', 'other-amoeba', BAIT | MARKS, {
  work: 260,
  like: AMOEBA,
});
export const ACID = creature('ACID', 'acid', MARKS, { work: 128, like: AMOEBA });
export const WATER = creature('WATER', 'water', 0, { work: 100, like: SLIME });
export const NEW_WATER = creature('WATER', 'water', 0, { stages: 16, like: SLIME });

// The voodoo doll, and the player's other forms.
export const DOLL = item('DUMMY', 'doll', BAIT, { signs: 'F' });
export const PENALTY = passing('TIMEPENALTY', 'broken-doll', TOUGH, { like: STEEL });
export const GRAVESTONE = item('GRAVESTONE', 'gravestone', TOUGH, { signs: 'G', like: STEEL });
export const GLUED_PLAYER = creature('GUYGLUED', 'glued-player', BAIT | FRAGILE, { like: WALL });
export const PLAYER_WITH_BOMB = passing('GUYBOMB', 'player-with-bomb', BODY | MARKS, {
  work: 25,
  like: PLAYER,
});
export const PLAYER_WITH_ROCKET = passing('GUYROCKETLAUNCER', 'player-with-rocket', BODY | MARKS, {
  work: 25,
  like: PLAYER,
});
export const STIRRING_PLAYER = passing('GUYSTIRRING', 'stirring-player', BODY, { like: PLAYER });
export const PLAYER_HAMMERING_LEFT = passing('GUYHAMMERl', 'hammering-player', BODY, {
  like: PLAYER,
});
export const PLAYER_HAMMERING_RIGHT = passing('GUYHAMMERr', 'hammering-player', BODY, {
  like: PLAYER,
});

// What the player takes and uses.
export const TRAPPED_DIAMOND = item('TRAPPEDDIAMOND', 'trapped-diamond', TOUGH, { like: DIAMOND });
export const DIAMOND_KEY = item('DIAMONDRELEASEKEY', 'diamond-key');
export const KEY = item('KEY', 'key', 0, { stages: 3 });
export const DOOR = item('DOOR', 'door', 0, { stages: 3, like: WALL });
export const CLOCK = item('CLOCK', 'clock');
export const SWEET = item('SWEET', 'sweet');
export const SKELETON = item('SKELETON', 'skeleton');
export const POT = item('POT', 'pot');
export const BOMB = item('BOMB', 'bomb', 0, { like: EXPLOSIVE });
export const LIT_BOMB = passing('IGNITEDBOMB', 'lit-bomb', 0, { stages: 7 });
export const LAUNCHER = item('ROCKET_LAUNCHER', 'launcher');
export const ROCKET = passing('ROCKET', 'rocket', HEADED | MARKS, { work: 40 });
export const HAMMER = item('PNEUMATIC_HAMMER', 'hammer');
export const LEFT_HAMMER = passing('HAMMERACTIVEl', 'working-hammer', 0, { like: SPACE });
export const RIGHT_HAMMER = passing('HAMMERACTIVEr', 'working-hammer', 0, { like: SPACE });

// Machines and their switches.
export const TELEPORTER = machine('TELEPORTER', 'teleporter');
export const REPLICATOR = machine('REPLICATOR', 'replicator', TOUGH, { work: 210 });
export const LEFT_BELT = machine('CONVEYORLEFT', 'belt', TOUGH, { work: 256 });
export const RIGHT_BELT = machine('CONVEYORRIGHT', 'belt', TOUGH);
export const FLY_SWITCH = machine('FIREFLYBUTTERFLYSWITCH', 'fly-switch');
export const WALL_SWITCH = machine('EXPANDINGWALLSWITCH', 'wall-switch');
export const BITER_SWITCH = machine('BITERSWITCH', 'biter-switch');
export const REPLICATOR_SWITCH = machine('REPLICATORSWITCH', 'replicator-switch');
export const BELT_SWITCH = machine('CONVEYORSWITCH', 'belt-switch');
export const BELT_REVERSER = machine('CONVEYORDIRECTIONSWITCH', 'belt-reverser');
export const GRAVITY_SWITCH = machine('GRAVITY_SWITCH', 'gravity-switch');

// Further blasts.
export const STONE_BLAST = blast('BOULDERBIRTH', 'stone-blast');
export const STEEL_BLAST = blast('STEELWALLBIRTH', 'steel-blast');
export const CLOCK_BLAST = blast('CLOCKBIRTH', 'clock-blast');
export const GHOST_BLAST = blast('GHOSTEXPLOSION', 'ghost-blast');
export const BOMB_BLAST = blast('BOMBEXPLOSION', 'bomb-blast');
export const EXPLOSIVE_BLAST = blast('NITROEXPLOSION', 'explosive-blast');
export const AMOEBA_BLAST = blast('AMOEBA2EXPLOSION', 'amoeba-blast');
export const CRACKED_NUT = blast('NUTCRACK', 'cracked-nut', ROUND);
