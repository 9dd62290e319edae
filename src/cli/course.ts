import type { Command } from 'commander';
import { checkLevel } from '../engine/course.ts';
import { loadGame } from '../games/catalogue.ts';
import { COURSE_IDS } from '../games/course-ids.ts';
import { loadCourse } from '../games/load-course.ts';
import { loadMessages } from '../i18n/messages.ts';
import { bestValue } from '../i18n/wording.ts';
import { BAD_INPUT, messages, printJson, printTable } from './output.ts';

async function check(game: string, isJson: boolean): Promise<void> {
  const course = await loadCourse(game);
  const [definition, words] = await Promise.all([loadGame(game), loadMessages(game)]);
  const rows: string[][] = [];
  for (let number = 1; number <= course.levels.length; number++) {
    const { level, par, won, measure, value } = await checkLevel(definition, course, number);
    if (!won) process.exitCode = BAD_INPUT;
    if (isJson) printJson({ game, level, par, won, measure, value });
    rows.push([
      words.text(`game-${game}`),
      words.text('level-of', { level }),
      words.text('par-is', { par: bestValue(words, { name: measure, value: par }) }),
      words.text(won ? 'proof-holds' : 'proof-fails'),
    ]);
  }
  if (!isJson) printTable(rows);
}

export function addCourse(program: Command): void {
  const { text } = messages;
  program
    .command('course')
    .description(text('command-course'))
    .command('check')
    .description(text('command-course-check'))
    .argument('[game]', COURSE_IDS.join(', '))
    .option('--json', text('option-json'))
    .action(async (game: string | undefined, { json = false }: { json?: boolean }) => {
      for (const id of game === undefined ? COURSE_IDS : [game]) await check(id, json);
    });
}
