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
import { linkWith } from '../route.ts';
import { useLoaded, useMessages } from '../ui/hooks.ts';
import { IconButton } from '../ui/icons.tsx';
import { Failure } from '../ui/later.tsx';
import { Miniature } from '../ui/miniature.tsx';
import { notify } from '../ui/notices.tsx';
import { Page } from '../ui/page.tsx';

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

  const copy = async (boast: string): Promise<void> => {
    const line = `${boast} ${linkWith(dailyLink(game, day))}`;
    try {
      await navigator.clipboard.writeText(line);
      notify(text('result-copied'));
    } catch {
      notify(line, { stays: true });
    }
  };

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
            onClick={() => void copy(dailyBoast(messages, game, { day, result, streak }))}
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
