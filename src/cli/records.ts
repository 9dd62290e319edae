import type { Command } from 'commander';
import { checkGameId, GAME_IDS } from '../games/catalogue.ts';
import { loadMessages } from '../i18n/messages.ts';
import { sheetTitle } from '../i18n/option-wording.ts';
import { summaryOf } from '../i18n/wording.ts';
import { courseSummary } from '../play/course/progress.ts';
import { gameRecords } from '../play/progress.ts';
import { openStore } from '../terminal/open-store.ts';
import { messages, print, printJson, printTable } from './output.ts';

async function printRecords(only: string | undefined, { json }: { json?: boolean }): Promise<void> {
  if (only !== undefined) checkGameId(only);
  const store = await openStore();
  const rows: string[][] = [];
  for (const game of only === undefined ? GAME_IDS : [only]) {
    const { sheets, course } = await gameRecords(store, game);
    const words = await loadMessages(game);
    const name = words.text(`game-${game}`);
    if (course?.won) {
      const levels = course.levels.map(({ level, par, stars, best }) => ({
        level,
        par,
        stars,
        best: best?.value ?? null,
      }));
      if (json) printJson({ game, kind: 'course', stars: course.stars, levels });
      rows.push([name, words.text('page-course'), courseSummary(words, course)]);
    }
    for (const sheet of sheets) {
      const { heading, played, bests, tallies } = sheet;
      const title = sheetTitle(words, heading);
      if (json) printJson({ game, kind: 'sheet', title, ...heading, played, bests, tallies });
      rows.push([name, title, summaryOf(words, sheet)]);
    }
  }
  if (json) return;
  if (rows.length > 0) printTable(rows);
  else print(messages.text('no-records'));
}

export function addRecords(program: Command): void {
  const { text } = messages;
  program
    .command('records')
    .description(text('command-records'))
    .argument('[game]', GAME_IDS.join(', '))
    .option('--json', text('option-json'))
    .action(printRecords);
}
