import type { Command } from 'commander';
import type { GameResult } from '../arena/competition.ts';
import { type Contest, scaleOf, seated } from '../arena/contest.ts';
import { series } from '../arena/schedules.ts';
import { talliesOf } from '../arena/standings.ts';
import { summarise } from '../arena/statistics.ts';
import { Problem } from '../engine/message.ts';
import type { Messages } from '../i18n/messages.ts';
import { compete } from './bots/compete.ts';
import { entriesNamed, prepare } from './bots/entrants.ts';
import { faultsOf, printFaults } from './bots/forfeits.ts';
import {
  type ContestOptions,
  type EntrantOptions,
  withContest,
  withContestOptions,
  withEntrantOptions,
  withGame,
} from './bots/options.ts';
import { inWorkspace } from './bots/workspace.ts';
import { messages, print, printError, printJson, printTable } from './output.ts';

type Options = ContestOptions & EntrantOptions;

/** Refuses a `--set` that the number of bots would overrule. */
function checkSettings({ setup }: Contest, settings: object = {}, asked: Contest): void {
  const [now, before] = [setup, asked.setup] as Record<string, unknown>[];
  const name = Object.keys(settings).find(
    (key) => JSON.stringify(now![key]) !== JSON.stringify(before![key]),
  );
  if (name) throw new Problem('set-by-bots', { name });
}

/** The means of the first bot's further figures. */
function extrasOf(results: readonly GameResult[]): Record<string, number> {
  const own = results
    .map(({ entrants, extras }) => extras?.[entrants.indexOf(0)])
    .filter((each) => each !== undefined);
  const meanOf = (name: string): number => summarise(own.map((each) => each[name]!)).mean;
  return Object.fromEntries(Object.keys(own[0] ?? {}).map((name) => [name, meanOf(name)]));
}

function report(
  contest: Contest,
  gameMessages: Messages,
  names: readonly string[],
  results: readonly GameResult[],
  json = false,
): void {
  const { text, number } = gameMessages;
  const scale = scaleOf(contest);
  const tallies = talliesOf(names.length, results, scale);
  const { games, draws, scores } = tallies[0]!;
  const { mean, sd, error } = summarise(scores.length > 0 ? scores : [scale.worst]);
  const capped = results.filter(({ isCapped }) => isCapped).length;
  const faults = faultsOf(results);
  if (json) {
    const wins = tallies.map((tally) => tally.wins);
    const forfeits = tallies.map((tally) => tally.forfeits);
    const { unit } = scale;
    printJson({ games, wins, draws, forfeits, mean, sd, unit, capped, ...extrasOf(results) });
    return printFaults(gameMessages, names, faults, printError);
  }
  printTable([
    ['bot', 'wins', '', 'draws', 'forfeits'].map((column) => column && text(`column-${column}`)),
    ...tallies.map((tally) => [
      names[tally.entrant]!,
      number(tally.wins),
      `${number((100 * tally.wins) / games, 1)}%`,
      number(tally.draws),
      number(tally.forfeits),
    ]),
  ]);
  print();
  const figures = { mean: number(mean, 2), error: number(error, 2), sd: number(sd, 2) };
  print(text('arena-mean', { ...figures, bot: names[0]!, unit: text(`unit-${scale.unit}`) }));
  if (capped > 0) print(text('arena-capped', { capped }));
  if (faults.length > 0) print();
  printFaults(gameMessages, names, faults);
}

async function runArena(asked: Contest, gameMessages: Messages, options: Options): Promise<void> {
  const entries = await entriesNamed(asked, options.bots ?? [], options.bot);
  const contest = seated(asked, entries.length);
  checkSettings(contest, options.set, asked);
  const results = await inWorkspace(async (workspace) => {
    const entrants = await prepare(entries, contest, workspace);
    // A missing interpreter is the machine's fault, and not a result.
    for (const { bot } of entrants) {
      if (typeof bot !== 'string' && 'reason' in bot && bot.reason.id === 'program-missing')
        throw new Problem(bot.reason.id, bot.reason.values);
    }
    return compete(contest, entrants, series(entrants.length, options.games), options, workspace);
  });
  const names = entries.map(({ name }) => name);
  report(contest, gameMessages, names, results, options.json);
}

export function addArena(program: Command): void {
  const command = withGame(program.command('arena').description(messages.text('command-arena')));
  withEntrantOptions(command, 'command-arena.games', 100);
  withContestOptions(command, 'arena').action((game: string, options: Options) => {
    if (!options.bots && !options.bot)
      command.error("error: required option '--bots <a,b>' not specified");
    return withContest(game, options, (contest, gameMessages) =>
      runArena(contest, gameMessages, options),
    );
  });
}
