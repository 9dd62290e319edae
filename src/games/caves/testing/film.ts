import { type Cave, drawn, rowsOf } from '../cave.ts';
import { symbolsOf } from '../elements.ts';
import { WAIT } from '../moves.ts';
import { begin, type Play, step } from '../play.ts';
import { parseMoves } from '../runs.ts';

/** For tests: the frames of pictures that stand side by side, with `_` for space. */
export function framesOf(film: string): string[][] {
  const lines = film
    .trim()
    .split('\n')
    .map((line) => line.trim().split(/\s+/));
  return lines[0]!.map((_, frame) => lines.map((words) => words[frame]!.replaceAll('_', ' ')));
}

export function pictureOf({ width, height, cells }: Play): string[] {
  return rowsOf({ width, height, cells: symbolsOf(cells) });
}

/** Plays a film's first frame for a step between each two frames, and returns what that showed. */
export function shoot(
  film: string,
  moves = '',
  more: Partial<Cave> = {},
): { frames: string[][]; play: Play } {
  const [first = [], ...later] = framesOf(film);
  const play = begin({ name: '', quota: 99, seconds: 99, ...drawn(first), ...more });
  const script = parseMoves(moves);
  const frames = [pictureOf(play)];
  later.forEach((_, index) => {
    step(play, script[index] ?? WAIT);
    frames.push(pictureOf(play));
  });
  return { frames, play };
}
