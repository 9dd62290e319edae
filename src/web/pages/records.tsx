import type { VNode } from 'preact';
import { loadMessages, type Messages } from '../../i18n/messages.ts';
import { opponentName, sheetTitle } from '../../i18n/option-wording.ts';
import { bestValue } from '../../i18n/wording.ts';
import { allRecords, replayOfBest } from '../../play/progress.ts';
import type { Best, RecordSheet } from '../../play/records.ts';
import { CourseMeter } from '../course/meter.tsx';
import { store } from '../device.ts';
import { navigate } from '../route.ts';
import { useLoaded, useMessages } from '../ui/hooks.ts';
import { IconButton } from '../ui/icons.tsx';
import { Failure } from '../ui/lazy.tsx';
import { Miniature } from '../ui/miniature.tsx';
import { notify } from '../ui/notices.tsx';
import { Page } from '../ui/page.tsx';
import { Progress } from './progress.tsx';
import './records.css';

interface SheetProps {
  game: string;
  sheet: RecordSheet;
  messages: Messages;
}

function SheetRow({ game, sheet, messages }: SheetProps): VNode {
  const { text, language } = messages;
  const day = (date: string): string =>
    new Date(date).toLocaleDateString(language, { dateStyle: 'medium' });
  const watch = async (best: Best): Promise<void> => {
    const replay = await replayOfBest(store, game, best);
    if (replay) navigate(`${game}/watch`, { replay, back: 'records' });
    else notify(text('best-is-gone'));
  };
  return (
    <li>
      <h3>
        {sheetTitle(messages, sheet.heading)}{' '}
        <small class="soft">{text('played', { count: sheet.played })}</small>
      </h3>
      {sheet.bests.map((best) => (
        <p key={best.name}>
          <b>{bestValue(messages, best)}</b> <span class="soft">{day(best.date)}</span>
          <IconButton
            glyph="play"
            label={text('watch-best', { result: bestValue(messages, best) })}
            onClick={() => void watch(best)}
          />
        </p>
      ))}
      {sheet.tallies.map((tally) => (
        <p key={tally.bot}>
          <b>{text('tally', tally)}</b>{' '}
          <span class="soft">{text('against', { name: opponentName(messages, tally.bot) })}</span>
        </p>
      ))}
      <Progress sheet={sheet} messages={messages} />
    </li>
  );
}

export default function Records(): VNode {
  const { text } = useMessages();

  const { value: games, error } = useLoaded(
    async () =>
      Promise.all(
        (await allRecords(store)).map(async (records) => ({
          ...records,
          messages: await loadMessages(records.game),
        })),
      ),
    [],
  );
  if (!games) return <Failure error={error} />;
  return (
    <Page title={text('records')}>
      <p class="soft">{text('records-about')}</p>
      <div class="stack">
        {games.map(({ game, sheets, course, messages }) => (
          <section key={game} class="records panel" data-game={game}>
            <Miniature game={game} />
            <div>
              <h2>
                <a href={`#/${game}`}>{text(`game-${game}`)}</a>
              </h2>
              {course && course.won > 0 && (
                <a class="records-course" href={`#/${game}/course`}>
                  <CourseMeter messages={messages} progress={course} />
                </a>
              )}
              {sheets.length === 0 && !course?.won && <p class="soft">{text('no-records')}</p>}
              <ul>
                {sheets.map((sheet, index) => (
                  <SheetRow key={index} game={game} sheet={sheet} messages={messages} />
                ))}
              </ul>
            </div>
          </section>
        ))}
      </div>
    </Page>
  );
}
