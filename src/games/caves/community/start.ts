import type { Cave } from '../cave.ts';
import * as E from '../elements/all.ts';
import { canBeMarked, elementNamed } from '../elements/names.ts';
import { STILL } from '../moves.ts';
import { type Gear, runOf } from '../world.ts';
import { type Effect, EFFECTS, type Extras, USUAL_EXTRAS } from './extras.ts';
import { twister } from './generators.ts';
import { findPlayer, firstOf } from './leader.ts';
import { mapValues, type Physics, secondMs, USUAL_PHYSICS } from './physics.ts';
import type { Amoeba, Scan } from './scan.ts';
import { frameMs } from './timers.ts';

const BLAST_STAGES = 5;
const ANIMATION_WORK = 2600;
/** Chasing stones follow the player this many frames behind. */
const TRAIL_FRAMES = 16;
/** GDash waits this long for a player to turn up again. */
const GRACE_FRAMES = 15;
const ONE_SHAPE = { ...USUAL_PHYSICS, extras: undefined };

function amoebaOf(slowMs: number, chance: number): Amoeba {
  return { state: 'asleep', slowMs, chance, count: 0, canGrow: false, isBroken: false };
}

function gearOf(extras: Extras): Gear {
  const { gravity, biterDelay, fliesReversed, wallsTurned } = extras;
  const { replicatorsRun, beltsRun, beltsReversed, gravityIsReady } = extras;
  return {
    keys: [0, 0, 0],
    skeletons: 0,
    hasDiamondKey: false,
    hasSweet: false,
    hasHammer: false,
    isWeightless: false,
    gravity,
    gravityIsReady,
    biterDelay,
    fliesReversed,
    wallsTurned,
    replicatorsRun,
    beltsRun,
    beltsReversed,
  };
}

/** A ghost's blast may leave a player, and so may an effect. */
export function makesPlayer({ cells, physics }: Cave): boolean {
  const made = Object.entries(physics?.extras ?? {}).flatMap(([name, value]) =>
    name in EFFECTS && !/Looks|Takes|Eats|Meets/.test(name) ? elementNamed(String(value))! : [],
  );
  const isGhostly = (element: E.Element): boolean =>
    [E.GHOST, E.GHOST_BLAST].includes(E.kindOf(element));
  return made.some(E.isMiner) || [...made, ...new Set(E.elementsOf(cells))].some(isGhostly);
}

export function startCommunity(cave: Cave, physics: Physics): Scan {
  const run = runOf(cave, 0, BLAST_STAGES);
  const { cells } = run;
  const extras = { ...USUAL_EXTRAS, ...physics.extras };
  const effects = { ...mapValues(EFFECTS, (_, name) => elementNamed(extras[name as Effect])!) };
  const marks = new Uint8Array(cells.length);
  for (const cell of cave.marked ?? []) marks[cell] = Number(canBeMarked(cells[cell] ?? E.SPACE));
  const kinds = new Set<E.Element>();
  cells.forEach((element, cell) => marks[cell] || kinds.add(E.kindOf(element)));
  const animations = [E.FIREFLY, E.MONSTER, E.AMOEBA, E.AMOEBA].filter((kind) => kinds.has(kind));
  const extraWork = animations.length * ANIMATION_WORK;
  const second = secondMs(physics);
  // Spreading `run` would give each scan a shape of its own, and make a step three times as slow.
  const scan: Scan = {
    width: run.width,
    height: run.height,
    cells,
    motion: run.motion,
    was: run.was,
    player: run.player,
    steps: 0,
    blastStages: BLAST_STAGES,
    diamonds: 0,
    quota: cave.quota,
    exitOpen: false,
    score: 0,
    magic: 'dormant',
    fate: undefined,
    events: [],
    changed: [],
    heard: {},
    physics: { ...ONE_SHAPE, ...physics },
    extras,
    effects,
    gear: gearOf(extras),
    marks,
    generator: twister(physics.seed, physics.drawn),
    slimeState: physics.slimeSeed,
    amoeba: amoebaOf(physics.amoebaSeconds * second, physics.amoebaChance),
    otherAmoeba: amoebaOf(extras.otherAmoebaSeconds * second, extras.otherAmoebaChance),
    way: STILL,
    reaches: false,
    entranceWaits: false,
    stepMs: frameMs(physics, 0, extraWork),
    secondsLeft: cave.seconds,
    timeMs: cave.seconds * second,
    magicMs: physics.magicSeconds * second,
    untilHatching:
      physics.scheduling === 'ms' ? physics.hatchFrames : physics.hatchSeconds * second,
    hatched: false,
    gravityMs: 0,
    nextGravity: extras.gravity,
    reverseMs: 0,
    hammerWait: 0,
    biterWait: 0,
    replicatorWait: 0,
    regrowing: [],
    trail: new Uint16Array(TRAIL_FRAMES),
    isDollHurt: false,
    isDoomed: false,
    grace: makesPlayer(cave) ? GRACE_FRAMES : 0,
    absence: 0,
    work: 0,
    extraWork,
    harm: 'blasted',
  };
  scan.trail.fill(Math.max(0, firstOf(scan, E.START)));
  if (!findPlayer(scan)) scan.player.cell = 0;
  return scan;
}
