// The lessons are found by their folders, so a new one needs no line here.
import { GAME_IDS } from '../../games/catalogue.ts';

export interface LessonName {
  readonly game: string;
  readonly id: string;
}

/** These come before their game's other lessons, which go by the alphabet. */
const FIRST = ['queue'];

const FOUND = Object.keys(import.meta.glob('./*/lessons/*/index.ts')).map((path): LessonName => {
  const [, game = '', , id = ''] = path.split('/');
  return { game, id };
});

/** A game's lessons, or else all of them, in the launcher's order. */
export function lessonsOf(game?: string): LessonName[] {
  return (game ? [game] : GAME_IDS).flatMap((each) =>
    FOUND.filter((name) => name.game === each).sort(
      (one, other) => FIRST.indexOf(other.id) - FIRST.indexOf(one.id),
    ),
  );
}
