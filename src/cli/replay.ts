import type { Command } from 'commander';
import { Problem } from '../engine/message.ts';
import { restore } from '../engine/replay.ts';
import { loadGame } from '../games/catalogue.ts';
import { loadMessages } from '../i18n/messages.ts';
import { duration, headline } from '../i18n/wording.ts';
import { replayAt, shownName } from '../terminal/files.ts';
import { inTerminal } from './in-terminal.ts';
import { BAD_INPUT, messages, print, printJson, withErrorReport } from './output.ts';

interface Verdict {
  file: string;
  game: string | null;
  valid: boolean;
  /** The replay's outcome, or what is wrong with it. */
  message: string;
}

async function verify(file: string): Promise<Verdict> {
  let game: string | null = null;
  let gameMessages = messages;
  try {
    const replay = await replayAt(file);
    game = replay.game;
    const { rules } = await loadGame(game);
    gameMessages = await loadMessages(game);
    const { result, log, time } = restore(rules, replay);
    const message = gameMessages.text('replay-holds', {
      game: gameMessages.text(`game-${game}`),
      inputs: log.length,
      time: duration(time),
      outcome: result
        ? `${headline(gameMessages, replay.players, result)} (${result.scores.join(':')})`
        : gameMessages.text('unfinished'),
    });
    return { file, game, valid: true, message };
  } catch (error) {
    if (!(error instanceof Problem)) throw error;
    return { file, game, valid: false, message: gameMessages.format(error) };
  }
}

function watch(file: string, options: { ascii?: boolean }): Promise<void> {
  return inTerminal(
    async ({ loadReplay, openApp, watchReplay }) => {
      const loaded = await withErrorReport(messages, () => loadReplay(file), file);
      if (!loaded) process.exit(BAD_INPUT);
      await watchReplay(await openApp(options), loaded);
    },
    undefined,
    file,
  );
}

export function addReplay(program: Command): void {
  const { text } = messages;
  const replay = program.command('replay').description(text('command-replay'));
  replay
    .command('watch')
    .description(text('command-watch'))
    .argument('<file>', text('command-watch.file'))
    .option('--ascii', text('option-ascii'))
    .action(watch);
  replay
    .command('verify')
    .description(text('command-verify'))
    .argument('[files...]', text('command-verify.files'))
    .option('--json', text('option-json'))
    .action(async (files: string[], { json }: { json?: boolean }) => {
      for (const file of files.length > 0 ? files : ['-']) {
        const verdict = await verify(file);
        if (!verdict.valid) process.exitCode = BAD_INPUT;
        if (json) printJson(verdict);
        else
          print(
            text(verdict.valid ? 'verdict-valid' : 'verdict-invalid', {
              file: shownName(file),
              message: verdict.message,
            }),
          );
      }
    });
}
