import { type Command, InvalidArgumentError, Option } from 'commander';
import {
  type Format,
  FORMATS,
  MAX_FIRST_TO,
  MAX_MINUTES,
  MAX_PLAYERS,
} from '../engine/room-terms.ts';
import { TURN_SECONDS } from '../play/online/offer.ts';
import { withGame, withSetupOptions } from './bots/options.ts';
import { messages, wholeNumber } from './output.ts';

export interface HostOptions {
  online: string;
  format: Format;
  preset?: string;
  set?: Record<string, unknown>;
  players?: number;
  minutes?: number;
  firstTo?: number;
  clock?: number;
  csv?: string;
  json?: boolean;
}

function minutes(text: string): number {
  const value = /^\d*\.?\d+$/.test(text) ? Number(text) : 0;
  if (value > 0 && value <= MAX_MINUTES) return value;
  throw new InvalidArgumentError(messages.text('not-minutes', { most: MAX_MINUTES }));
}

export function addHost(program: Command): void {
  const { text } = messages;
  const command = withGame(program.command('host').description(text('command-host')))
    .requiredOption('--online <url>', text('command-host.online'))
    .addOption(
      new Option('--format <name>', text('command-host.format')).choices(FORMATS).default('race'),
    )
    .option('--players <number>', text('command-host.players'), wholeNumber(1, MAX_PLAYERS))
    .option('--minutes <number>', text('command-host.minutes'), minutes)
    .option('--first-to <number>', text('command-host.first-to'), wholeNumber(1, MAX_FIRST_TO))
    .option(
      '--clock <seconds>',
      text('command-host.clock'),
      wholeNumber(0, Math.max(...TURN_SECONDS)),
    )
    .option('--csv <file>', text('command-host.csv'));
  withSetupOptions(command).action(async (game: string, options: HostOptions) => {
    if (options.players === 1 && options.format !== 'race')
      command.error(text('needs-two-players'));
    if (options.players === undefined && !process.stdin.isTTY) command.error(text('needs-players'));
    await (await import('./room/host-room.ts')).hostRoom(game, options);
  });
}
