import type { Measure } from '../../engine/definition.ts';
import { GAME_IDS } from '../../games/catalogue.ts';
import { dailyResult, parLine } from '../../i18n/daily-wording.ts';
import { dailyPar } from '../../play/daily-par.ts';
import { loadDailyResults, streakOf } from '../../play/daily.ts';
import { type Day, daysBefore, today } from '../../play/days.ts';
import type { App } from '../app.ts';
import { menu, type Row } from '../ui/menu.ts';

interface Challenge {
  readonly game: string;
  readonly day: Day;
}

/** Lists a day's challenges. Resolves with the one that the player picks, if any. */
export async function chooseDaily(app: App): Promise<Challenge | undefined> {
  const { messages } = app;
  const { text } = messages;
  const allResults = await Promise.all(GAME_IDS.map((game) => loadDailyResults(app.store, game)));
  const pars = new Map<string, Measure | undefined>();
  let daysBack = 0;
  let isOpen = true;
  let isWorking = false;

  // One at a time, and only while the list is shown, since a game that is begun needs the bots' worker.
  const findPars = async (): Promise<void> => {
    const day = daysBefore(today(), daysBack);
    const game = GAME_IDS.find((each) => !pars.has(`${each} ${day}`));
    if (!isOpen || isWorking || !game) return;
    isWorking = true;
    pars.set(`${game} ${day}`, await dailyPar(app, game, day));
    isWorking = false;
    app.redraw();
  };

  const rows = (close: (challenge: Challenge) => void): Row[] => {
    void findPars();
    const day = daysBefore(today(), daysBack);
    const games = GAME_IDS.map((game, index): Row => {
      const result = allResults[index]![day];
      const par = pars.get(`${game} ${day}`);
      const streak = streakOf(allResults[index]!, today());
      return {
        label: [text(`game-${game}`), streak > 0 && text('daily-streak', { streak })]
          .filter(Boolean)
          .join(', '),
        value: result ? dailyResult(messages, result) : text('daily-open'),
        note: [text('daily-about'), par && parLine(messages, par, result)]
          .filter(Boolean)
          .join(' '),
        act: () => close({ game, day }),
      };
    });
    const change = (by: number): number => (daysBack = Math.max(0, daysBack - by));
    return [...games, { label: text('daily-day'), value: day, note: text('daily-past'), change }];
  };
  const chosen = await menu(app, {
    get title() {
      return `${text('daily')} ${daysBefore(today(), daysBack)}`;
    },
    width: 70,
    rows,
  });
  isOpen = false;
  return chosen;
}
