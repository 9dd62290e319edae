import type { Replay } from '../../engine/replay.ts';
import { loadMessages } from '../../i18n/messages.ts';
import { opponentName, sheetTitle } from '../../i18n/option-wording.ts';
import { bestValue } from '../../i18n/wording.ts';
import { courseSummary } from '../../play/course/progress.ts';
import { allRecords, progressOf, replayOfBest } from '../../play/progress.ts';
import type { RecordSheet } from '../../play/records.ts';
import type { App } from '../app.ts';
import { menu, type Row } from '../ui/menu.ts';

const BARS = '▁▂▃▄▅▆▇█';
const GAMES_CHARTED = 40;

function chartOf(sheet: RecordSheet): string {
  const heights = progressOf(sheet, GAMES_CHARTED)?.heights ?? [];
  return heights.map((height) => BARS[Math.round(height * (BARS.length - 1))]).join('');
}

/** Lists every record. Resolves with the replay of the best result that the player picks. */
export async function showRecords(app: App): Promise<Replay | undefined> {
  const games = await Promise.all(
    (await allRecords(app.store)).map(async (records) => ({
      ...records,
      messages: await loadMessages(records.game),
    })),
  );
  const rows = (close: (replay: Replay) => void): Row[] =>
    games.flatMap(({ game, sheets, course, messages }) => {
      const { text } = messages;
      const name = text(`game-${game}`);
      const stars = course?.won
        ? [
            {
              label: `${name}: ${text('page-course')}`,
              value: `★ ${course.stars} / ${course.mostStars}`,
              note: courseSummary(messages, course),
            },
          ]
        : [];
      if (sheets.length + stars.length === 0) return [{ label: name, value: text('no-records') }];
      const records = sheets.flatMap((sheet): Row[] => {
        const label = `${name}: ${sheetTitle(messages, sheet.heading)}`;
        const about = `${text('played', { count: sheet.played })} ${chartOf(sheet)}`;
        const bests = sheet.bests.map((best): Row => {
          const value = bestValue(messages, best);
          const note = `${best.date.slice(0, 10)}, ${about}`;
          const act = async (): Promise<void> => {
            const replay = await replayOfBest(app.store, game, best);
            if (replay) close(replay);
            else app.notify(text('best-is-gone'));
          };
          return { label, value, note, act };
        });
        const tallies = sheet.tallies.map((tally): Row => {
          const against = text('against', { name: opponentName(messages, tally.bot) });
          return { label: `${label}, ${against}`, value: text('tally', tally), note: about };
        });
        return [...bests, ...tallies];
      });
      return [...stars, ...records];
    });
  return menu(app, { title: app.messages.text('records'), width: 70, rows });
}
