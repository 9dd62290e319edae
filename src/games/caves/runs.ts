import { Match } from '../../engine/match.ts';
import { Problem } from '../../engine/message.ts';
import { PERSON, type Replay, replayOf } from '../../engine/replay.ts';
import type { Cave } from './cave.ts';
import './community/index.ts';
import { checksumOf } from './elements/checksum.ts';
import { GIVE_UP, type Move, MOVES, WAIT } from './moves.ts';
import { begin, step } from './play.ts';
import { rules, type Setup } from './rules.ts';

/** Over eight hours of classic steps. */
export const MAX_MOVES = 200_000;
/** A recording may stop this many frames short of its end. */
const IDLE_AFTER = 16;
/** At worst a step visits every cell, and this many visits take a few hundredths of a second. */
const CELLS_IN_A_SLICE = 1 << 20;

export interface Outcome {
  readonly exit: boolean;
  readonly score: number;
  /** Of the grid after the last move that was played. */
  readonly checksum: number;
}

function moveSpelt(letters: string): Move | undefined {
  if (/^k[.udlrUDLRF]{0,2}$/.test(letters)) return GIVE_UP;
  const spellings = [letters, letters.slice(1) + letters[0]];
  return MOVES.find((move) => spellings.includes(move));
}

/** Reads moves such as `.22 u r7 R`, spaced or not. */
export function parseMoves(text: string): Move[] {
  const moves: Move[] = [];
  // Old demos also note combined keys and random outcomes, which are no moves.
  for (const word of text.replaceAll(/[cC]|[tf]\d*/g, '').split(/\s+/)) {
    const whole = /^(\D{1,3})(\d*)$/.exec(word);
    const tokens = whole && moveSpelt(whole[1]!) ? [whole] : word.matchAll(/(.)(\d*)/g);
    for (const [, letters, digits] of tokens) {
      const move = moveSpelt(letters!);
      if (!move) throw new Problem('bad-move', { move: word.slice(0, 20) });
      const end = moves.length + Number(digits || 1);
      if (end > MAX_MOVES) throw new Problem('too-long-a-run', { most: MAX_MOVES });
      while (moves.length < end) moves.push(move);
    }
  }
  return moves;
}

export function spellMoves(moves: readonly Move[]): string {
  const words: string[] = [];
  let count = 0;
  moves.forEach((move, index) => {
    count++;
    if (moves[index + 1] === move) return;
    words.push(count > 1 ? move + count : move);
    count = 0;
  });
  return words.join(' ');
}

/**
 * Plays one move in each step from the cave's first. Only the exit and the end of time cut it short,
 * since a cave runs on after a death. It yields now and then, so as not to hold up a screen.
 */
export function* running(cave: Cave, moves: readonly Move[]): Generator<void, Outcome> {
  const play = begin(cave);
  const slice = Math.ceil(CELLS_IN_A_SLICE / cave.cells.length);
  for (const move of moves) {
    if (play.fate === 'exit' || play.fate === 'time') break;
    step(play, move);
    if (play.steps % slice === 0) yield;
  }
  return { exit: play.fate === 'exit', score: play.score, checksum: checksumOf(play.cells) };
}

/** Does work that yields, without a pause. */
export function atOnce<T>(work: Generator<void, T>): T {
  for (;;) {
    const { done, value } = work.next();
    if (done) return value;
  }
}

export function runMoves(cave: Cave, moves: readonly Move[]): Outcome {
  return atOnce(running(cave, moves));
}

/** The same as a replay that the viewer can show. Throws a Problem if the setup is unfit. */
export function replayOfMoves(setup: Setup, moves: readonly Move[]): Replay {
  const match = new Match(rules, setup, 'moves');
  for (let index = 0; index < moves.length + IDLE_AFTER && !match.result; index++) {
    const move = moves[index] ?? WAIT;
    if (move !== WAIT || index === 0) match.act(0, move);
    match.advanceTo(match.nextTickAt);
  }
  return replayOf(match, { preset: 'classic', players: [PERSON] });
}

/** The move of each step of a match that has been played, up to the one that decided it. */
export function movesOf({ setup, seed, log, time }: Replay): Move[] {
  const match = new Match(rules, setup, seed);
  const moves: Move[] = [];
  const playTo = (until: number): void => {
    while (match.nextTickAt <= until && !match.state.play.fate) {
      moves.push(match.state.queue[0] ?? WAIT);
      match.advanceTo(match.nextTickAt);
    }
    match.advanceTo(until);
  };
  for (const [at, seat, action] of log) {
    playTo(at);
    match.act(seat, action);
  }
  playTo(time);
  return moves;
}
