import { decodeText } from '../../../../engine/encoding.ts';
import type { BlocksGame } from '../../../../games/blocks/index.ts';
import type { GameChoice } from '../../../../play/choice.ts';
import { bookOf } from '../../../../play/games/blocks/practice/book.ts';
import { bookIn, PositionScreen } from '../../../../play/games/blocks/practice/position-screen.ts';
import { readBytes } from '../../../files.ts';
import type { PageContext } from '../../../game-ui.ts';
import { editPosition } from './editor.ts';

/** This is well over the longest fumen, so a longer one is refused as that. */
const MOST_BYTES = 256 * 1024;

/** Opens the game that is being played as a position. */
export async function editGame(context: PageContext<BlocksGame>): Promise<void> {
  const { controller } = context;
  const { replay, setup } = controller.session;
  const choice = await editPosition(context, new PositionScreen(bookOf(replay), setup.gravity));
  if (choice) controller.start(choice);
}

/** Opens a position's code, or a file with a fumen in it. Throws a Problem. */
export async function openPosition(
  file: string,
  context: PageContext<BlocksGame>,
): Promise<GameChoice<BlocksGame> | undefined> {
  const text = file.startsWith('octet:') ? file : decodeText(await readBytes(file, MOST_BYTES));
  return editPosition(context, new PositionScreen(bookIn(text)));
}
