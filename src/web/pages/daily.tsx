import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { Measure } from '../../engine/definition.ts';
import { GAME_IDS } from '../../games/catalogue.ts';
import { dailyResult, dailyShareText, parLine } from '../../i18n/daily-wording.ts';
import { dailyPar } from '../../play/daily-par.ts';
import {
  dailyLink,
  type DailyResults,
  loadDailyResults,
  reportOf,
  streakOf,
  weekOf,
} from '../../play/daily.ts';
import { type Day, isDay, msUntilTomorrow, today } from '../../play/days.ts';
import { device, store } from '../device.ts';
import { replaceUrl, route } from '../route.ts';
import { Dialog } from '../ui/dialog.tsx';
import { useLoaded, useMessages, useVisibility } from '../ui/hooks.ts';
import { IconButton } from '../ui/icons.tsx';
import { Failure } from '../ui/lazy.tsx';
import { Miniature } from '../ui/miniature.tsx';
import { Page } from '../ui/page.tsx';
import { ShareFields } from '../ui/share-fields.tsx';
import { Calendar } from './calendar.tsx';
import './daily.css';

interface ChallengeProps {
  game: string;
  day: Day;
  /** Today, up to which the streak is counted. */
  now: Day;
  par: Measure | undefined;
  dailyResults: DailyResults;
}

function Challenge({ game, day, now, par, dailyResults }: ChallengeProps): VNode {
  const messages = useMessages();
  const { text } = messages;
  const name = text(`game-${game}`);
  const result = dailyResults[day];
  const streak = streakOf(dailyResults, now);
  const week = weekOf(dailyResults, now);
  const verb = text(result ? 'daily-again' : 'play');

  const [isSharing, setSharing] = useState(false);

  return (
    <li class="challenge panel" data-game={game}>
      <Miniature game={game} />
      <div>
        <h2>{name}</h2>
        {result ? <b>{dailyResult(messages, result)}</b> : <p class="soft">{text('daily-open')}</p>}
        <p class="challenge-par">{par && parLine(messages, par, result)}</p>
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
          href={day === now ? `#/${game}/daily` : dailyLink(game, day)}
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
                words: dailyShareText(messages, game, { ...reportOf(dailyResults, day), par }),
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

/** The games' pars as they are found: one at a time, and only while this page shows that day. */
function usePars(day: Day): readonly (Measure | undefined)[] {
  const [found, setFound] = useState({ day, pars: [] as (Measure | undefined)[] });
  const pars = found.day === day ? found.pars : [];
  useEffect(() => {
    const game = GAME_IDS[pars.length];
    let isWanted = game !== undefined;
    if (game)
      void dailyPar(device, game, day).then(
        (par) => isWanted && setFound({ day, pars: [...pars, par] }),
      );
    return () => void (isWanted = false);
  }, [day, pars.length]);
  return pars;
}

export default function Daily(): VNode {
  const { text, language } = useMessages();
  const now = useToday();
  const [chosen, setChosen] = useState<Day | undefined>(route.value.page);
  const day = chosen && isDay(chosen) && chosen < now ? chosen : now;
  const pars = usePars(day);
  const { value: results, error } = useLoaded(
    () => Promise.all(GAME_IDS.map((game) => loadDailyResults(store, game))),
    [],
  );
  if (!results) return <Failure error={error} />;
  const choose = (picked: Day): void => {
    setChosen(picked === now ? undefined : picked);
    replaceUrl(picked === now ? 'daily' : `daily/${picked}`);
  };
  const date = new Date(day).toLocaleDateString(language, { dateStyle: 'full', timeZone: 'UTC' });
  return (
    <Page title={text('daily')} wide>
      <p class="soft">
        <b>{date}</b> · {text(day === now ? 'daily-about' : 'daily-past')}
      </p>
      <div class="daily">
        <ul class="challenges">
          {GAME_IDS.map((game, index) => (
            <Challenge
              key={game}
              game={game}
              day={day}
              now={now}
              par={pars[index]}
              dailyResults={results[index]!}
            />
          ))}
        </ul>
        <Calendar chosen={day} today={now} results={results} choose={choose} />
      </div>
    </Page>
  );
}
