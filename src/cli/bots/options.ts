// The options that `arena`, `league` and `bot check` share.
import { type Command, InvalidArgumentError } from 'commander';
import { type Contest, loadContest } from '../../arena/contest.ts';
import { DEFAULT_MS } from '../../arena/protocol.ts';
import { MAX_SEED_LENGTH } from '../../engine/replay.ts';
import { GAME_IDS, loadGame } from '../../games/catalogue.ts';
import { loadMessages, type Messages } from '../../i18n/messages.ts';
import { freshSeed } from '../../play/choice.ts';
import { messages, wholeNumber, withErrorReport } from '../output.ts';

export interface ContestOptions {
  readonly seed?: string;
  readonly preset?: string;
  readonly set?: Record<string, unknown>;
  readonly ms: number;
  readonly json?: boolean;
}

export interface EntrantOptions {
  readonly bots?: string[];
  /** Commands by their bots' names. */
  readonly bot?: Map<string, string>;
  readonly games: number;
  readonly replays?: string;
}

function splitAtEquals(text: string): [string, string] {
  const [, key, value] = /^([^=]+)=(.*)$/s.exec(text) ?? [];
  if (key !== undefined && value !== undefined) return [key, value];
  throw new InvalidArgumentError(messages.text('not-a-setting'));
}

function addSetting(text: string, settings: ContestOptions['set']): ContestOptions['set'] {
  const [key, value] = splitAtEquals(text);
  try {
    return { ...settings, [key]: JSON.parse(value) as unknown };
  } catch {
    return { ...settings, [key]: value };
  }
}

function addCommand(text: string, commands: EntrantOptions['bot']): EntrantOptions['bot'] {
  return new Map(commands).set(...splitAtEquals(text));
}

function addNames(text: string, names: string[] = []): string[] {
  return [...names, ...text.split(',').map((name) => name.trim())];
}

function shortSeed(text: string): string {
  const most = MAX_SEED_LENGTH / 2;
  if (text.length > most) throw new InvalidArgumentError(messages.text('seed-too-long', { most }));
  return text;
}

export function withGame(command: Command): Command {
  return command.argument('<game>', GAME_IDS.join(', '));
}

export function withSetupOptions(command: Command): Command {
  const { text } = messages;
  return command
    .option('--preset <name>', text('bot-options.preset'))
    .option('--set <key=value>', text('bot-options.set'), addSetting)
    .option('--json', text('option-json'));
}

export function withContestOptions(command: Command, defaultSeed?: string): Command {
  const { text } = messages;
  command
    .option('--bot <name=command>', text('bot-options.bot'), addCommand)
    .option('--ms <number>', text('bot-options.ms'), wholeNumber(1, 3_600_000), DEFAULT_MS)
    .option('--seed <text>', text('bot-options.seed'), shortSeed, defaultSeed);
  return withSetupOptions(command);
}

export function withEntrantOptions(command: Command, about: string, games: number): Command {
  const { text } = messages;
  return command
    .option('--bots <a,b>', text('bot-options.bots'), addNames)
    .option('--games <number>', text(about), wholeNumber(1, 1_000_000), games)
    .option('--replays <folder>', text('bot-options.replays'));
}

/**
 * Loads the game that the options describe, and reports a Problem in that game's words. Without
 * a seed it takes a random one, since a bot that knew the seed could work out what is hidden.
 */
export async function withContest(
  game: string,
  { preset, set: setup, seed = freshSeed() }: Pick<ContestOptions, 'seed' | 'preset' | 'set'>,
  work: (contest: Contest, gameMessages: Messages) => Promise<void>,
): Promise<void> {
  await loadGame(game);
  const gameMessages = await loadMessages(game);
  await withErrorReport(gameMessages, async () =>
    work(await loadContest({ game, preset, setup, seed }), gameMessages),
  );
}
