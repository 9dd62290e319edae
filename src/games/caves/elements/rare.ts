// The rest of the table of elements. A new one goes at the end, since stored caves depend on the order.
import './common.ts';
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

/** Adds the four wedges of a material. */
function slopes(name: string, picture: PictureName, traits: number): void {
  row(`${name}SLOPEDUPRIGHT`, picture, traits | TOP | RIGHT);
  row(`${name}SLOPEDUPLEFT`, picture, traits | TOP | LEFT);
  row(`${name}SLOPEDDOWNLEFT`, picture, traits | BOTTOM | LEFT);
  row(`${name}SLOPEDDOWNRIGHT`, picture, traits | BOTTOM | RIGHT);
}

function blast(name: string, traits = 0): Element {
  return row(name, 'blast', FIERY | MARKS | traits, { stages: 4, work: 280 });
}

// Further ground.
export const OTHER_EARTH = row('DIRT2', 'earth', SOIL);
export const GLUED_EARTH = row('GLUEDDIRT', 'earth');
slopes('DIRT', 'earth', SOIL);
slopes('WALL', 'wall', BRICK | BRITTLE);
slopes('STEELWALL', 'steel', TOUGH);
export const FLAT_WALL = row('WALLNONSLOPED', 'wall', BRITTLE);
export const WEAK_STEEL = row('STEELWALLDESTRUCTABLE', 'steel', BRITTLE, { signs: 'E' });
export const FALSE_WALL = row('WALLEATABLE', 'wall');
export const FALSE_STEEL = row('STEELWALLEATABLE', 'steel');
export const WIDENING_STEEL = row('HEXPANDINGSTEELWALL', 'steel', TOUGH | MARKS, growing());
export const RISING_STEEL = row('VEXPANDINGSTEELWALL', 'steel', TOUGH | MARKS, growing());
export const SPREADING_STEEL = row('EXPANDINGSTEELWALL', 'steel', TOUGH | MARKS, growing());
/** It drops when the player is below it. */
export const TRAP_WALL = row('FALLINGWALL', 'wall', BRITTLE, { work: 80 });
export const FALLING_TRAP_WALL = falling(TRAP_WALL, {}, BRITTLE);
export const WALLED_DIAMOND = row('WALLED_DIAMOND', 'wall', BRITTLE);
export const WALLED_KEY = row('WALLED_KEY', 'wall', BRITTLE, { stages: 3 });
export const LAVA = row('LAVA', 'slime', TOUGH);
/** What an old file holds that not even GDash knows. */
export const UNKNOWN = row('UNKNOWN', 'steel', TOUGH);
/** Drawing with it changes nothing, but an effect can leave it in a cell. */
export const NOTHING = row('NONE', 'wall');

// Further things that fall or are pushed.
export const HEAVY_STONE = row('MEGABOULDER', 'stone', ROLLER, { work: 156 });
export const FALLING_HEAVY_STONE = falling(HEAVY_STONE);
export const FLYING_STONE = row('FLYINGBOULDER', 'stone', ROLLER | FLOATS, { work: 156 });
export const RISING_STONE = falling(FLYING_STONE);
export const FLYING_DIAMOND = row('FLYINGDIAMOND', 'diamond', ROLLER | FLOATS | GEM, { work: 156 });
export const RISING_DIAMOND = falling(FLYING_DIAMOND, {}, GEM);
export const NUT = row('NUT', 'stone', ROLLER, { work: 156 });
export const FALLING_NUT = falling(NUT, { work: 0 });
export const EARTH_BALL = row('DIRTBALL', 'earth', ROLLER | SOIL, { work: 120 });
export const FALLING_EARTH_BALL = falling(EARTH_BALL);
export const LOOSE_EARTH = row('DIRTLOOSE', 'earth', LOOSE | MARKS | SOIL, { work: 60 });
export const FALLING_LOOSE_EARTH = falling(LOOSE_EARTH);
export const WAITING_STONE = row('WAITINGBOULDER', 'stone', ROUND | MARKS, { work: 176 });
export const CHASING_STONE = row('CHASINGBOULDER', 'stone', ROUND | MARKS, { work: 269 });
export const GLUED_STONE = row('GLUEDBOULDER', 'stone', ROUND);
export const GLUED_DIAMOND = row('GLUEDDIAMOND', 'diamond', ROUND);
export const BOX = row('SOKOBANBOX', 'stone');
export const BUBBLE = row('BLADDER', 'slime', 0, { work: 267 });
row('BLADDERd', 'slime', 0, { stages: 8, kind: BUBBLE });
export const BUBBLE_SPRING = row('BLADDERSPENDER', 'steel', 0, { work: 20 });

