import type { CaveSet } from '../../../../games/caves/files/set.ts';
import type { Desk } from '../../../../play/games/caves/desk.ts';
import type { Command, Obey } from './commands.ts';

/** What a dialog is open for. */
export interface Question {
  readonly about: Command | 'codes' | 'encoding';
  /** A file that has been opened, of which a cave is to be chosen or the bytes explained. */
  readonly set?: CaveSet;
  readonly bytes?: Uint8Array;
  readonly name?: string;
  /** Goes on with a file whose encoding has been chosen, and returns what must be asked next. */
  readonly goOn?: (set: CaveSet) => Promise<Question | undefined>;
}

export interface DialogProps {
  question: Question;
  desk: Desk;
  obey: Obey;
  ask: (question: Question | undefined) => void;
  close: () => void;
}
