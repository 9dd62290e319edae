import type { Command } from 'commander';
import { GAME_IDS } from '../games/catalogue.ts';
import { findLesson, listLessons } from '../play/lessons/catalogue.ts';
import type { PrintedStep } from '../play/lessons/printed-steps.ts';
import { folderCache } from '../terminal/cache.ts';
import { closingLines, stepLines } from '../terminal/lesson-text.ts';
import { messages, outputTaken, print, printJson, printTable, withErrorReport } from './output.ts';

const WIDTH = 78;

interface Options {
  readonly json?: boolean;
  readonly at?: string;
}

async function printList(game: string | undefined, { json }: Options): Promise<void> {
  const lessons = (await listLessons(game)).map(({ messages: own, ...name }) => ({
    ...name,
    title: own.text('title'),
  }));
  if (json) return lessons.forEach(printJson);
  printTable(lessons.map((lesson) => [lesson.game, lesson.id, lesson.title]));
  print();
  print(messages.text(lessons.length > 0 ? 'learn-usage' : 'learn-none'));
}

function printLines(lines: readonly string[]): void {
  for (const line of lines) print(line);
}

async function printLesson(game: string, id: string, { json, at }: Options): Promise<void> {
  const lesson = await findLesson(game, id);
  const { printedSteps } = await import('../play/lessons/printed-steps.ts');
  const title = lesson.messages.text('title');
  await withErrorReport(lesson.messages, async () => {
    const steps: PrintedStep[] = [];
    for await (const step of printedSteps(lesson, at, folderCache)) {
      if (!json && steps.length === 0) print(title);
      if (!json) printLines(stepLines(step, steps.length, WIDTH));
      steps.push(step);
      await outputTaken();
    }
    if (json) printJson({ game, id, title, steps });
    else printLines(closingLines(messages, lesson, WIDTH));
  });
}

export function addLearn(program: Command): void {
  program
    .command('learn')
    .description(messages.text('command-learn'))
    .argument('[game]', GAME_IDS.join(', '))
    .argument('[id]', messages.text('argument-lesson'))
    .option('--at <position>', messages.text('option-lesson-at'))
    .option('--json', messages.text('option-json'))
    .action((game: string | undefined, id: string | undefined, options: Options) =>
      game && id ? printLesson(game, id, options) : printList(game, options),
    );
}
