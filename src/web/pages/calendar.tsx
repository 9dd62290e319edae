import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { range } from '../../engine/grid.ts';
import { GAME_IDS } from '../../games/catalogue.ts';
import type { DailyResults } from '../../play/daily.ts';
import { type Day, daysBefore } from '../../play/days.ts';
import { useMessages } from '../ui/hooks.ts';
import { IconButton } from '../ui/icons.tsx';

interface CalendarProps {
  chosen: Day;
  today: Day;
  /** In the order of `GAME_IDS`. */
  results: readonly DailyResults[];
  choose: (day: Day) => void;
}

const firstOfMonth = (day: Day): Day => `${day.slice(0, 8)}01`;

/** A month, in which each day has a dot for every challenge that has been played. */
export function Calendar({ chosen, today, results, choose }: CalendarProps): VNode {
  const { text, language } = useMessages();
  const [first, setFirst] = useState(firstOfMonth(chosen));
  const next = firstOfMonth(daysBefore(first, -31));
  const days = range(31)
    .map((index) => daysBefore(first, -index))
    .filter((day) => day < next);
  const sinceMonday = (new Date(first).getUTCDay() + 6) % 7;
  const named = (day: Day, options: Intl.DateTimeFormatOptions): string =>
    new Date(day).toLocaleDateString(language, { ...options, timeZone: 'UTC' });
  return (
    <section class="calendar panel">
      <header>
        <IconButton
          glyph="back"
          label={text('month-before')}
          onClick={() => setFirst(firstOfMonth(daysBefore(first, 1)))}
        />
        <h2>{named(first, { month: 'long', year: 'numeric' })}</h2>
        <IconButton
          glyph="M9 5l7 7-7 7"
          label={text('month-after')}
          disabled={next > today}
          onClick={() => setFirst(next)}
        />
      </header>
      <div>
        {range(7).map((index) => (
          <small key={index} class="soft" aria-hidden="true">
            {named(daysBefore(first, sinceMonday - index), { weekday: 'narrow' })}
          </small>
        ))}
        {days.map((day, index) => {
          const played = GAME_IDS.filter((_, game) => day in results[game]!);
          return (
            <button
              key={day}
              style={index === 0 ? { gridColumn: sinceMonday + 1 } : undefined}
              disabled={day > today}
              aria-pressed={day === chosen}
              aria-current={day === today ? 'date' : undefined}
              aria-label={text('calendar-day', {
                day: named(day, { dateStyle: 'long' }),
                count: played.length,
              })}
              onClick={() => choose(day)}
            >
              {index + 1}
              <span>
                {played.map((game) => (
                  <i key={game} data-game={game} />
                ))}
              </span>
            </button>
          );
        })}
      </div>
    </section>
  );
}
