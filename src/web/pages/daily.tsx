import './daily.css';
import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { range } from '../../engine/grid.ts';
import { GAME_IDS } from '../../games/catalogue.ts';
import { dailyBoast, dailyResult } from '../../i18n/daily-wording.ts';
import { loadMessages, type Messages } from '../../i18n/messages.ts';
import { dailyLink, type Diary, diaryOf, streakOf } from '../../play/daily.ts';
import { type Day, daysBefore, msUntilTomorrow, today } from '../../play/days.ts';
import { shelf } from '../device.ts';
import { Dialog } from '../ui/dialog.tsx';
import { MessagesContext, useLoaded, useMessages } from '../ui/hooks.ts';
import { IconButton } from '../ui/icons.tsx';
import { Failure } from '../ui/later.tsx';
import { Miniature } from '../ui/miniature.tsx';
import { Page } from '../ui/page.tsx';
import { ShareFields } from '../ui/share-fields.tsx';

interface ChallengeProps {
  game: string;
  day: Day;
  diary: Diary;
  messages: Messages;
}

function Challenge({ game, day, diary, messages }: ChallengeProps): VNode {
  const { text } = messages;
  const name = text(`game-${game}`);
  const result = diary[day];
  const streak = streakOf(diary, day);
  const week = range(7).map((index) => daysBefore(day, 6 - index) in diary);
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
        <MessagesContext.Provider value={messages}>
          <Dialog title={`${text('share')}: ${name}`} close={() => setSharing(false)}>
            <ShareFields
              shares={[
                {
                  topic: 'share-daily',
                  hash: dailyLink(game, day),
                  words: dailyBoast(messages, game, { day, result, streak }),
                },
              ]}
            />
          </Dialog>
        </MessagesContext.Provider>
      )}
    </li>
  );
}

/** The date, which moves on at midnight, or on waking if the device slept through that. */
function useToday(): Day {
  const [day, setDay] = useState(today());
  useEffect(() => {
    const update = (): void => setDay(today());
    const timer = setTimeout(update, msUntilTomorrow() + 1000);
    document.addEventListener('visibilitychange', update);
    return () => {
      clearTimeout(timer);
      document.removeEventListener('visibilitychange', update);
    };
  }, [day]);
  return day;
}

export default function Daily(): VNode {
  const shell = useMessages();
  const day = useToday();
  const { value, error } = useLoaded(async () => {
    const diaries = await Promise.all(GAME_IDS.map((game) => diaryOf(shelf, game)));
    return { diaries, messages: await loadMessages('daily', shell) };
  }, []);
  if (!value) return <Failure error={error} />;
  const { diaries, messages } = value;
  const date = new Date().toLocaleDateString(messages.language, { dateStyle: 'full' });
  return (
    <Page title={messages.text('daily')} wide>
      <p class="soft">
        <b>{date}</b> · {messages.text('daily-about')}
      </p>
      <ul class="challenges">
        {GAME_IDS.map((game, index) => (
          <Challenge key={game} game={game} day={day} diary={diaries[index]!} messages={messages} />
        ))}
      </ul>
    </Page>
  );
}
