import { mkdir, writeFile } from 'node:fs/promises';
import path from 'node:path';
import { type Command, Option } from 'commander';
import { type Contest, scaleOf, seatsOf } from '../arena/contest.ts';
import { RANDOM } from '../arena/players.ts';
import { series } from '../arena/schedules.ts';
import { talliesOf } from '../arena/standings.ts';
import { programOf, STARTER_FILES, type StarterLanguage, starterOf } from '../arena/starters.ts';
import { summarise } from '../arena/statistics.ts';
import { range } from '../engine/grid.ts';
import { because, Problem } from '../engine/message.ts';
import { checkGameId } from '../games/catalogue.ts';
import type { Messages } from '../i18n/messages.ts';
import { fileProblem } from '../terminal/files.ts';
import { compete } from './bots/compete.ts';
import { entriesNamed, prepare } from './bots/entrants.ts';
import { describeFault, faultsOf, logLines } from './bots/forfeits.ts';
import {
  type ContestOptions,
  type EntrantOptions,
  withContest,
  withContestOptions,
  withGame,
} from './bots/options.ts';
import { inWorkspace } from './bots/workspace.ts';
import { BAD_INPUT, messages, print, printJson } from './output.ts';

const CHECK_GAMES = 4;

interface NewOptions {
  readonly in: StarterLanguage;
  readonly out?: string;
  readonly json?: boolean;
}

type CheckOptions = ContestOptions & Pick<EntrantOptions, 'bot'>;

async function writeStarter(game: string, options: NewOptions): Promise<void> {
  checkGameId(game);
  const { in: language, out: file = STARTER_FILES[language] } = options;
  const code = programOf(language, await starterOf(game, language));
  try {
    await mkdir(path.dirname(file), { recursive: true });
    await writeFile(file, code, { flag: 'wx' });
  } catch (error) {
    const exists = (error as NodeJS.ErrnoException).code === 'EEXIST';
    throw new Problem(exists ? 'bot-exists' : 'report-not-saved', {
      ...because(fileProblem(error)),
      file,
    });
  }
  if (options.json) return printJson({ file });
  print(messages.text('bot-written', { file }));
  print(`  octet bot check ${game} ${/[^\p{L}\w./-]/u.test(file) ? `"${file}"` : file}`);
}

async function check(
  contest: Contest,
  gameMessages: Messages,
  name: string | undefined,
  options: CheckOptions,
): Promise<void> {
  const { text, find, number } = gameMessages;
  const named = await entriesNamed(contest, name === undefined ? [] : [name], options.bot);
  if (named.length !== 1) throw new Problem('check-one-bot', { count: named.length });
  const opponents = range(seatsOf(contest) - 1).map(() => ({ name: RANDOM, builtIn: RANDOM }));
  const entries = [...named, ...opponents];
  const results = await inWorkspace(async (workspace) => {
    const entrants = await prepare(entries, contest, workspace);
    return compete(contest, entrants, series(entries.length, CHECK_GAMES), options, workspace);
  });

  const bot = named[0]!.name;
  const problems = faultsOf(results).map((fault) =>
    [
      describeFault(gameMessages, fault),
      ...logLines(fault).map((line) => `  | ${line}`),
      find(`advice.${fault.reason.id}`) ?? [],
    ].flat(),
  );
  const ok = problems.length === 0;
  if (!ok) process.exitCode = BAD_INPUT;
  if (options.json)
    return printJson({ bot, ok, problems: problems.map((lines) => lines.join('\n')) });
  print(text(ok ? 'check-passed' : 'check-failed', { bot, games: CHECK_GAMES }));
  for (const line of problems.flatMap((lines) => ['', ...lines])) print(line);
  if (!ok) return;
  const scale = scaleOf(contest);
  const { wins, scores } = talliesOf(entries.length, results, scale)[0]!;
  const figures = {
    wins,
    mean: number(summarise(scores).mean, 1),
    unit: text(`unit-${scale.unit}`),
  };
  print(text(opponents.length > 0 ? 'check-duels' : 'check-solo', figures));
}

export function addBot(program: Command): void {
  const { text } = messages;
  const bot = program.command('bot').description(text('command-bot'));
  withGame(bot.command('new').description(text('command-bot.new')))
    .addOption(
      new Option('--in <language>', text('command-bot.in'))
        .choices(Object.keys(STARTER_FILES))
        .default('python'),
    )
    .option('--out <file>', text('command-bot.out'))
    .option('--json', text('option-json'))
    .action(writeStarter);
  const command = withGame(bot.command('check').description(text('command-bot.check')));
  withContestOptions(command.argument('[bot]', text('command-bot.bot')), 'check').action(
    (game: string, name: string | undefined, options: CheckOptions) =>
      withContest(game, options, (contest, gameMessages) =>
        check(contest, gameMessages, name, options),
      ),
  );
}
