// The rarer settings of a community cave. A cave holds only those that are not as usual.
import * as E from '../elements/all.ts';
import { nameOf } from '../elements/names.ts';
import { DOWN } from '../moves.ts';
import { CERTAIN, mapValues } from './physics.ts';

/** Whole numbers, each with its default, its greatest value, and its least if that is not 0. */
export const EXTRA_AMOUNTS = {
  /** A clock that takes the time beyond this makes it start again from 0. */
  mostSeconds: [999, 9999],
  clockSeconds: [30, 9999, -9999],
  /** What a broken doll costs. */
  penaltySeconds: [30, 9999],
  sweetPushChance: [CERTAIN, CERTAIN],
  hammerFrames: [5, 9999],
  regrowFrames: [100, 9999],
  otherAmoebaSeconds: [999, 9999],
  otherAmoebaChance: [31_250, CERTAIN],
  otherAmoebaFastChance: [250_000, CERTAIN],
  otherAmoebaLimit: [200, CERTAIN],
  acidChance: [31_250, CERTAIN],
  /** The frames that these rest between two turns. */
  biterDelay: [0, 255],
  replicatorDelay: [4, 9999],
  /** Flies turn round this often, unless it is 0. */
  reverseSeconds: [0, 9999],
  /** How many skeletons the pot takes, and for how many diamonds each counts. */
  potSkeletons: [5, 9999],
  skeletonWorth: [0, 255],
  /** The way in which things fall, and how long its switch takes. */
  gravity: [DOWN, 4, 1],
  gravitySeconds: [10, 9999],
} as const;

export const EXTRA_SWITCHES = {
  sweetMovesHeavy: false,
  endlessRockets: false,
  /** Walls that the hammer has broken come back. */
  wallsRegrow: false,
  dollCollects: false,
  dollIsCrushed: false,
  /** A blast destroys the doll, and does not leave a gravestone. */
  dollBurns: true,
  /** Any harm to the doll kills the player, and not only the touch of a fly. */
  dollSharesAll: false,
  amoebasClash: true,
  waterStaysUp: false,
  /** Gravity also turns bubbles, trap walls and waiting stones. */
  gravityTurnsAll: true,
  reversesAtHatching: false,
  /** As in GDash, only taking a diamond opens the exit, so a quota of none keeps it shut. */
  zeroQuotaShuts: false,
  // How the switches stand at first.
  fliesReversed: false,
  wallsTurned: false,
  replicatorsRun: true,
  beltsRun: true,
  beltsReversed: false,
  gravityIsReady: false,
};

/** What things turn into, and what they act on. */
export const EFFECTS = {
  /** What the player leaves in a cell by reaching into it. */
  reached: E.SPACE,
  stoneFalls: E.FALLING_STONE,
  stoneLands: E.STONE,
  diamondFalls: E.FALLING_DIAMOND,
  diamondLands: E.DIAMOND,
  nutCracks: E.CRACKED_NUT,
  fireflyBursts: E.BLAST,
  otherFireflyBursts: E.BLAST,
  monsterBursts: E.DIAMOND_BLAST,
  otherMonsterBursts: E.DIAMOND_BLAST,
  stoneflyBursts: E.STONE_BLAST,
  dragonflyBursts: E.BLAST,
  /** What follows the third stage of a blast. */
  blastGoesOn: E.BLAST + 3,
  blastEnds: E.SPACE,
  diamondBlastEnds: E.DIAMOND,
  bombBlastEnds: E.WALL,
  explosiveBlastEnds: E.SPACE,
  amoebaBlastEnds: E.SPACE,
  amoebaOvergrown: E.STONE,
  amoebaEnclosed: E.DIAMOND,
  otherAmoebaOvergrown: E.STONE,
  otherAmoebaEnclosed: E.DIAMOND,
  magicStone: E.FALLING_DIAMOND,
  magicDiamond: E.FALLING_STONE,
  magicHeavyStone: E.FALLING_EXPLOSIVE,
  magicExplosive: E.FALLING_HEAVY_STONE,
  magicNut: E.FALLING_NUT,
  magicFlyingStone: E.RISING_DIAMOND,
  magicFlyingDiamond: E.RISING_STONE,
  slimeTakes1: E.DIAMOND,
  slimeGives1: E.FALLING_DIAMOND,
  slimeTakes2: E.STONE,
  slimeGives2: E.FALLING_STONE,
  slimeTakes3: E.NUT,
  slimeGives3: E.FALLING_NUT,
  acidEats: E.EARTH,
  acidLeaves: E.BLAST + 2,
  biterEats: E.DIAMOND,
  /** A bubble that touches this becomes a clock. */
  bubbleMeets: E.DOLL,
  // These change only how something should be drawn.
  earthLooks: E.EARTH,
  growingWallLooks: E.WALL,
  otherAmoebaLooks: E.OTHER_AMOEBA,
};

export type Effect = keyof typeof EFFECTS;

/** An effect is stored as the name of its element. */
export type Extras = Readonly<
  Record<keyof typeof EXTRA_AMOUNTS, number> &
    Record<keyof typeof EXTRA_SWITCHES, boolean> &
    Record<Effect, string>
>;

export const USUAL_EXTRAS: Extras = {
  ...mapValues(EXTRA_AMOUNTS, ([usual]) => usual),
  ...EXTRA_SWITCHES,
  ...mapValues(EFFECTS, nameOf),
};
