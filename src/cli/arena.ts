import { mkdir, writeFile } from 'node:fs/promises';
import path from 'node:path';
import { pathToFileURL } from 'node:url';
import { type Command, InvalidArgumentError } from 'commander';
import { DEFAULT_ARENA, playRound, type RoundResult, standingsOf } from '../engine/arena.ts';
import type { Bot, FairBot } from '../engine/bot.ts';
import { defaultPreset, type Definition, lookUp, presetOf } from '../engine/definition.ts';
import type { GameTypes } from '../engine/game.ts';
import { Problem } from '../engine/message.ts';
import { MAX_SEED_LENGTH, replayOf } from '../engine/replay.ts';
import { checked } from '../engine/schema.ts';
import { GAME_IDS, loadGame } from '../games/catalogue.ts';
import { loadBots } from '../games/load-bots.ts';
import { loadMessages } from '../i18n/messages.ts';
import { fileProblem } from '../terminal/files.ts';
import {
  messages,
  print,
  printJson,
  printTable,
  progressBar,
  wholeNumber,
  withErrorReport,
} from './output.ts';

interface Options {
  bots: string;
  games: number;
  seed: string;
  preset?: string;
  set?: Record<string, unknown>;
  replays?: string;
  json?: boolean;
}

function addSetting(text: string, settings: Options['set']): Options['set'] {
  const [, key, value] = /^([^=]+)=(.*)$/.exec(text) ?? [];
  if (key === undefined || value === undefined)
    throw new InvalidArgumentError(messages.text('not-a-setting'));
  try {
    return { ...settings, [key]: JSON.parse(value) as unknown };
  } catch {
    return { ...settings, [key]: value };
  }
}

function shortSeed(text: string): string {
  const most = MAX_SEED_LENGTH / 2;
  if (text.length > most) throw new InvalidArgumentError(messages.text('seed-too-long', { most }));
  return text;
}

/** Imports a user's bot, a module's default export. Its errors are reported as the bot's own. */
async function importBot(file: string): Promise<Bot> {
  const throwBotError = (error: unknown): never => {
    throw new Problem('bot-failed', { bot: file, cause: String(error) });
  };
  const guarded = <T>(work: () => T): T => {
    try {
      return work();
    } catch (error) {
      return throwBotError(error);
    }
  };
  const loaded = (await import(pathToFileURL(path.resolve(file)).href).catch(throwBotError)) as {
    default?: Partial<FairBot>;
  };
  const bot = loaded.default;
  if (typeof bot?.join !== 'function') throw new Problem('not-a-bot', { bot: file });
  return {
    join(context) {
      const choose = guarded(() => bot.join!(context));
      return (view: GameTypes['view']) => guarded(() => choose(view));
    },
  };
}

async function findBot(game: string, name: string): Promise<Bot> {
  const { bots } = (await loadGame(game)).bots ? await loadBots(game) : { bots: {} };
  const builtIn = lookUp(bots, name);
  if (builtIn) return builtIn;
  if (/[./\\]/.test(name)) return importBot(name);
  throw new Problem('unknown-bot', {
    bot: name,
    count: Object.keys(bots).length,
    bots: Object.keys(bots).join(', '),
  });
}

async function saveReplay(folder: string, name: string, replay: object): Promise<void> {
  try {
    await mkdir(folder, { recursive: true });
    await writeFile(path.join(folder, name), `${JSON.stringify(replay)}\n`);
  } catch (error) {
    throw new Problem('file-problem', { file: folder, cause: messages.format(fileProblem(error)) });
  }
}

async function runArena(definition: Definition, options: Options): Promise<void> {
  const { id } = definition.rules;
  const { games, seed, preset = defaultPreset(definition) } = options;
  const setup = checked(definition.rules.setup, {
    ...presetOf(definition, preset),
    ...options.set,
  });
  const names = options.bots.split(',').map((name) => name.trim());
  const bots = await Promise.all(names.map((name) => findBot(id, name)));

  const effectiveSetup = new Map(
    Object.entries(definition.arena?.seat?.(setup, bots.length) ?? setup),
  );
  const overridden = Object.keys(options.set ?? {}).find(
    (key) => JSON.stringify(effectiveSetup.get(key)) !== JSON.stringify(options.set![key]),
  );
  if (overridden) throw new Problem('set-by-bots', { name: overridden });

  const rounds: Pick<RoundResult<GameTypes>, 'winners' | 'score'>[] = [];
  const showProgress = progressBar(games);
  let capped = 0;
  for (let round = 0; round < games; round++) {
    const { match, seating, winners, score } = playRound({ definition, setup, bots, seed }, round);
    rounds.push({ winners, score });
    if (!match.result) capped++;
    if (options.replays !== undefined) {
      const players = seating.map((index) => path.basename(names[index]!));
      const name = `${id}-${String(round + 1).padStart(String(games).length, '0')}.octet.json`;
      await saveReplay(options.replays, name, replayOf(match, { preset, players }));
    }
    showProgress(round + 1);
  }

  const standings = standingsOf(rounds, bots.length);
  const { unit, cap } = definition.arena ?? DEFAULT_ARENA;
  if (options.json) return printJson({ ...standings, unit, capped });
  const { text } = messages;
  const { wins, mean, sd } = standings;
  printTable([
    [text('column-bot'), text('column-wins'), ''],
    ...names.map((name, bot) => [
      name,
      String(wins[bot]),
      `${messages.number((100 * wins[bot]!) / games, 1)}%`,
    ]),
  ]);
  print();
  const formatNumber = (value: number): string => messages.number(value, 2);
  const error = formatNumber(sd / Math.sqrt(games));
  print(text('arena-mean', { games, mean: formatNumber(mean), error, sd: formatNumber(sd), unit }));
  if (capped > 0) print(text('arena-capped', { capped, cap }));
}

export function addArena(program: Command): void {
  const { text } = messages;
  program
    .command('arena')
    .description(text('command-arena'))
    .argument('<game>', GAME_IDS.join(', '))
    .requiredOption('--bots <a[,b]>', text('command-arena.bots'))
    .option('--games <number>', text('command-arena.games'), wholeNumber(1, 1_000_000), 100)
    .option('--seed <text>', text('command-arena.seed'), shortSeed, 'arena')
    .option('--preset <name>', text('command-arena.preset'))
    .option('--set <key=value>', text('command-arena.set'), addSetting)
    .option('--replays <folder>', text('command-arena.replays'))
    .option('--json', text('option-json'))
    .action(async (game: string, options: Options) => {
      const definition = await loadGame(game);
      await withErrorReport(await loadMessages(game), () => runArena(definition, options));
    });
}
