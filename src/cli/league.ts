import { availableParallelism } from 'node:os';
import path from 'node:path';
import type { Command } from 'commander';
import { type Contest, scaleOf, seatsOf } from '../arena/contest.ts';
import { roundRobin, solos } from '../arena/schedules.ts';
import { standingsOf } from '../arena/standings.ts';
import { Problem } from '../engine/message.ts';
import type { Messages } from '../i18n/messages.ts';
import { csvOf } from '../play/csv.ts';
import { checkWritable, saveFile } from '../terminal/files.ts';
import { compete } from './bots/compete.ts';
import {
  distinct,
  entriesAt,
  entriesNamed,
  type Entry,
  labelOf,
  prepare,
} from './bots/entrants.ts';
import { faultsOf, printFaults } from './bots/forfeits.ts';
import { type League, recordsOf, rowsOf } from './bots/league-table.ts';
import {
  type ContestOptions,
  type EntrantOptions,
  withContest,
  withContestOptions,
  withEntrantOptions,
  withGame,
} from './bots/options.ts';
import { inWorkspace } from './bots/workspace.ts';
import {
  messages,
  print,
  printError,
  printJson,
  printTable,
  wholeNumber,
  withErrorReport,
} from './output.ts';

const MOST_GAMES = 2_000_000;
const STRAYS_NAMED = 5;

interface Options extends ContestOptions, EntrantOptions {
  readonly jobs: number;
  readonly csv?: string;
  readonly html?: string;
}

async function gather(contest: Contest, paths: string[], options: Options): Promise<Entry[]> {
  const found = await Promise.all(paths.map(entriesAt));
  const strays = found.flatMap((each) => each.strays).map((file) => path.relative('.', file));
  if (strays.length > 0) {
    const files = [...strays.slice(0, STRAYS_NAMED), ...(strays[STRAYS_NAMED] ? ['…'] : [])];
    printError(messages.text('league-strays', { count: strays.length, files: files.join(', ') }));
  }
  const named = await entriesNamed(contest, options.bots ?? [], options.bot);
  return distinct([...found.flatMap((each) => each.entries), ...named]);
}

async function playLeague(contest: Contest, paths: string[], options: Options): Promise<League> {
  const entries = await gather(contest, paths, options);
  const seats = seatsOf(contest);
  if (seats > 2) throw new Problem('league-seats', { seats });
  if (entries.length < seats) throw new Problem('league-too-few', { count: seats });
  const runs = seats === 1 ? entries.length : (entries.length * (entries.length - 1)) / 2;
  if (runs * options.games > MOST_GAMES) throw new Problem('league-too-long', { most: MOST_GAMES });
  const schedule = (seats === 1 ? solos : roundRobin)(entries.length, options.games);
  return inWorkspace(async (workspace) => {
    const entrants = await prepare(entries, contest, workspace);
    const results = await compete(contest, entrants, schedule, options, workspace);
    const standings = standingsOf(entrants.length, results, scaleOf(contest));
    return { contest, entrants, results, standings, ms: options.ms };
  });
}

function printLeague(league: League, gameMessages: Messages, json = false): void {
  const { contest, entrants, results } = league;
  const names = entrants.map(labelOf);
  const faults = faultsOf(results);
  if (json) {
    for (const record of recordsOf(league)) printJson({ ...record, seed: contest.seed });
    return printFaults(gameMessages, names, faults, printError);
  }
  // The table comes last, where it is still in sight after many forfeits.
  printFaults(gameMessages, names, faults);
  if (faults.length > 0) print();
  printTable(rowsOf(league, gameMessages));
  print();
  print(gameMessages.text('league-margin'));
  print(gameMessages.text('league-played', { games: results.length, seed: contest.seed }));
}

async function saveReports(
  league: League,
  gameMessages: Messages,
  options: Options,
): Promise<void> {
  const save = (file: string, content: string): Promise<unknown> =>
    withErrorReport(gameMessages, () => saveFile(file, content), file);
  if (options.csv !== undefined) await save(options.csv, csvOf(recordsOf(league)));
  if (options.html === undefined) return;
  const { reportOf } = await import('./bots/report/report.tsx');
  await save(options.html, reportOf(league, gameMessages));
}

export function addLeague(program: Command): void {
  const { text } = messages;
  const command = withGame(program.command('league').description(text('command-league')));
  command.argument('[paths...]', text('command-league.paths'));
  withEntrantOptions(command, 'command-league.games', 10)
    .option(
      '--jobs <number>',
      text('command-league.jobs'),
      wholeNumber(1, 256),
      availableParallelism(),
    )
    .option('--csv <file>', text('command-league.csv'))
    .option('--html <file>', text('command-league.html'));
  withContestOptions(command).action((game: string, paths: string[], options: Options) => {
    return withContest(game, options, async (contest, gameMessages) => {
      for (const file of [options.csv, options.html]) if (file) await checkWritable(file);
      const league = await playLeague(contest, paths, options);
      await saveReports(league, gameMessages, options);
      printLeague(league, gameMessages, options.json);
    });
  });
}
