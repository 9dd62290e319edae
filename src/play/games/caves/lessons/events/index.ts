import type { Guess, Lesson, Step, Verdict } from '../../../../lessons/lesson.ts';
import type { Phase } from './claims.ts';
import { GRID, MARKED, type Position, read, STEPS, write } from './position.ts';
import { eventsTrace, ownerOf, type Scene } from './trace.ts';

/** The five caves row by row, each with the player's move. */
const START = [
  '..... ..r.. .P_.. ..... ..... r',
  '..... ..... .P_.. ..b.. ..... r',
  '..... .r_r. .r_r. ..... ..P.. l',
  '..... ..r.. .P_C. ...N. ..... r',
  '..... ..... .P_.. ..... ..... r',
];

/** The pupil may draw anything, so a question also has a choice for all other outcomes. */
function whoGetsIt(...phases: Phase[]): Guess<Scene> {
  return {
    choices: [...phases, 'other'],
    answer: (end) => phases.find((phase) => phase === ownerOf(end, MARKED)?.phase) ?? 'other',
  };
}

const whichStone: Guess<Scene> = {
  choices: ['left', 'right', 'other'],
  answer(end) {
    const owner = ownerOf(end, MARKED);
    const side = owner?.phase === 'fall' ? (owner.cell % GRID.width) - (MARKED % GRID.width) : 0;
    return side < 0 ? 'left' : side > 0 ? 'right' : 'other';
  },
};

function check({ turns }: Scene): Verdict {
  const missing = (['monster', 'player'] as const).find(
    (loser) => !turns.some(({ phase, lost }) => phase === loser && lost.includes(MARKED)),
  );
  return { isPassed: !missing, say: { id: missing ? `draw-no-${missing}` : 'draw-good' } };
}

const TASKS: Record<(typeof STEPS)[number], Pick<Step<Position, Scene>, 'guess' | 'exercise'>> = {
  stone: { guess: whoGetsIt('fall', 'player') },
  monster: { guess: whoGetsIt('monster', 'player') },
  tie: { guess: whichStone },
  blast: { guess: whoGetsIt('blast', 'fall', 'monster', 'player') },
  draw: { exercise: { check } },
};

export const lesson: Lesson<Position, Scene> = {
  start: read(START.join('-').replaceAll(' ', '')),
  write,
  read,
  steps: STEPS.map((id, index) => ({
    id,
    pace: [1700, 1700],
    trace: (position) => eventsTrace(position[index]!),
    ...TASKS[id],
  })),
};
