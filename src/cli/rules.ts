import type { Command } from 'commander';
import { GAME_IDS, loadGame } from '../games/catalogue.ts';
import { loadMessages } from '../i18n/messages.ts';
import { messages, print } from './output.ts';

const WIDTH = 78;

async function printRules(game: string): Promise<void> {
  const definition = await loadGame(game);
  const page = { definition, messages: await loadMessages(game) };
  const { rulesLines } = await import('../terminal/pages/rules.ts');
  print(page.messages.text(`game-${game}`));
  print();
  for (const spans of rulesLines(page, WIDTH)) print(spans.map(([text]) => text).join(''));
}

export function addRules(program: Command): void {
  program
    .command('rules')
    .description(messages.text('command-rules'))
    .argument('<game>', GAME_IDS.join(', '))
    .action(printRules);
}
