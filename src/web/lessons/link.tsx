import type { VNode } from 'preact';
import { lessonsOf } from '../../play/games/lesson-names.ts';
import { useMessages } from '../ui/hooks.ts';

/** Leads to a game's lesson, or to the list of them if it has several. */
export function LessonLink({ game, class: style }: { game: string; class: string }): VNode | null {
  const { text } = useMessages();
  const [first, second] = lessonsOf(game);
  if (!first) return null;
  return (
    <a class={style} href={`#/${game}/learn${second ? '' : `/${first.id}`}`}>
      {text('learn-game')}
    </a>
  );
}
