import { Problem } from '../../engine/message.ts';
import { checkGameId } from '../../games/catalogue.ts';
import { loadMessages, type Messages } from '../../i18n/messages.ts';
import { type LessonName, lessonsOf } from '../games/lesson-names.ts';

export interface ListedLesson extends LessonName {
  /** Its own texts, among which are `title` and `title.about`. */
  readonly messages: Messages;
}

/** Throws a Problem at an unknown game. */
export function listLessons(game?: string): Promise<ListedLesson[]> {
  if (game !== undefined) checkGameId(game);
  return Promise.all(
    lessonsOf(game).map(async (name) => ({ ...name, messages: await loadMessages(name.id) })),
  );
}

/** A lesson's name and all the texts that it may use. Throws a Problem if there is no such lesson. */
export async function findLesson(game: string, id: string): Promise<ListedLesson> {
  checkGameId(game);
  if (!lessonsOf(game).some((name) => name.id === id)) {
    const lessons = lessonsOf().map((name) => `${name.game} ${name.id}`);
    throw new Problem('unknown-lesson', { lesson: id.slice(0, 40), lessons: lessons.join(', ') });
  }
  return { game, id, messages: await loadMessages(id, 'learn', game, 'workshop') };
}
