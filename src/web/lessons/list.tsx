import type { VNode } from 'preact';
import { GAME_IDS } from '../../games/catalogue.ts';
import { type ListedLesson, listLessons } from '../../play/lessons/catalogue.ts';
import { readProgress } from '../../play/lessons/progress.ts';
import { store } from '../device.ts';
import { thumbnailOf } from '../games/lesson-pictures.ts';
import { Dialogs } from '../ui/dialog-stack.tsx';
import { useMessages } from '../ui/hooks.ts';
import { Icon } from '../ui/icons.tsx';
import { Miniature } from '../ui/miniature.tsx';
import { Page } from '../ui/page.tsx';
import { TICK } from './glyphs.ts';
import './list.css';

type Card = ListedLesson & { isDone: boolean };

function LessonCard({ card }: { card: Card }): VNode {
  const { game, id, messages, isDone } = card;
  const { text } = useMessages();
  const Thumbnail = thumbnailOf(card);
  return (
    <li class="lesson-card panel" data-game={game}>
      <svg class="miniature" viewBox="0 0 160 100" aria-hidden="true">
        <Thumbnail />
      </svg>
      <p class="lesson-card-game">
        {text(`game-${game}`)}
        {isDone && (
          <span>
            <Icon glyph={TICK} />
            {text('lesson-done')}
          </span>
        )}
      </p>
      <h3>
        <a href={`#/${game}/learn/${id}`}>{messages.text('title')}</a>
      </h3>
      <p class="soft">{messages.text('title.about')}</p>
    </li>
  );
}

function LessonList({ cards, game }: { cards: Card[]; game: string | undefined }): VNode {
  const { text } = useMessages();
  const done = cards.filter(({ isDone }) => isDone).length;
  const action = game && (
    <a class="button" href="#/learn">
      {text('all-lessons')}
    </a>
  );
  return (
    <Page title={text(game ? `game-${game}` : 'learn')} back={game} action={action} wide>
      <section class="stack">
        <h2>{text('lessons')}</h2>
        <p class="soft">{text('lessons.about', { done, count: cards.length })}</p>
        <ul class="lesson-cards">
          {cards.map((card) => (
            <LessonCard key={card.id} card={card} />
          ))}
        </ul>
      </section>
      <section class="stack">
        <h2>{text('page-workshop')}</h2>
        <p class="soft">{text('workshops')}</p>
        <ul class="workshop-links">
          {(game ? [game] : GAME_IDS).map((each) => (
            <li key={each} data-game={each}>
              <a class="panel" href={`#/${each}/workshop`}>
                <Miniature game={each} />
                {text(`game-${each}`)}
              </a>
            </li>
          ))}
        </ul>
      </section>
      {!game && <Dialogs />}
    </Page>
  );
}

/** The lessons of one game, or of all. */
export async function openList(game: string | undefined): Promise<VNode> {
  const cards = await Promise.all(
    (await listLessons(game)).map(async (lesson) => ({
      ...lesson,
      isDone: (await readProgress(store, lesson.id)).isDone,
    })),
  );
  return <LessonList cards={cards} game={game} />;
}
