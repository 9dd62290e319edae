import { range } from '../../engine/grid.ts';
import type { GameChoice } from '../../play/choice.ts';
import { choiceIn, endlessChoice } from '../../play/course/levels.ts';
import { courseSummary, levelWords, loadCourseProgress } from '../../play/course/progress.ts';
import type { App } from '../app.ts';
import type { LoadedGame } from '../game-ui.ts';
import { menu, type Row } from '../ui/menu.ts';
import { starsText } from '../ui/stars.ts';

/** Lists a game's levels, and resolves with the one that the player picks. */
export async function chooseLevel(
  app: App,
  { id, accent, messages }: LoadedGame,
): Promise<GameChoice | undefined> {
  const { text } = messages;
  const progress = await loadCourseProgress(app.store, id);
  const { course, levels, next } = progress;
  const rows = (close: (choice: GameChoice) => void): Row[] => [
    ...levels.map((level) => {
      const { title, results } = levelWords(messages, progress, level);
      const act = (): void => close(choiceIn(course, level.setup));
      return { label: title, value: starsText(level.stars), note: results, act };
    }),
    ...range(course.endless?.grades ?? 0).map((index) => ({
      label: text('endless'),
      value: text(`grade-${index + 1}`),
      act: async () => close(await endlessChoice(id, index + 1)),
    })),
  ];
  return menu(app, { title: courseSummary(messages, progress), accent, selected: next - 1, rows });
}
