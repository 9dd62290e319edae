import type { Button } from '../../../engine/input.ts';
import type { Piece } from '../shapes.ts';
import type { Well } from '../well.ts';
import type { Keying } from './keying.ts';
import type { Stroke } from './strokes.ts';

/** Pieces are told apart by the well's `entered`. */
export interface Cursor {
  /** For each button, the piece that was in play when it was last pressed. */
  readonly pressedFor: Readonly<Record<Button, number>>;
  readonly keying: Keying;
  readonly strokes: readonly Stroke[];
  /** In research, where the player holds the piece above the well. */
  readonly aim?: { readonly entered: number; readonly piece: Piece };
}

/** The piece in play, where its player sees it. */
export function pieceInHand(well: Well, cursor: Cursor | undefined): Piece | undefined {
  return well.piece && cursor?.aim?.entered === well.entered ? cursor.aim.piece : well.piece;
}
