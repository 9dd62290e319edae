import { announce, type Refusal } from '../../engine/game.ts';
import { flood, receive } from './garbage.ts';
import { ticksIn, ticksPerRow } from './gravity.ts';
import { goOn, lock } from './locking.ts';
import { isDownward, type Move, type Step, stepOf } from './moves.ts';
import { type Piece, plain } from './shapes.ts';
import { landed, roomBelow } from './stack.ts';
import { enter, type Side, type Well } from './well.ts';

export const BEAT_TICKS = 27;
const SOFT_DROP_POINTS = 1;
const HARD_DROP_POINTS = 2;

/** A new lowest row gives the piece its whole lock delay, and all its resets, again. */
function take(well: Well, { piece, kick }: Step): void {
  const { fall } = well;
  well.piece = piece;
  fall.kick = kick;
  if (piece.y >= fall.lowest) return;
  fall.lowest = piece.y;
  fall.rested = 0;
  fall.resets = 0;
}

export function steer(side: Side, piece: Piece, move: Move): Refusal | undefined {
  const { setup, well, seat, events } = side;
  const { stack, fall } = well;
  const step = stepOf(setup, stack, piece, move);
  if (!step) {
    if (setup.style !== 'classic' || !isDownward(move)) return { id: 'no-room' };
    well.timedOut = false;
    lock(side, piece);
    return undefined;
  }
  if (isDownward(move)) {
    fall.hung = 0;
    if (setup.style === 'modern') well.score += SOFT_DROP_POINTS * (piece.y - step.piece.y);
  } else {
    const hasTouched = fall.rested > 0 || roomBelow(stack, piece) === 0;
    if (hasTouched && fall.resets < setup.resets) {
      fall.resets++;
      fall.rested = 0;
    }
    announce(events, { kind: step.kick === undefined ? 'shift' : 'turn', seat });
  }
  take(well, step);
  return undefined;
}

export function hardDrop(side: Side, piece: Piece): void {
  const { well } = side;
  const resting = landed(well.stack, piece);
  well.score += HARD_DROP_POINTS * (piece.y - resting.y);
  well.timedOut = false;
  lock(side, resting, piece.y - resting.y);
}

export function hold(side: Side, piece: Piece): Refusal | undefined {
  const { well, seat, events } = side;
  if (!well.mayHold) return { id: 'held-already' };
  enter(side, well.held);
  well.held = plain(piece.shape);
  well.mayHold = false;
  well.timedOut = false;
  announce(events, { kind: 'hold', seat });
  return undefined;
}

/** Lets gravity and the lock delay work for a tick, and returns whether the piece must lock. */
function pull({ setup, well }: Side, piece: Piece): boolean {
  const { stack, fall } = well;
  const period = ticksPerRow(setup, well.level);
  const sink = Math.floor(++fall.hung / period);
  const room = roomBelow(stack, piece);
  fall.age++;
  fall.hung -= sink * period;

  if (setup.style === 'modern') {
    if (room === 0) fall.hung = 0;
    // With its resets spent, a piece cannot save itself by kicking into the air.
    if (room === 0 || fall.resets >= Math.max(1, setup.resets)) fall.rested++;
  }
  if (room > 0 && sink > 0) take(well, stepOf(setup, stack, piece, { sink })!);
  return room === 0 && (setup.style === 'modern' ? fall.rested >= ticksIn(setup.lockMs) : sink > 0);
}

function countDown(side: Side): void {
  const { well, seat, events } = side;
  well.wait--;
  if (well.full.length > 0) {
    if (well.wait === 0) goOn(side);
  } else if (well.wait % BEAT_TICKS === 0 && seat === 0) {
    announce(events, { kind: well.wait > 0 ? 'count' : 'go', seat });
  }
}

export function tick(side: Side): void {
  const { setup, well } = side;
  well.ticks++;
  while (side.transit[0] && side.transit[0].due <= well.ticks) receive(side);
  flood(side);
  if (well.wait > 0) {
    countDown(side);
  } else if (well.piece && pull(side, well.piece)) {
    well.timedOut = true;
    lock(side, well.piece);
  }
  if (well.ticks === ticksIn(setup.seconds * 1000)) well.ending ??= 'time';
}
