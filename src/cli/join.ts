import type { Command } from 'commander';
import { DEFAULT_MS } from '../arena/protocol.ts';
import { parseLinkOrCode, serverAt } from '../play/online/link.ts';
import { inTerminal } from './in-terminal.ts';
import { messages, wholeNumber } from './output.ts';

interface Options {
  online?: string;
  name?: string;
  ascii?: boolean;
  bot?: string;
  ms: number;
  json?: boolean;
}

async function join(pasted: string | undefined, options: Options, command: Command): Promise<void> {
  const { bot, online, json } = options;
  if (bot !== undefined) {
    if (pasted === undefined) command.error(messages.text('needs-a-link'));
    const invitation = parseLinkOrCode(pasted, online && serverAt(online));
    const { joinWithBot } = await import('./room/join-with-bot.ts');
    return joinWithBot(invitation, { ...options, bot });
  }
  if (json) command.error(messages.text('needs-a-bot'));
  await inTerminal(async ({ runLauncher, openApp }) => {
    const { joinRoom, linkToJoin } = await import('../terminal/online/index.ts');
    const link = await linkToJoin(pasted, options);
    const app = await openApp(options);
    await runLauncher(app, await joinRoom(app, link, options.name !== undefined));
  });
}

export function addJoin(program: Command): void {
  const { text } = messages;
  program
    .command('join')
    .description(text('command-join'))
    .argument('[link]', text('command-join.link'))
    .option('--online <url>', text('command-join.online'))
    .option('--name <name>', text('option-name'))
    .option('--bot <bot>', text('command-join.bot'))
    .option('--ms <number>', text('bot-options.ms'), wholeNumber(1, 3_600_000), DEFAULT_MS)
    .option('--json', text('option-json'))
    .option('--ascii', text('option-ascii'))
    .action(join);
}
