import { Problem } from '../engine/message.ts';
import { loadMessages } from '../i18n/messages.ts';
import { shownName } from '../terminal/files.ts';
import { BAD_INPUT, messages, printError, WRONG_USAGE } from './output.ts';

type Terminal = typeof import('../terminal/run.ts');

/**
 * Runs a full-screen terminal UI, and then exits the process. If it throws a Problem, that is
 * printed after the terminal has been restored, with the name of `file` if there is one.
 */
export async function inTerminal(
  work: (terminal: Terminal) => Promise<void>,
  game?: string,
  file?: string,
): Promise<never> {
  if (!process.stdin.isTTY || !process.stdout.isTTY || process.env.TERM === 'dumb') {
    printError(messages.text('needs-a-terminal'));
    process.exit(WRONG_USAGE);
  }
  const terminal = await import('../terminal/run.ts');
  try {
    await work(terminal);
  } catch (error) {
    if (!(error instanceof Problem)) throw error;
    const gameMessages = await loadMessages(game);
    const cause = gameMessages.format(error);
    process.on('exit', () =>
      printError(
        file ? gameMessages.text('file-problem', { file: shownName(file), cause }) : cause,
      ),
    );
    process.exit(BAD_INPUT);
  }
  process.exit(0);
}
