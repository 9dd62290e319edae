import * as E from '../elements/all.ts';
import type { Element } from '../elements/all.ts';
import { LEFT, RIGHT } from '../moves.ts';
import { endsAs, explode, scanGhostBlast, staged } from './blasts.ts';
import * as creatures from './creatures.ts';
import { fly, hugging, TO_THE_LEFT, TO_THE_RIGHT } from './creatures.ts';
import * as falls from './falling.ts';
import { falling, scanResting } from './falling.ts';
import * as machines from './machines.ts';
import * as player from './player.ts';
import { mortal } from './player.ts';
import { type Behaviour, make } from './scan.ts';
import * as spreading from './spreading.ts';
import { growing, SIDEWAYS, UPRIGHT } from './spreading.ts';

const goOff: Behaviour = (scan, cell) => explode(scan, cell);

const scanStart: Behaviour = (scan, cell) => {
  if (scan.hatched && !scan.entranceWaits) make(scan, cell, E.BIRTH);
  scan.entranceWaits = !scan.entranceWaits;
};

/** What an element does. One that is not here does what its kind does, if anything. */
const BEHAVIOURS: Readonly<Record<Element, Behaviour>> = {
  [E.STONE]: scanResting,
  [E.FALLING_STONE]: falling({ sort: 'stone', lands: 'stoneLands', magic: 'magicStone' }),
  [E.DIAMOND]: scanResting,
  [E.FALLING_DIAMOND]: falling({ sort: 'diamond', lands: 'diamondLands', magic: 'magicDiamond' }),
  [E.HEAVY_STONE]: scanResting,
  [E.FALLING_HEAVY_STONE]: falling({ sort: 'stone', magic: 'magicHeavyStone' }),
  [E.FLYING_STONE]: scanResting,
  [E.RISING_STONE]: falling({ sort: 'stone', floats: true, magic: 'magicFlyingStone' }),
  [E.FLYING_DIAMOND]: scanResting,
  [E.RISING_DIAMOND]: falling({ sort: 'diamond', floats: true, magic: 'magicFlyingDiamond' }),
  [E.NUT]: scanResting,
  [E.FALLING_NUT]: falling({ sort: 'nut', magic: 'magicNut' }),
  [E.EARTH_BALL]: scanResting,
  [E.FALLING_EARTH_BALL]: falling({ sort: 'earth' }),
  [E.LOOSE_EARTH]: scanResting,
  [E.FALLING_LOOSE_EARTH]: falling({ sort: 'earth' }),
  [E.EXPLOSIVE]: scanResting,
  [E.FALLING_EXPLOSIVE]: falls.scanFallingExplosive,
  [E.LIT_EXPLOSIVE]: goOff,
  [E.WAITING_STONE]: falls.scanWaitingStone,
  [E.TRAP_WALL]: falls.scanTrapWall,
  [E.FALLING_TRAP_WALL]: falls.scanFallingTrapWall,

  [E.FIREFLY]: fly(hugging(TO_THE_LEFT)),
  [E.OTHER_FIREFLY]: fly(hugging(TO_THE_RIGHT)),
  [E.MONSTER]: fly(hugging(TO_THE_RIGHT)),
  [E.OTHER_MONSTER]: fly(hugging(TO_THE_LEFT)),
  [E.STONEFLY]: fly(hugging(TO_THE_RIGHT)),
  [E.DRAGONFLY]: fly(creatures.darting),
  [E.GHOST]: creatures.scanGhost,
  [E.COW]: creatures.scanCow,
  [E.PENNED_COW]: creatures.scanPennedCow,
  [E.BITER]: creatures.scanBiter,
  [E.CHASING_STONE]: creatures.scanChasingStone,
  [E.ROCKET]: creatures.scanRocket,

  [E.AMOEBA]: spreading.scanAmoeba,
  [E.OTHER_AMOEBA]: spreading.scanOtherAmoeba,
  [E.ACID]: spreading.scanAcid,
  [E.WIDENING_WALL]: growing(SIDEWAYS, UPRIGHT),
  [E.WIDENING_STEEL]: growing(SIDEWAYS, UPRIGHT),
  [E.RISING_WALL]: growing(UPRIGHT, SIDEWAYS),
  [E.RISING_STEEL]: growing(UPRIGHT, SIDEWAYS),
  [E.SPREADING_WALL]: spreading.scanSpreadingWall,
  [E.SPREADING_STEEL]: spreading.scanSpreadingWall,
  [E.WATER]: spreading.scanWater,
  [E.NEW_WATER]: endsAs(E.WATER),

  [E.SLIME]: machines.scanSlime,
  [E.REPLICATOR]: machines.scanReplicator,
  [E.LEFT_BELT]: machines.belt(LEFT),
  [E.RIGHT_BELT]: machines.belt(RIGHT),
  [E.BUBBLE_SPRING]: machines.scanBubbleSpring,
  [E.BUBBLE]: machines.scanBubble,

  [E.START]: scanStart,
  [E.BIRTH]: endsAs(E.PLAYER),
  [E.PLAYER]: mortal(player.scanPlayer),
  [E.PLAYER_WITH_BOMB]: mortal(player.scanPlayerWithBomb),
  [E.PLAYER_WITH_ROCKET]: mortal(player.scanPlayerWithRocket),
  [E.STIRRING_PLAYER]: mortal(player.scanStirringPlayer),
  [E.PLAYER_HAMMERING_LEFT]: mortal(player.scanHammeringPlayer),
  [E.PLAYER_HAMMERING_RIGHT]: mortal(player.scanHammeringPlayer),
  [E.LEFT_HAMMER]: player.scanHammer,
  [E.RIGHT_HAMMER]: player.scanHammer,
  [E.EXIT]: (scan, cell) => scan.exitOpen && make(scan, cell, E.OPEN_EXIT),
  [E.HIDDEN_EXIT]: (scan, cell) => scan.exitOpen && make(scan, cell, E.OPEN_HIDDEN_EXIT),
  [E.TRAPPED_DIAMOND]: (scan, cell) => scan.gear.hasDiamondKey && make(scan, cell, E.DIAMOND),

  [E.LIT_BOMB]: staged(goOff),
  [E.BLAST]: endsAs('blastEnds'),
  [E.BLAST + 2]: (scan, cell) => make(scan, cell, scan.effects.blastGoesOn),
  [E.DIAMOND_BLAST]: endsAs('diamondBlastEnds'),
  [E.BOMB_BLAST]: endsAs('bombBlastEnds'),
  [E.EXPLOSIVE_BLAST]: endsAs('explosiveBlastEnds'),
  [E.AMOEBA_BLAST]: endsAs('amoebaBlastEnds'),
  [E.STONE_BLAST]: endsAs(E.STONE),
  [E.STEEL_BLAST]: endsAs(E.STEEL),
  [E.CLOCK_BLAST]: endsAs(E.CLOCK),
  [E.CRACKED_NUT]: endsAs(E.DIAMOND),
  [E.GHOST_BLAST]: scanGhostBlast,
};

export const BEHAVIOUR_OF = E.ROWS.map(
  ({ kind }, element) => BEHAVIOURS[element] ?? BEHAVIOURS[kind],
);
