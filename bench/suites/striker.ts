import { summarise } from '../../src/arena/statistics.ts';
import { playRounds, winsOf } from '../../src/arena/testing/bots.ts';
import type { FairBot } from '../../src/engine/bot.ts';
import { range } from '../../src/engine/grid.ts';
import { Match } from '../../src/engine/match.ts';
import { seeded } from '../../src/engine/seed.ts';
import { botModule } from '../../src/games/blocks/bots.ts';
import { ATTACKERS, type BlocksGame, definition } from '../../src/games/blocks/index.ts';
import { type Finding, percentile, type Suite, timeMs } from '../report.ts';

/** No values or levels were tuned on games of this seed. */
const SEED = 'arena';
const SOLO_GAMES = 20;
const PIECES = 1000;
const DUELS = 100;
/** Gravity rises as in any game of versus. At this pace a computer places about two pieces a second. */
const VERSUS = { ...definition.presets.versus!, paceMs: 130 };

type Report = (finding: Finding) => void;

/** Plays one well by legal inputs at the setup's pace, and adds the time for each piece to `thoughts`. */
function playAlone(deal: number, thoughts: number[]): Match<BlocksGame> {
  const match = new Match(definition.rules, { ...VERSUS, wells: 1 }, `${SEED}/${deal}`);
  const striker = botModule.bots.striker as FairBot<BlocksGame>;
  const choose = striker.join({ setup: match.setup, seat: 0, rng: seeded(`${match.seed}/bot`) });
  const well = match.view(0).wells[0]!;
  while (!match.result && well.pieces < PIECES) {
    const at = deal * PIECES + well.pieces;
    let action: unknown;
    thoughts[at] = (thoughts[at] ?? 0) + timeMs(() => (action = choose(match.view(0))));
    if (match.act(0, action)) throw new Error(`${JSON.stringify(action)} was refused`);
    const dueAt = match.time + VERSUS.paceMs;
    while (match.time < dueAt && !match.result) match.advanceTo(Math.ceil(match.nextTickAt));
  }
  return match;
}

function holdSolos(report: Report): void {
  const thoughts: number[] = [];
  const matches = range(SOLO_GAMES).map((deal) => playAlone(deal, thoughts));
  const attacks = matches.map((match) => match.view(0).wells[0]!.sent / PIECES);
  const { mean, error } = summarise(attacks);
  const note = `± ${error.toFixed(3)}, the least ${Math.min(...attacks)}, in games of ${PIECES} pieces`;
  report({ name: 'striker sends', value: mean, unit: 'a piece', atLeast: 0.7, note });
  const value = matches.filter(({ result }) => result).length;
  report({ name: 'it tops out', value, unit: `of ${SOLO_GAMES}`, atMost: 0 });
  const times = thoughts.filter(() => true);
  report({ name: 'it thinks', value: summarise(times).mean, unit: 'ms', atMost: 50 });
  report({ name: '99% of pieces within', value: percentile(times, 99), unit: 'ms', atMost: 50 });
}

async function duel(report: Report, bots: readonly string[], atLeast: number): Promise<void> {
  const rounds = await playRounds({ definition, setup: VERSUS, bots, seed: SEED }, DUELS);
  report({ name: bots.join(' beats '), value: winsOf(rounds, 0), unit: `of ${DUELS}`, atLeast });
}

export const run: Suite = async (report) => {
  holdSolos(report);
  await duel(report, ['striker', 'stacker'], 95);
  for (const [below, level] of ATTACKERS.slice(1).entries())
    await duel(report, [level, ATTACKERS[below]!], 70);
};
