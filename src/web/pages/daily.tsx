import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { range } from '../../engine/grid.ts';
import { GAME_IDS } from '../../games/catalogue.ts';
import { dailyResult, dailyShareText } from '../../i18n/daily-wording.ts';
import { dailyLink, type DailyResults, loadDailyResults, streakOf } from '../../play/daily.ts';
import { type Day, daysBefore, msUntilTomorrow, today } from '../../play/days.ts';
import { store } from '../device.ts';
import { Dialog } from '../ui/dialog.tsx';
import { useLoaded, useMessages, useVisibility } from '../ui/hooks.ts';
import { IconButton } from '../ui/icons.tsx';
import { Failure } from '../ui/lazy.tsx';
import { Miniature } from '../ui/miniature.tsx';
import { Page } from '../ui/page.tsx';
import { ShareFields } from '../ui/share-fields.tsx';
import './daily.css';

interface ChallengeProps {
  game: string;
  day: Day;
  dailyResults: DailyResults;
}

function Challenge({ game, day, dailyResults }: ChallengeProps): VNode {
  const messages = useMessages();
  const { text } = messages;
  const name = text(`game-${game}`);
  const result = dailyResults[day];
  const streak = streakOf(dailyResults, day);
  const week = range(7).map((index) => daysBefore(day, 6 - index) in dailyResults);
  const verb = text(result ? 'daily-again' : 'play');

  const [isSharing, setSharing] = useState(false);

  return (
    <li class="challenge panel" data-game={game}>
      <Miniature game={game} />
      <div>
        <h2>{name}</h2>
        {result ? <b>{dailyResult(messages, result)}</b> : <p class="soft">{text('daily-open')}</p>}
        <p class="streak">
          <span role="img" aria-label={text('daily-week', { count: week.filter(Boolean).length })}>
            {week.map((isPlayed, index) => (
              <i key={index} data-played={isPlayed || undefined} />
            ))}
          </span>
          {streak > 0 && text('daily-streak', { streak })}
        </p>
      </div>
      <div class="row">
        {result && (
          <IconButton
            glyph="share"
            label={`${text('share')}: ${name}`}
            onClick={() => setSharing(true)}
          />
        )}
        <a
          class={result ? 'button' : 'button primary'}
          href={`#/${game}/daily`}
          aria-label={`${verb}: ${name}`}
        >
          {verb}
        </a>
      </div>
      {result && isSharing && (
        <Dialog title={`${text('share')}: ${name}`} close={() => setSharing(false)}>
          <ShareFields
            shares={[
              {
                topic: 'share-daily',
                hash: dailyLink(game, day),
                words: dailyShareText(messages, game, { day, result, streak }),
              },
            ]}
          />
        </Dialog>
      )}
    </li>
  );
}

/** Today's date. It updates at midnight, or on waking if the device was asleep then. */
function useToday(): Day {
  const [day, setDay] = useState(today());
  const update = (): void => setDay(today());
  useVisibility(update);
  useEffect(() => {
    const timer = setTimeout(update, msUntilTomorrow() + 1000);
    return () => clearTimeout(timer);
  }, [day]);
  return day;
}

export default function Daily(): VNode {
  const messages = useMessages();
  const day = useToday();
  const { value: allDailyResults, error } = useLoaded(
    () => Promise.all(GAME_IDS.map((game) => loadDailyResults(store, game))),
    [],
  );
  if (!allDailyResults) return <Failure error={error} />;
  const date = new Date().toLocaleDateString(messages.language, { dateStyle: 'full' });
  return (
    <Page title={messages.text('daily')} wide>
      <p class="soft">
        <b>{date}</b> · {messages.text('daily-about')}
      </p>
      <ul class="challenges">
        {GAME_IDS.map((game, index) => (
          <Challenge key={game} game={game} day={day} dailyResults={allDailyResults[index]!} />
        ))}
      </ul>
    </Page>
  );
}
