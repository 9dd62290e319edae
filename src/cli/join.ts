import type { Command } from 'commander';
import { inTerminal } from './in-terminal.ts';
import { messages } from './output.ts';

interface Options {
  name?: string;
  ascii?: boolean;
}

function join(pasted: string | undefined, options: Options): Promise<never> {
  return inTerminal(async ({ runLauncher, openApp }) => {
    const { joinRoom, linkToJoin } = await import('../terminal/online/index.ts');
    const link = await linkToJoin(pasted, options);
    const app = await openApp(options);
    await runLauncher(app, await joinRoom(app, link));
  });
}

export function addJoin(program: Command): void {
  const { text } = messages;
  program
    .command('join')
    .description(text('command-join'))
    .argument('[link]', text('command-join.link'))
    .option('--name <name>', text('option-name'))
    .option('--ascii', text('option-ascii'))
    .action(join);
}
