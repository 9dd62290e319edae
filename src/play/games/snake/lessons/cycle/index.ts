import { Problem } from '../../../../../engine/message.ts';
import type { Frame, Lesson, Step } from '../../../../lessons/lesson.ts';
import { drive, type Driver, DRIVERS, type Lure, SIDE } from './drive.ts';
import { exercise } from './exercise.ts';
import { framesOfGame, race, type Scene } from './traces.ts';

export const MAX_LURES = 60;
/** The fields of the race. A tour needs an even side. */
export const SIDES = [8, 12, 16, 20];
const CELLS = SIDE * SIDE;

export interface Position extends Readonly<Record<Driver, readonly Lure[]>> {
  readonly side: number;
}

function write(position: Position): string {
  const lures = DRIVERS.map((driver) => position[driver].map((lure) => lure.join('.')).join('-'));
  return [position.side, ...lures].join('_');
}

function luresIn(text: string): Lure[] {
  const parts = text === '' ? [] : text.split('-');
  if (parts.length > MAX_LURES) throw new Problem('too-many-lures', { count: MAX_LURES });
  return parts.map((part) => {
    const [, steps, cell] = /^(\d{1,4})\.(\d\d?)$/.exec(part) ?? [];
    if (!(Number(cell) < CELLS)) throw new Problem('position-damaged');
    return [Number(steps), Number(cell)];
  });
}

function read(text: string): Position {
  const [side = '', ...lists] = text.split('_');
  const [greedy, tour, autopilot, more] = lists.map(luresIn);
  if (!greedy || !tour || !autopilot || more) throw new Problem('position-damaged');
  if (!SIDES.includes(Number(side)))
    throw new Problem('no-such-field', { sides: SIDES.join(', ') });
  return { side: Number(side), greedy, tour, autopilot };
}

const stepsIn = ({ games }: Scene): number => games[0]!.steps;
const lengthIn = ({ games }: Scene): number => games[0]!.snake.length;

function stepOf(driver: Driver, guess: Step<Position, Scene>['guess']): Step<Position, Scene> {
  return {
    id: driver,
    pace: [300, driver === 'greedy' ? 90 : 20],
    trace: (position) => framesOfGame([...drive(driver, SIDE, position[driver])]),
    values: () => ({ cells: CELLS }),
    guess,
    figures: (end) => ({
      steps: stepsIn(end),
      length: lengthIn(end),
      each: Math.round(stepsIn(end) / Math.max(1, end.games[0]!.snake.score)),
      outcome: end.games[0]!.outcome,
    }),
  };
}

/** The first frame, without any pseudocode. */
function opening([first]: Iterable<Frame<Scene>>): Frame<Scene>[] {
  return [{ scene: first!.scene, say: first!.say }];
}

export const lesson: Lesson<Position, Scene> = {
  start: { side: 16, greedy: [], tour: [], autopilot: [] },
  write,
  read,
  steps: [
    stepOf('greedy', { choices: [10, 30, 50, CELLS], answer: lengthIn }),
    stepOf('tour', { choices: [100, 300, 1000, 5000], answer: stepsIn }),
    stepOf('autopilot', { choices: [100, 400, 1000, 2000], answer: stepsIn }),
    {
      id: 'race',
      pace: [200, 40],
      trace: ({ side }) => opening(race(side)),
      longTrace({ side }, show) {
        for (const frame of race(side)) if (stepsIn(frame.scene) > 0) show(frame);
      },
      values: ({ games }) => ({ cells: games[0]!.snake.body.length, before: CELLS }),
      guess: { choices: [1000, 4000, 16_000, 40_000], answer: ({ games }) => games[1]!.steps },
      figures: ({ games }) => ({ tour: games[1]!.steps, autopilot: games[2]!.steps }),
    },
    {
      id: 'bot',
      pace: [250, 25],
      trace() {
        const [start] = drive('tour', SIDE);
        return opening(framesOfGame([start!]));
      },
      exercise,
    },
  ],
};
