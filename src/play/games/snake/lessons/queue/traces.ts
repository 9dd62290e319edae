import type { Values } from '../../../../../engine/message.ts';
import type { Frame } from '../../../../lessons/lesson.ts';
import { type Scene, sceneOf } from './scene.ts';
import { LETTERS, SIZE, walk } from './walk.ts';

/** The frames of one step of the snake, from the scene before it to the scene after it. */
type Lines = (before: Scene, after: Scene) => Iterable<Frame<Scene>>;

/** Lets the rules play the moves, and explains those that come after the opening. */
export function* traceOf(opening: string, moves: string, lines: Lines): Generator<Frame<Scene>> {
  const all: Scene[] = [];
  walk(opening + moves, (state) => all.push(sceneOf(state)));
  const scenes = all
    .slice(opening.length)
    .map((scene, count) => ({ ...scene, moves: moves.slice(0, count) }));
  const first = scenes[0]!;
  yield { scene: first, say: { id: 'say-snake', values: valuesOf(first) } };
  for (const [index, after] of scenes.slice(1).entries()) {
    const before = { ...scenes[index]!, moves: after.moves, ways: after.ways };
    yield* lines({ ...before, ahead: after.list[0] }, after);
  }
}

function valuesOf({ list, ways }: Scene): Values {
  const cells = list.map((cell) => LETTERS[cell]).join(' ');
  return { cells, length: list.length, ways: ways.length };
}

/** Shows only the outcome of each step. */
export const outcomeLines: Lines = (_before, scene) => [
  { scene, say: { id: 'say-snake', values: valuesOf(scene) } },
];

/** The slow way, which the game does not use: a list that always has the head in slot 0. */
export function* listLines(before: Scene, after: Scene): Generator<Frame<Scene>> {
  const ahead = before.ahead!;
  const list = [...before.list];
  const written: number[] = [];
  const frame = (line: number, id: string, values: Values = {}, base = before): Frame<Scene> => {
    const cell = LETTERS[ahead]!;
    return {
      scene: { ...base, list: [...list], written: [...written] },
      line,
      say: { id, values: { cell, writes: written.length, ...values } },
      variables: { cell, length: list.length, i: values['to'] ?? '–', writes: written.length },
    };
  };

  yield frame(2, 'say-ahead');
  if (before.raspberries.includes(ahead)) {
    list.length++;
    yield frame(4, 'say-longer');
  }
  for (let slot = list.length - 1; slot > 0; slot--) {
    list[slot] = list[slot - 1]!;
    written.push(slot);
    yield frame(6, 'say-copy', { cell: LETTERS[list[slot]!]!, from: slot - 1, to: slot });
  }
  list[0] = ahead;
  written.push(0);
  yield frame(7, 'say-write', { slot: 0 }, after);
}

/** The game's own way. Every slot and both ends are read from the rules, before and after. */
export function* ringLines(before: Scene, after: Scene): Generator<Frame<Scene>> {
  const cell = LETTERS[before.ahead!]!;
  const frame = (line: number, id: string, scene: Scene, slot = 0): Frame<Scene> => {
    const { head, tail } = scene.ring;
    const writes = scene.written.length;
    return {
      scene,
      line,
      say: { id, values: { cell, slot, writes, size: SIZE } },
      variables: { cell, head: head % SIZE, tail: tail % SIZE, writes },
    };
  };
  const { head, tail } = after.ring;
  const slot = after.snake.front;

  yield frame(2, 'say-ahead', before);
  yield tail === before.ring.tail
    ? frame(3, 'say-tail-stays', before)
    : frame(4, 'say-tail', { ...before, ring: { ...before.ring, tail } }, tail % SIZE);
  yield frame(5, 'say-head', { ...before, ring: { ...before.ring, tail, head } }, slot);
  yield frame(6, 'say-write', { ...after, written: [slot] }, slot);
}
