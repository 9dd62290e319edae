import type { Definition } from '../../engine/definition.ts';
import { range } from '../../engine/grid.ts';
import { pick } from '../../engine/random.ts';
import { countMoves, countPegs, namesOf } from './board.ts';
import { controls } from './controls.ts';
import { online } from './online.ts';
import { JUMPED_MS, type Pegs, rules } from './rules.ts';

export { allJumps } from './board.ts';
export { actionOf, type Pegs } from './rules.ts';

/** The names of the holes of a cross whose arms are three holes wide. */
function holesOfCross(size: number): string[] {
  const isArm = (at: number): boolean => Math.abs(at - (size - 1) / 2) <= 1;
  return range(size).flatMap((x) =>
    range(size).flatMap((y) => (isArm(x) || isArm(y) ? [`${'abcdefghi'[x]}${y + 1}`] : [])),
  );
}

export const definition: Definition<Pegs> = {
  rules,
  controls,
  presets: {
    classic: { board: 'cross', vacancy: 'e5' },
    english: { board: 'english', vacancy: 'd4' },
    // The French board cannot be solved from its centre.
    french: { board: 'french', vacancy: 'd3' },
  },

  display: {
    figures: ({ view, setup: { course } }) =>
      course
        ? [
            { name: 'moves', value: countMoves(view.events) },
            { name: 'par', value: course.par },
          ]
        : [{ name: 'pegs', value: countPegs(view) }],
    animationMs: ({ events }) => (events.length > 0 ? JUMPED_MS : 0),
    epilogue: ({ view }) => [{ id: 'pegs-remain', values: { count: countPegs(view) } }],
  },
  records: {
    measures: ({ view, setup }) =>
      setup.rows ? [] : [{ name: 'pegs', value: countPegs(view), better: 'less' }],
  },
  newGame: {
    options: ({ rows }) => (rows ? [] : ['vacancy']),
  },
  course: {
    levels: 60,
    measure: ({ view }) => ({ name: 'moves', value: countMoves(view.events) }),
  },
  undo: {
    isAllowed: () => true,
  },

  bots: {
    ids: ['gatherer', 'solver'],
    usual: 'solver',
    setsPar: 'solver',
    best: 'solver',
    paceMs: () => 200,
    hints: {
      describe(hint, { view }) {
        if (!hint) return undefined;
        const { jump, outlook, leaves, back } = hint;
        const move = view.events.length - back + 1;
        return { id: `hint-${outlook}`, values: { ...namesOf(view, jump), leaves, back, move } };
      },
    },
    reviews: () => true,
  },
  daily(rng) {
    const [preset, size] = pick(rng, [['english', 7] as const, ['classic', 9] as const]);
    return { preset, changes: { vacancy: pick(rng, holesOfCross(size)) } };
  },
  online,
};
