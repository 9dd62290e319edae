import { decodeText } from '../../../engine/encoding.ts';
import { Problem } from '../../../engine/message.ts';
import { PERSON } from '../../../engine/replay.ts';
import { readDiagrams } from '../../../games/pegs/diagram.ts';
import { setupOfDrawing } from '../../../games/pegs/drawing.ts';
import type { Pegs } from '../../../games/pegs/index.ts';
import type { GameChoice } from '../../../play/choice.ts';
import { readBytes } from '../../files.ts';

/** Only the start of a file is read, since only its first board is played. */
const MOST_BYTES = 64 * 1024;

/** Reads a board that is drawn as for `octet solve pegs`. Throws a Problem. */
export async function openBoard(file: string): Promise<GameChoice<Pegs>> {
  const lines = decodeText(await readBytes(file, MOST_BYTES)).split(/\r\n?|\n/);
  for (const diagram of readDiagrams(lines)) {
    if ('fault' in diagram) throw new Problem(diagram.fault.id, diagram.fault.values);
    if ('board' in diagram)
      return { preset: 'english', players: [PERSON], setup: setupOfDrawing(diagram.board) };
  }
  throw new Problem('diagram-no-peg');
}