// Further creatures, and what spreads.
export const OTHER_FIREFLY = row('A_FIREFLY', 'firefly', FLY, { work: 384 });
export const OTHER_MONSTER = row('A_BUTTERFLY', 'monster', FLY, { work: 384 });
export const STONEFLY = row('STONEFLY', 'monster', FLY, { work: 384 });
export const DRAGONFLY = row('DRAGONFLY', 'firefly', FLY, { work: 256 });
export const BITER = row('BITER', 'monster', HEADED | MARKS, { work: 518 });
export const COW = row('COW', 'monster', HEADED | MARKS, { work: 384 });
export const PENNED_COW = row('COW_ENCLOSED', 'monster', 0, { stages: 7, work: 120 });
export const GHOST = row('GHOST', 'firefly', MARKS, { signs: 'g', work: 50 });
export const OTHER_AMOEBA = row('AMOEBA2', 'amoeba', BAIT | MARKS, { work: 260 });
export const ACID = row('ACID', 'amoeba', MARKS, { work: 128 });
export const WATER = row('WATER', 'slime', 0, { work: 100 });
export const NEW_WATER = row('WATER', 'slime', 0, { stages: 16 });

// The voodoo doll, and the player's other forms.
export const DOLL = row('DUMMY', 'player', BAIT, { signs: 'F' });
export const PENALTY = row('TIMEPENALTY', 'steel', TOUGH);
export const GRAVESTONE = row('GRAVESTONE', 'steel', TOUGH, { signs: 'G' });
export const GLUED_PLAYER = row('GUYGLUED', 'player', BAIT | FRAGILE);
export const PLAYER_WITH_BOMB = row('GUYBOMB', 'player', BODY | MARKS, { work: 25 });
export const PLAYER_WITH_ROCKET = row('GUYROCKETLAUNCER', 'player', BODY | MARKS, { work: 25 });
export const STIRRING_PLAYER = row('GUYSTIRRING', 'player', BODY);
export const PLAYER_HAMMERING_LEFT = row('GUYHAMMERl', 'player', BODY);
export const PLAYER_HAMMERING_RIGHT = row('GUYHAMMERr', 'player', BODY);

// What the player takes and uses.
export const TRAPPED_DIAMOND = row('TRAPPEDDIAMOND', 'diamond', TOUGH);
export const DIAMOND_KEY = row('DIAMONDRELEASEKEY', 'diamond');
export const KEY = row('KEY', 'diamond', 0, { stages: 3 });
export const DOOR = row('DOOR', 'exit', 0, { stages: 3 });
export const CLOCK = row('CLOCK', 'diamond');
export const SWEET = row('SWEET', 'diamond');
export const SKELETON = row('SKELETON', 'diamond');
export const POT = row('POT', 'magic-wall');
export const BOMB = row('BOMB', 'explosive');
export const LIT_BOMB = row('IGNITEDBOMB', 'lit-explosive', 0, { stages: 7 });
export const LAUNCHER = row('ROCKET_LAUNCHER', 'explosive');
export const ROCKET = row('ROCKET', 'explosive', HEADED | MARKS, { work: 40 });
export const HAMMER = row('PNEUMATIC_HAMMER', 'explosive');
export const LEFT_HAMMER = row('HAMMERACTIVEl', 'explosive');
export const RIGHT_HAMMER = row('HAMMERACTIVEr', 'explosive');

// Machines and their switches.
export const TELEPORTER = row('TELEPORTER', 'exit');
export const REPLICATOR = row('REPLICATOR', 'magic-wall', TOUGH, { work: 210 });
export const LEFT_BELT = row('CONVEYORLEFT', 'widening-wall', TOUGH, { work: 256 });
export const RIGHT_BELT = row('CONVEYORRIGHT', 'widening-wall', TOUGH);
export const FLY_SWITCH = row('FIREFLYBUTTERFLYSWITCH', 'magic-wall');
export const WALL_SWITCH = row('EXPANDINGWALLSWITCH', 'magic-wall');
export const BITER_SWITCH = row('BITERSWITCH', 'magic-wall');
export const REPLICATOR_SWITCH = row('REPLICATORSWITCH', 'magic-wall');
export const BELT_SWITCH = row('CONVEYORSWITCH', 'magic-wall');
export const BELT_REVERSER = row('CONVEYORDIRECTIONSWITCH', 'magic-wall');
export const GRAVITY_SWITCH = row('GRAVITY_SWITCH', 'magic-wall');

// Further blasts.
export const STONE_BLAST = blast('BOULDERBIRTH');
export const STEEL_BLAST = blast('STEELWALLBIRTH');
export const CLOCK_BLAST = blast('CLOCKBIRTH');
export const GHOST_BLAST = blast('GHOSTEXPLOSION');
export const BOMB_BLAST = blast('BOMBEXPLOSION');
export const EXPLOSIVE_BLAST = blast('NITROEXPLOSION');
export const AMOEBA_BLAST = blast('AMOEBA2EXPLOSION');
export const CRACKED_NUT = blast('NUTCRACK', ROUND);
