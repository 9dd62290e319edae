import { playRounds, winsOf } from '../../src/arena/testing/bots.ts';
import { range } from '../../src/engine/grid.ts';
import { Match } from '../../src/engine/match.ts';
import type { Rng } from '../../src/engine/random.ts';
import { PERSON, replayOf } from '../../src/engine/replay.ts';
import { seeded } from '../../src/engine/seed.ts';
import { aimAtABall, botModule } from '../../src/games/rex/bots.ts';
import { shotOf } from '../../src/games/rex/controls/aim.ts';
import { definition } from '../../src/games/rex/index.ts';
import { Roll, type Shot } from '../../src/games/rex/physics.ts';
import type { Setup, View } from '../../src/games/rex/rules.ts';
import { judge } from '../../src/games/rex/series.ts';
import { faultsOf, hardShot, scattered } from '../../src/games/rex/testing/audit.ts';
import { inBrowser, playOn, scriptMsPerFrame } from '../browser.ts';
import { type Finding, type Suite, timeMs } from '../report.ts';

const { rules, presets } = definition;
const classic = presets.classic!;
const SHOTS = 10_000;
/** A game on the long table takes several times as many shots. */
const GAMES = { classic: 200, pub: 30 };

function crowdedTables(setup: Setup, count: number): View[] {
  const rng = seeded('crowded');
  const opening = rules.start(setup, rng);
  return range(count).map(() => ({ ...opening, position: scattered(setup, rng) }));
}

function* shots(): Generator<Finding> {
  const rng = seeded('shots');
  const trials = crowdedTables(classic, SHOTS).map(
    (view) => [view.position, shotOf(aimAtABall(view, rng))] as const,
  );
  const ms = timeMs(() => trials.forEach((trial) => judge(new Roll(classic, ...trial).finish())));
  yield { name: 'a five-ball shot', value: ms / SHOTS, unit: 'ms', atMost: 0.3 };

  for (const [preset, setup] of Object.entries(presets)) {
    const faulty = crowdedTables(setup, SHOTS).filter(
      ({ position }) => faultsOf(setup, position, hardShot(setup, position, rng)).length > 0,
    );
    const name = `${preset}: faults in ${SHOTS} hard or grazing shots`;
    yield { name, value: faulty.length, unit: 'shots', atMost: 0 };
  }
}

/** What comes of aiming at any part of any ball, with no more thought than that. */
function* carelessPlay(): Generator<Finding> {
  const rng = seeded('careless');
  for (const [preset, setup] of Object.entries(presets)) {
    let state = rules.start(setup, rng);
    const outcomes = range(SHOTS).map(() => {
      if (state.winner !== null) state = rules.start(setup, rng);
      rules.act(state, state.onTurn, shotOf(aimAtABall(state, rng)), rng);
      return state.events.at(-1)!.outcome;
    });
    const share = (outcome: string): number =>
      (100 * outcomes.filter((each) => each === outcome).length) / SHOTS;
    yield { name: `${preset}: careless shots that score`, value: share('grown'), unit: '%' };
    yield { name: `${preset}: careless shots that topple`, value: share('toppled'), unit: '%' };
  }
}

function slowestDecision(): Finding {
  const times = Object.values(presets).flatMap((setup) => {
    const choose = botModule.bots.champion!.join({ setup, seat: 0, rng: seeded('champion') });
    return crowdedTables(setup, 50).map((view) => timeMs(() => choose(view, view)));
  });
  const note = 'on 100 tables with every ball in play';
  return {
    name: 'champion: slowest decision',
    value: Math.max(...times),
    unit: 'ms',
    atMost: 300,
    note,
  };
}

async function* ladder(): AsyncGenerator<Finding> {
  const pairings = [
    ['novice', 'random', 90],
    ['regular', 'novice', 70],
    ['champion', 'regular', 70],
  ] as const;
  for (const [preset, setup] of Object.entries(presets)) {
    for (const [stronger, weaker, atLeast] of pairings) {
      const bots = [botModule.bots[stronger]!, botModule.bots[weaker]!];
      const games = GAMES[setup.table];
      const rounds = await playRounds({ definition, setup, bots, seed: 'ladder' }, games);
      const played = rounds.reduce((sum, { match }) => sum + match.log.length, 0);
      yield {
        name: `${preset}: ${stronger} beats ${weaker}`,
        value: (100 * winsOf(rounds, 0)) / games,
        unit: '%',
        atLeast,
        note: `${games} games of ${Math.round(played / games)} shots`,
      };
    }
  }
}

/** The series that comes of repeating one shot from the opening, up to the target. */
function seriesOf(setup: Setup, shot: Shot, rng: Rng): number {
  const state = rules.start(setup, rng);
  let series = 0;
  while (state.onTurn === 0 && series < setup.target) {
    rules.act(state, 0, shot, rng);
    series = Math.max(series, state.series);
  }
  return series;
}

/** Every quarter of a degree that meets the white, at every strength. */
function* fixedShots(): Generator<Finding> {
  const rng = seeded('fixed');
  const all = range(321).flatMap((step) =>
    range(100).map((less) => shotOf({ angle: step / 4 - 40, strength: 100 - less })),
  );
  const tried = (setup: Setup, shot: Shot, openings: number): number[] =>
    range(openings).map(() => seriesOf(setup, shot, rng));
  const wins = (setup: Setup, shot: Shot, openings: number): number =>
    tried(setup, shot, openings).filter((series) => series >= setup.target).length;

  yield {
    name: 'fixed shots that reach the target, unshifted',
    value: all.filter((shot) => wins({ ...classic, shift: 0 }, shot, 1) > 0).length,
    unit: 'shots',
    atLeast: 1,
    note: `of ${all.length}; this is what the opening's shift is for`,
  };
  const best = all
    .map((shot) => ({ shot, sum: tried(classic, shot, 10).reduce((sum, each) => sum + each) }))
    .sort((one, other) => other.sum - one.sum)
    .slice(0, 200);
  yield {
    name: 'the best fixed shot reaches the target',
    value: Math.max(...best.map(({ shot }) => wins(classic, shot, 500))) / 5,
    unit: '%',
    atMost: 0,
    note: 'of 500 games, for each of the 200 that score most',
  };
}

async function frames(): Promise<Finding> {
  const match = new Match(rules, { ...classic, players: 1 }, 'frames');
  const rng = seeded('frames');
  while (match.view(0).position.balls.includes(null)) {
    match.act(0, shotOf(aimAtABall(match.view(0), rng)));
  }
  const value = await inBrowser(async (page) => {
    await playOn(page, replayOf(match, { preset: 'classic', players: [PERSON] }));
    for (const key of [...range(25).map(() => 'ArrowUp'), 'Enter']) await page.keyboard.press(key);
    return scriptMsPerFrame(page, () => page.waitForTimeout(1500));
  });
  return { name: 'script per frame, five balls', value, unit: 'ms', atMost: 2 };
}

export const run: Suite = async (report) => {
  report(slowestDecision());
  for (const part of [shots, carelessPlay, fixedShots, ladder]) {
    for await (const finding of part()) report(finding);
  }
  report(await frames());
};
