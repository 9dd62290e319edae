import type { Definition, Figure, Snapshot } from '../../engine/definition.ts';
import { pick } from '../../engine/random.ts';
import { controls } from './controls/index.ts';
import { prefs } from './controls/prefs.ts';
import { goalOf, rowsDone } from './goal.ts';
import { describeHint, isCurrent } from './hint.ts';
import { merit } from './merit.ts';
import { online } from './online.ts';
import { isPractice, isStudy, movesOf } from './practice.ts';
import { rewind } from './rewind.ts';
import { type BlocksGame, END_MS, rules } from './rules.ts';
import type { Setup } from './setup.ts';
import { speedOf } from './tallies.ts';
import { isOut } from './targets.ts';

export type { BlocksGame };

/** The levels of the opponent that attacks, from the weakest. */
export const ATTACKERS = ['rookie', 'amateur', 'contender', 'veteran', 'striker'] as const;

const PLACEMENT_MS = 140;
/** The first levels have words of their own. */
const TEACHING_LEVELS = 5;

const modern: Setup = {
  style: 'modern',
  wells: 1,
  width: 10,
  height: 20,
  previews: 5,
  firstLevel: 1,
  rowsPerLevel: 10,
  goal: 0,
  seconds: 0,
  lockMs: 500,
  resets: 15,
  garbageMs: 500,
  paceMs: 130,
};

function figures({ setup, view: { wells }, elapsedMs }: Snapshot<BlocksGame>): Figure[] {
  if (wells.length > 1)
    return wells.map((well, seat) => ({
      name: 'sent',
      value: well.sent,
      seat,
      isOut: wells.length > 2 && isOut(well),
    }));
  const well = wells[0]!;
  const score = { name: 'score', value: well.score };
  const lines = { name: 'lines', value: well.lines };
  if (setup.course)
    return [
      { name: 'moves', value: movesOf(well) },
      { name: 'par', value: setup.course.par },
    ];
  if (isStudy(setup)) return [lines, { name: 'sent', value: well.sent }];
  if (setup.style === 'research') return [lines, { name: 'pieces', value: well.pieces }];
  if (goalOf(setup) > 0)
    return [{ name: 'time', value: elapsedMs }, { ...lines, value: rowsDone(well) }, speedOf(well)];
  if (setup.seconds > 0) {
    if (well.ending) return [score, lines];
    const left = setup.seconds - Math.floor(well.ticks / 60);
    return [score, { name: 'time', value: left * 1000 }, lines];
  }
  return [score, { name: 'level', value: well.level }, lines];
}

export const definition: Definition<BlocksGame> = {
  rules,
  controls,
  presets: {
    modern,
    classic: { ...modern, style: 'classic', height: 28, previews: 1 },
    sprint: { ...modern, rowsPerLevel: 0, goal: 40 },
    dig: { ...modern, rowsPerLevel: 0, dig: 10 },
    ultra: { ...modern, rowsPerLevel: 0, seconds: 120 },
    practice: { ...modern, rowsPerLevel: 0, gravity: 0 },
    versus: { ...modern, wells: 2, rowsPerLevel: 30, paceMs: 450 },
    party: { ...modern, wells: 4, rowsPerLevel: 30, paceMs: 450, floodSeconds: 90 },
    research: { ...modern, style: 'research', previews: 0, rowsPerLevel: 0 },
  },
  realTime: true,
  prefs,

  display: {
    merit,
    figures,
    animationMs: ({ events }) => (events.at(-1)?.kind === 'end' ? END_MS : PLACEMENT_MS),
    epilogue({ setup, view: { wells }, elapsedMs }, { ending }) {
      if (setup.task) return [];
      if (wells.length > 2) {
        if (ending === 'goal' || ending === 'time') return [{ id: `versus-${ending}` }];
        return [{ id: wells.every(isOut) ? 'party-together' : 'party-won' }];
      }
      const { pieces, fours, spins, sent } = wells[0]!;
      if (wells[1]) {
        const values = { first: sent, second: wells[1].sent };
        return [{ id: `versus-${ending}` }, { id: 'garbage-sent', values }];
      }
      if (ending !== 'goal') return [{ id: 'placed', values: { pieces, fours, spins } }];
      return [{ id: 'sprinted', values: { seconds: elapsedMs / 1000, pieces } }];
    },
  },
  records: {
    measures({ setup, view, elapsedMs }, { ending }) {
      const well = view.wells[0]!;
      const { score, lines } = well;
      if (isStudy(setup))
        return setup.course && ending === 'goal'
          ? [{ name: 'moves', value: movesOf(well), better: 'less' }]
          : [];
      if (setup.style === 'research') return [{ name: 'lines', value: lines, better: 'more' }];
      if (goalOf(setup) === 0) return [{ name: 'score', value: score, better: 'more' }];
      return ending === 'goal' ? [{ name: 'time', value: elapsedMs, better: 'less' }] : [];
    },
  },
  newGame: {
    options({ style, wells, rowsPerLevel, seconds, dig, gravity }, _players, preset) {
      if (gravity !== undefined) return ['gravity'];
      if (preset === 'party') return ['wells', 'paceMs'];
      if (style === 'classic') return [];
      if (style === 'research') return ['width', 'height', 'paceMs'];
      if (dig) return ['dig', 'paceMs'];
      if (wells > 1 || seconds > 0) return ['paceMs'];
      return [rowsPerLevel > 0 ? 'firstLevel' : 'goal', 'paceMs'];
    },
    hasRounds: true,
  },
  undo: { isAllowed: isStudy, rewind },
  hasPage: (page, setup) => page !== 'position' || isPractice(setup),
  course: {
    levels: 30,
    measure: ({ view }) => ({ name: 'moves', value: movesOf(view.wells[0]!) }),
    brief: ({ task, course }) =>
      task && (course?.level ?? Infinity) > TEACHING_LEVELS
        ? { id: `task-${task.aim}` }
        : undefined,
  },

  bots: {
    ids: ['filler', 'stacker', ...ATTACKERS],
    usual: 'stacker',
    setsPar: 'stacker',
    best: 'stacker',
    paceMs: (_view, { paceMs }) => paceMs,
    hints: {
      isCurrent: (hint, { wells }) => wells.length === 1 && isCurrent(hint, wells[0]!),
      describe: (hint, { setup, view }) => describeHint(hint, setup, view.wells[0]!),
    },
  },
  daily: (rng) => ({ preset: pick(rng, ['sprint', 'ultra']) }),
  online,
};
