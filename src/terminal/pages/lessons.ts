import { type ListedLesson, listLessons } from '../../play/lessons/catalogue.ts';
import { type PrintedStep, printedSteps } from '../../play/lessons/printed-steps.ts';
import type { App } from '../app.ts';
import { folderCache } from '../cache.ts';
import type { Span } from '../canvas.ts';
import { launcherCardOf } from '../games/catalogue.ts';
import { closingLines, stepLines } from '../lesson-text.ts';
import { widthOf, wrap } from '../text.ts';
import { menu } from '../ui/menu.ts';
import { pager } from '../ui/pager.ts';

async function stepsOf(lesson: ListedLesson): Promise<PrintedStep[]> {
  const steps: PrintedStep[] = [];
  for await (const step of printedSteps(lesson, undefined, folderCache)) steps.push(step);
  return steps;
}

/** The pager would cut a long line of a trace off, so that is wrapped and indented further. */
function fit(line: string, width: number): string[] {
  if (widthOf(line) <= width) return [line];
  return wrap(line.trim(), width - 4).map((part, index) => (index > 0 ? '    ' : '  ') + part);
}

async function showLesson(app: App, lesson: ListedLesson): Promise<void> {
  const steps = await app.prepare(stepsOf(lesson));
  const { accent } = launcherCardOf(lesson.game);
  return pager(app, lesson.messages.text('title'), accent, (width) => [
    ...steps.flatMap((step, index) =>
      stepLines(step, index, width)
        .flatMap((line) => fit(line, width))
        .map((line, row): Span[] => [[line, row === 1 ? { fg: accent, bold: true } : {}]]),
    ),
    ...closingLines(app.messages, lesson, width).map((line): Span[] => [[line]]),
  ]);
}

/** Lists the lessons, beginning at those of `game`, and shows each that is picked as text. */
export async function showLessons(app: App, game: string): Promise<void> {
  const { text } = app.messages;
  const lessons = await app.prepare(listLessons(undefined));
  const first = lessons.findIndex((each) => each.game === game);
  let selected = Math.max(0, first);
  for (;;) {
    const picked = await menu<ListedLesson>(app, {
      title: text('learn.lessons'),
      width: 70,
      selected,
      rows: (close) =>
        lessons.map((lesson) => ({
          label: lesson.messages.text('title'),
          value: text(`game-${lesson.game}`),
          note: lesson.messages.text('title.about'),
          act: () => close(lesson),
        })),
    });
    if (!picked) return;
    selected = lessons.indexOf(picked);
    await showLesson(app, picked);
  }
}
