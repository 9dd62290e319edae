import { readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { playRounds, winsOf } from '../../src/arena/testing/bots.ts';
import type { FairBot } from '../../src/engine/bot.ts';
import { range } from '../../src/engine/grid.ts';
import { botModule } from '../../src/games/caves/bots.ts';
import { CAMPAIGN } from '../../src/games/caves/campaign/index.ts';
import type { Cave } from '../../src/games/caves/cave.ts';
import { USUAL_PHYSICS } from '../../src/games/caves/community/physics.ts';
import { inspect } from '../../src/games/caves/files/build.ts';
import { tryRecording } from '../../src/games/caves/files/check.ts';
import { caveFileOf } from '../../src/games/caves/files/format.ts';
import { readSet } from '../../src/games/caves/files/set.ts';
import { type CavesGame, definition } from '../../src/games/caves/index.ts';
import { WAIT } from '../../src/games/caves/moves.ts';
import { begin, step } from '../../src/games/caves/play.ts';
import { bytesWith, gdsOf } from '../../src/games/caves/testing/gds.ts';
import { CAVE_SETS, hasCaveSets } from '../cave-sets.ts';
import { type Finding, type Suite, timeAsync, timeMs } from '../report.ts';

const ROUNDS = 9;

function caveWith(width: number, height: number, symbolAt: (x: number, y: number) => string): Cave {
  const cells = range(width * height).map((cell) =>
    symbolAt(cell % width, Math.floor(cell / width)),
  );
  cells[cells.length - 1] = 'P';
  return { name: '', width, height, cells: cells.join(''), quota: 1, seconds: 0 };
}

/** 100 monsters, each circling in a room of its own, spread over a cave of earth and stones. */
function warren(width: number, height: number): Cave {
  const [across, down] = width < 100 ? [13, 7] : [10, 10];
  const [stepX, stepY] = [Math.floor(width / across), Math.floor(height / down)];
  return caveWith(width, height, (x, y) => {
    const [inX, inY] = [x % stepX, y % stepY];
    if (x >= across * stepX || y >= down * stepY) return '.';
    if (inX > 1 || inY > 1) return inX > 2 && inY > 2 && (x + y) % 5 === 0 ? 'r' : '.';
    // The small cave has only 91 rooms, so nine of them hold two.
    const isShared = y < stepY && x / stepX < 100 - across * down;
    if (inX !== inY) return ' ';
    return inX === 0 ? 'b' : isShared ? 'c' : ' ';
  });
}

/** Processor time for each step, after the first. Throws unless `moving` things move in the last. */
function stepMs(cave: Cave, steps: number, moving: number): number {
  const play = begin(cave);
  step(play, WAIT);
  const ms = timeMs(() => {
    for (let done = 0; done < steps; done++) step(play, WAIT);
  });
  const moved = play.motion.filter(Boolean).length;
  if (moved !== moving) throw new Error(`${moved} things moved, not ${moving}`);
  return ms / steps;
}

function median(measure: () => number): number {
  return range(ROUNDS)
    .map(measure)
    .sort((one, other) => one - other)[ROUNDS >> 1]!;
}

function classicSteps(): Finding[] {
  const [small, large] = [warren(40, 22), warren(255, 255)];
  const shower = caveWith(255, 255, (x, y) => (x < 250 && y < 80 && y % 2 === 0 ? 'r' : ' '));
  const circling = (cave: Cave): number => stepMs(cave, 4000, 100);
  return [
    {
      name: 'step, 100 moving on 40 × 22',
      value: median(() => circling(small)) * 1000,
      unit: 'µs',
    },
    {
      name: 'the same on 255 × 255, against that',
      value: median(() => circling(large) / circling(small)),
      unit: 'times',
      atMost: 1.5,
    },
    {
      name: 'step, 10,000 falling',
      value: median(() => stepMs(shower, 150, 10_000)),
      unit: 'ms',
      atMost: 2,
    },
  ];
}

function communityStep(): Finding {
  const cave = { ...warren(40, 22), seconds: 9999, physics: USUAL_PHYSICS };
  const value = median(() => stepMs(cave, 4000, 100)) * 1000;
  return { name: 'community step, 100 moving on 40 × 22', value, unit: 'µs' };
}

/** From the bytes of the largest kind of `.gds` file, with maps of 48 codes, to every cave built, as for a set's page. */
function openingGds(): Finding {
  const cave = bytesWith(1024, { 0: range(880).map((cell) => (cell * 7) % 48) });
  const bytes = gdsOf('1ST', ...range(20).map(() => cave));
  const open = (): void => {
    const { caves } = readSet(caveFileOf(bytes, 'set.gds').bytes);
    if (!caves.every((entry) => inspect(entry).cave)) throw new Error('A cave was not built');
  };
  const note = `the first time, ${Math.round(timeMs(open))} ms`;
  const value = median(() => timeMs(open));
  return { name: 'opening a .gds set of 20', value, unit: 'ms', atMost: 100, note };
}

function communityReplays(): Finding {
  let [replays, exits] = [0, 0];
  const ms = timeMs(() => {
    for (const file of readdirSync(CAVE_SETS).filter((name) => /\.bd$/i.test(name))) {
      for (const entry of readSet(readFileSync(path.join(CAVE_SETS, file))).caves) {
        replays += entry.recordings.length;
        exits += entry.recordings.filter((each) => tryRecording(entry, each).outcome?.exit).length;
      }
    }
  });
  const note = `${replays} replays, ${exits} of them to the exit; reading included`;
  return { name: 'replays of community caves', value: ms / 1000, unit: 's', atMost: 3, note };
}

/** The same games as `octet arena caves --bots prospector --games 20`. */
async function prospecting(): Promise<Finding[]> {
  let slowestMs = 0;
  const timed: FairBot<CavesGame> = {
    join(context) {
      const choose = botModule.bots.prospector.join(context);
      return (view) => {
        let move: ReturnType<typeof choose>;
        slowestMs = Math.max(
          slowestMs,
          timeMs(() => (move = choose(view))),
        );
        return move;
      };
    },
  };
  const trial = { definition, setup: definition.presets.classic!, bots: [timed], seed: 'arena' };
  const [ms, rounds] = await timeAsync(() => playRounds(trial, CAMPAIGN.length));
  const lost = rounds.flatMap(({ winners }, index) => (winners.length > 0 ? [] : [index + 1]));
  const note = `of ${CAMPAIGN.length}; not ${lost.join(', ')}`;
  return [
    { name: 'prospector wins', value: winsOf(rounds, 0), unit: 'caves', atLeast: 10, note },
    { name: 'prospector, the whole campaign', value: ms / 1000, unit: 's', atMost: 60 },
    { name: 'prospector, slowest decision', value: slowestMs, unit: 'ms', atMost: 500 },
  ];
}

export const run: Suite = async (report) => {
  report(openingGds());
  classicSteps().forEach(report);
  report(communityStep());
  (await prospecting()).forEach(report);
  if (hasCaveSets()) report(communityReplays());
};
