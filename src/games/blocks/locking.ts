import { announce } from '../../engine/game.ts';
import { garbageAmong, refill } from './dig.ts';
import { admitGarbage, attack } from './garbage.ts';
import { goalOf, rowsDone } from './goal.ts';
import { type Spin, spinOf } from './moves.ts';
import { verdictOf } from './practice.ts';
import { CLASSIC_POINTS, type Feat, garbageFor, isDifficult, pointsFor } from './scoring.ts';
import { formOf, type Piece } from './shapes.ts';
import { removeRows, settle } from './stack.ts';
import { enter, type Side, type Well } from './well.ts';

export const BLINK_TICKS = 30;

function plainFeat(rows: number): Feat {
  return { rows, spin: 'none', backToBack: false, combo: 0, perfect: false };
}

/** Judges a modern piece, and moves the combo and the back-to-back chain on. */
function modernFeat(well: Well, rows: number, spin: Spin): Feat {
  const isHard = isDifficult(rows, spin);
  const backToBack = isHard && well.chained;
  const combo = rows > 0 ? well.streak : 0;
  well.streak = rows > 0 ? combo + 1 : 0;
  if (rows > 0) well.chained = isHard;
  if (rows > 0 && spin !== 'none') well.spins++;
  return { rows, spin, backToBack, combo, perfect: rows === well.stack.top };
}

/** Takes the full rows away, counts them, and brings the next piece unless the game is over. */
export function goOn(side: Side): void {
  const { setup, well, seat, events } = side;
  const { full, stack } = well;
  if (well.dug !== undefined) well.dug += garbageAmong(stack, full);
  removeRows(stack, full);
  refill(side);
  well.full = [];
  well.lines += full.length;
  if (setup.style === 'classic' && full.length > 0) {
    announce(events, { kind: 'settle', seat, full });
  }

  const level = setup.firstLevel + Math.floor(well.lines / (setup.rowsPerLevel || Infinity));
  if (level > well.level) announce(events, { kind: 'level', seat });
  well.level = level;

  if (goalOf(setup) > 0 && rowsDone(well) >= goalOf(setup)) well.ending = 'goal';
  else if (setup.style === 'research' && stack.top > setup.height) well.ending = 'overflow';
  well.mayHold = setup.style === 'modern';
  if (!well.ending) enter(side);
}

/** Fixes a piece where it lies, after a hard drop of `fell` rows. */
export function lock(side: Side, piece: Piece, fell = 0): void {
  const { setup, well, seat, events } = side;
  const isModern = setup.style === 'modern';
  const spin = fell > 0 ? 'none' : spinOf(well.stack, { piece, kick: well.fall.kick });
  const full = settle(well.stack, piece);
  const feat = isModern ? modernFeat(well, full.length, spin) : plainFeat(full.length);
  well.piece = undefined;
  well.full = full;
  well.pieces++;
  well.score += isModern ? pointsFor(feat, well.level) : CLASSIC_POINTS[full.length]!;
  if (full.length === 4) well.fours++;
  announce(events, { kind: 'lock', seat, piece, fell, full, feat });

  if (isModern) {
    if (full.length > 0) attack(side, garbageFor(feat));
    else if (piece.y + formOf(piece).bottom >= setup.height) well.ending = 'locked-out';
    else admitGarbage(side);
  }
  if (setup.task) well.ending ??= verdictOf(setup.task, well, feat);
  if (setup.style === 'classic' && full.length > 0) well.wait = BLINK_TICKS;
  else goOn(side);
}
