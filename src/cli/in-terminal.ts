import { Problem } from '../engine/phrase.ts';
import { GAME_IDS } from '../games/catalogue.ts';
import { loadMessages, type Messages } from '../i18n/messages.ts';
import { shownName } from '../terminal/files.ts';
import { BAD_INPUT, complain, messages, WRONG_USAGE } from './output.ts';

type Terminal = typeof import('../terminal/run.ts');

async function sayingOnlineToo(words: Messages): Promise<Messages> {
  return loadMessages('online-terminal', await loadMessages('online', words));
}

/**
 * Runs work that takes the terminal over, and ends the process after it. A Problem is told once the
 * terminal is given back, in the words of `game` and naming `file`.
 */
export async function inTerminal(
  work: (terminal: Terminal, messages: Messages) => Promise<void>,
  game?: string,
  file?: string,
): Promise<never> {
  if (!process.stdin.isTTY || !process.stdout.isTTY || process.env.TERM === 'dumb') {
    complain(messages.text('needs-a-terminal'));
    process.exit(WRONG_USAGE);
  }
  const [terminal, own] = await Promise.all([
    import('../terminal/run.ts'),
    loadMessages('terminal', messages),
  ]);
  try {
    await work(terminal, own);
  } catch (error) {
    if (!(error instanceof Problem)) throw error;
    const words =
      game && GAME_IDS.includes(game) ? (await terminal.loadKit(game, own)).messages : own;
    const cause = (await sayingOnlineToo(words)).say(error);
    process.on('exit', () =>
      complain(file ? words.text('file-problem', { file: shownName(file), cause }) : cause),
    );
    process.exit(BAD_INPUT);
  }
  process.exit(0);
}
