#!/usr/bin/env node
import { Command, CommanderError, Option } from 'commander';
import { version } from '../../package.json';
import { Problem } from '../engine/message.ts';
import { LANGUAGES } from '../i18n/languages.ts';
import { addArena } from './arena.ts';
import { addBot } from './bot.ts';
import { addCave } from './cave.ts';
import { addCourse } from './course.ts';
import { addData } from './data.ts';
import { addDeck } from './deck.ts';
import { addHost } from './host.ts';
import { addJoin } from './join.ts';
import { addLeague } from './league.ts';
import { addLearn } from './learn.ts';
import { endAtOutputError, fail, messages, WRONG_USAGE } from './output.ts';
import { addPlay } from './play.ts';
import { addProfileCommands } from './profile.ts';
import { addRecords } from './records.ts';
import { addReplay } from './replay.ts';
import { addRules } from './rules.ts';
import { addServe } from './serve.ts';
import { addSolve } from './solve.ts';
import { optionNotes, usageError } from './usage.ts';

const program = new Command('octet')
  .description(messages.text('octet.about'))
  .version(version, '-V, --version', messages.text('option-version'))
  .addOption(new Option('--lang <tag>', messages.text('option-lang')).choices(LANGUAGES))
  .option('--profile <name>', messages.text('option-profile'))
  .helpOption('-h, --help', messages.text('option-help'))
  .helpCommand('help [command]', messages.text('command-help'))
  .configureHelp({
    styleTitle: (title) => messages.text('help-title', { title: title.slice(0, -1) }),
    styleOptionDescription: optionNotes,
  })
  .configureOutput({ outputError: (text, write) => write(usageError(text)) })
  .showHelpAfterError(messages.text('see-help'))
  .exitOverride();

for (const add of [
  addServe,
  addPlay,
  addHost,
  addJoin,
  addRules,
  addRecords,
  addCourse,
  addLearn,
  addSolve,
  addBot,
  addArena,
  addLeague,
  addReplay,
  addCave,
  addDeck,
  addData,
  addProfileCommands,
])
  add(program);

process.stdout.on('error', endAtOutputError);

/** If the arguments name no command, they are treated as options for `serve`. */
function withDefaultCommand(args: string[]): string[] {
  let at = 0;
  while (/^--(lang|profile)(=|$)/.test(args[at] ?? '')) at += args[at]!.includes('=') ? 1 : 2;
  const first = args[at] ?? '-';
  const hasNoCommand =
    first.startsWith('-') && !['-h', '--help', '-V', '--version'].includes(first);
  return hasNoCommand ? ['serve', ...args] : args;
}

try {
  await program.parseAsync(withDefaultCommand(process.argv.slice(2)), { from: 'user' });
} catch (error) {
  if (error instanceof CommanderError) {
    process.exitCode = error.exitCode === 0 ? 0 : WRONG_USAGE;
  } else if (error instanceof Problem) {
    fail(messages.format(error));
  } else {
    throw error;
  }
}
