import type { Cave } from '../../../../games/caves/cave.ts';
import type { Format } from '../../../../games/caves/files/format.ts';
import type { Desk } from '../../../../play/games/caves/desk.ts';
import type { Context } from '../context.ts';

/** The file that a draft was read from or saved to. */
export interface Home {
  readonly file: string;
  readonly format: Format;
  /** What it held then. If it holds anything else now, it is not replaced without asking. */
  readonly bytes: Uint8Array | undefined;
  /** While this is the cave in hand, there is nothing to save. */
  readonly cave: Cave | undefined;
}

export interface Studio extends Context {
  readonly desk: Desk;
  home: Home | undefined;
}

export function isUnsaved({ home, desk }: Studio): boolean {
  return home !== undefined && home.cave !== desk.editor.cave;
}
