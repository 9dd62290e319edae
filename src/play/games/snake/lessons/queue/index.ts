import { Problem } from '../../../../../engine/message.ts';
import type { Lesson, Step, Verdict } from '../../../../lessons/lesson.ts';
import { race, raceStart } from './race.ts';
import { type Scene, sceneOf } from './scene.ts';
import { listLines, outcomeLines, ringLines, traceOf } from './traces.ts';
import { LETTERS, SIZE, walk } from './walk.ts';

export const MAX_MOVES = 200;
/** The lengths to which the autopilot may play. The last fills the field. */
export const GOALS = [25, 100, 400];

/** One game, which the steps join after so many of its moves. */
const GAME = 'dlluurrrdlluurdrddl';
const JOINS = { steer: 0, list: 9, ring: 9, wrap: 13, read: 16 };
const STEERED = ['steer', 'list', 'ring', 'wrap'] as const;
export type SteeredStep = (typeof STEERED)[number];

export interface Position extends Readonly<Record<SteeredStep, string>> {
  readonly goal: number;
  readonly marked: readonly number[];
}

export const openingOf = (step: keyof typeof JOINS): string => GAME.slice(0, JOINS[step]);
const nextMoves = (step: SteeredStep, count: number): string =>
  GAME.slice(JOINS[step], JOINS[step] + count);

function write(position: Position): string {
  const marked = position.marked.map((cell) => LETTERS[cell]).join('');
  return [...STEERED.map((step) => position[step]), position.goal, marked].join('_');
}

function read(text: string): Position {
  const parts = /^([urdl]*)_([urdl]+)_([urdl]+)_([urdl]+)_(\d+)_([A-P]*)$/.exec(text);
  const [, steer = '', list = '', ring = '', wrap = '', goal, letters = ''] = parts ?? [];
  if (!GOALS.includes(Number(goal))) throw new Problem('position-damaged');
  const marked = [...new Set(letters)].map((letter) => LETTERS.indexOf(letter));
  const position = { steer, list, ring, wrap, goal: Number(goal), marked };
  for (const step of STEERED) {
    if (position[step].length > MAX_MOVES)
      throw new Problem('too-many-moves', { count: MAX_MOVES });
    walk(openingOf(step) + position[step]);
  }
  return position;
}

const writesStep = {
  values: ({ snake }) => ({ length: snake.length }),
  guess: {
    choices: ['one', 'two', 'all'],
    answer: ({ written }) => ['one', 'two'][written.length - 1] ?? 'all',
  },
  figures: ({ written, snake }) => ({ writes: written.length, length: snake.length }),
} satisfies Partial<Step<Position, Scene>>;

function checkMarks({ list, marked = [] }: Scene): Verdict {
  const stale = marked.find((cell) => !list.includes(cell));
  const missing = list.length - marked.length;
  if (stale !== undefined)
    return { isPassed: false, say: { id: 'mark-wrong', values: { cell: LETTERS[stale]! } } };
  if (missing > 0) return { isPassed: false, say: { id: 'marks-missing', values: { missing } } };
  return { isPassed: true, say: { id: 'marks-right' } };
}

export const lesson: Lesson<Position, Scene> = {
  start: {
    steer: '',
    list: nextMoves('list', 1),
    ring: nextMoves('ring', 2),
    wrap: nextMoves('wrap', 2),
    goal: 100,
    marked: [],
  },
  write,
  read,
  steps: [
    { id: 'steer', pace: [300, 300], trace: ({ steer }) => traceOf('', steer, outcomeLines) },
    {
      id: 'list',
      pace: [900, 220],
      trace: ({ list }) => traceOf(openingOf('list'), list, listLines),
      ...writesStep,
    },
    {
      id: 'ring',
      pace: [1200, 300],
      trace: ({ ring }) => traceOf(openingOf('ring'), ring, ringLines),
      ...writesStep,
    },
    {
      id: 'wrap',
      pace: [1200, 300],
      trace: ({ wrap }) => traceOf(openingOf('wrap'), wrap, ringLines),
      values: ({ snake }) => ({ slot: snake.front, size: SIZE }),
      guess: {
        choices: ['grow', 'round', 'back'],
        answer: ({ ring, snake }) => (snake.front === ring.head % SIZE ? 'round' : 'back'),
      },
      figures: () => ({ size: SIZE, last: SIZE - 1 }),
    },
    {
      id: 'race',
      pace: [400, 50],
      trace: raceStart,
      longTrace: ({ goal }, show) => race(goal, show),
      guess: { choices: [2, 10, 60], answer: ({ totals }) => totals!.list / totals!.ring },
      figures: ({ totals, snake }) => ({
        length: snake.length,
        times: Math.round(totals!.list / totals!.ring),
      }),
    },
    {
      id: 'read',
      trace({ marked }) {
        const scene = { ...sceneOf(walk(openingOf('read')).state), marked };
        const cells = marked.map((cell) => LETTERS[cell]).join(' ');
        return [{ scene, say: { id: 'say-marked', values: { cells, count: marked.length } } }];
      },
      exercise: { check: checkMarks },
    },
  ],
};
