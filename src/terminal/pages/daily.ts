import { GAME_IDS } from '../../games/catalogue.ts';
import { dailyResult, dailyShareText } from '../../i18n/daily-wording.ts';
import { loadDailyResults, streakOf } from '../../play/daily.ts';
import { today } from '../../play/days.ts';
import type { App } from '../app.ts';
import { menu, type Row } from '../ui/menu.ts';

/** Lists today's challenges. Resolves with the game that the player picks, if any. */
export async function chooseDaily(app: App): Promise<string | undefined> {
  const { messages } = app;
  const { text } = messages;
  const allDailyResults = await Promise.all(
    GAME_IDS.map((game) => loadDailyResults(app.store, game)),
  );
  const rows = (close: (game: string) => void): Row[] =>
    GAME_IDS.map((game, index) => {
      const day = today();
      const result = allDailyResults[index]![day];
      const streak = streakOf(allDailyResults[index]!, day);
      const status = result ? dailyResult(messages, result) : text('daily-open');
      return {
        label: [text(`game-${game}`), streak > 0 && text('daily-streak', { streak })]
          .filter(Boolean)
          .join(', '),
        value: status,
        note: result
          ? dailyShareText(messages, game, { day, result, streak })
          : text('daily-about'),
        act: () => close(game),
      };
    });
  return menu(app, {
    get title() {
      return `${text('daily')} ${today()}`;
    },
    width: 70,
    rows,
  });
}
