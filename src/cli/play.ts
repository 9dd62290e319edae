import { type Command, Option } from 'commander';
import type { Definition } from '../engine/definition.ts';
import { Problem } from '../engine/message.ts';
import { MAX_SEED_LENGTH } from '../engine/replay.ts';
import { GAME_IDS } from '../games/catalogue.ts';
import { choosePreset, type GameChoice } from '../play/choice.ts';
import { levelChoice } from '../play/course/levels.ts';
import { TURN_SECONDS } from '../play/online/offer.ts';
import { inTerminal } from './in-terminal.ts';
import { messages, print, wholeNumber } from './output.ts';

interface Options {
  preset?: string;
  seed?: string;
  file?: string;
  level?: number;
  daily?: boolean;
  online?: string;
  clock?: number;
  name?: string;
  ascii?: boolean;
}

async function choiceFor(
  definition: Definition,
  { level, preset, seed }: Options,
): Promise<GameChoice | undefined> {
  if (level !== undefined) return levelChoice(definition.rules.id, level);
  return (preset ?? seed) ? choosePreset(definition, preset) : undefined;
}

function playOnline(id: string, server: string, options: Options): Promise<never> {
  return inTerminal(async ({ runLauncher, loadGameUi, openApp }) => {
    const { joinRoom, host } = await import('../terminal/online/index.ts');
    const { link, invitation } = await host(await loadGameUi(id), server, options);
    // This is printed before the terminal is taken over, so that it is still there afterwards.
    print(invitation);
    const app = await openApp(options);
    await runLauncher(app, await joinRoom(app, link));
  }, id);
}

async function play(id: string | undefined, options: Options, command: Command): Promise<void> {
  const { preset, seed, file, level, daily, online, clock, name } = options;
  if (!id && (preset ?? seed ?? file ?? level ?? daily ?? online))
    command.error(messages.text('needs-a-game'));
  if (id && online !== undefined) return playOnline(id, online, options);
  if ((clock ?? name) !== undefined) command.error(messages.text('needs-online'));
  await inTerminal(
    async ({ runLauncher, loadGameUi, openApp, playDaily, playGame }) => {
      const game = id === undefined ? undefined : await loadGameUi(id);
      const choice = game && (await choiceFor(game.definition, options));
      if (file !== undefined && !game?.ui.open) throw new Problem('takes-no-file');
      const app = await openApp(options);
      if (game && daily) await playDaily(app, game);
      else if (game) {
        await playGame(app, game, async (context) => {
          const { controller } = context;
          if (choice) controller.choice = choice;
          const opened = file === undefined ? undefined : await game.ui.open?.(file, context);
          if (opened ?? choice) controller.start(opened ?? choice, seed?.slice(0, MAX_SEED_LENGTH));
          else controller.resumeSaved();
        });
      }
      await runLauncher(app, id);
    },
    id,
    file,
  );
}

export function addPlay(program: Command): void {
  const { text } = messages;
  program
    .command('play')
    .description(text('command-play'))
    .argument('[game]', GAME_IDS.join(', '))
    .option('--preset <name>', text('command-play.preset'))
    .option('--seed <text>', text('command-play.seed'))
    .option('--file <file>', text('command-play.file'))
    .addOption(
      new Option('--level <number>', text('option-level-number'))
        .argParser(wholeNumber(1, 999))
        .conflicts(['preset', 'seed', 'file', 'daily', 'online']),
    )
    .addOption(
      new Option('--daily', text('command-play.daily')).conflicts(['preset', 'seed', 'file']),
    )
    .addOption(
      new Option('--online <url>', text('command-play.online')).conflicts([
        'seed',
        'file',
        'daily',
      ]),
    )
    .option(
      '--clock <seconds>',
      text('command-play.clock'),
      wholeNumber(0, Math.max(...TURN_SECONDS)),
    )
    .option('--name <name>', text('option-name'))
    .option('--ascii', text('option-ascii'))
    .action(play);
}
