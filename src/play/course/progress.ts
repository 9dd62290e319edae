// Stars are not stored. They follow from the records, so they are in every backup and profile.
import type { Course } from '../../engine/course.ts';
import { coursePlaceOf, type Definition } from '../../engine/definition.ts';
import { MOST_STARS, starsFor } from '../../engine/level.ts';
import { Match } from '../../engine/match.ts';
import { loadGame } from '../../games/catalogue.ts';
import { loadCourse } from '../../games/load-course.ts';
import type { Messages } from '../../i18n/messages.ts';
import { bestValue, recordTitle } from '../../i18n/wording.ts';
import { sheetsWithEditions } from '../record-keeping.ts';
import type { Best, RecordSheet } from '../records.ts';
import type { Store } from '../store.ts';

export interface LevelProgress {
  readonly level: number;
  readonly par: number;
  readonly setup: object;
  /** 0 until the level has been won. */
  readonly stars: number;
  /** The result that earned them. */
  readonly best: Best | undefined;
}

export interface CourseProgress {
  readonly definition: Definition;
  readonly course: Course;
  /** The name of the figure that par is set in. */
  readonly measure: string;
  readonly levels: readonly LevelProgress[];
  readonly won: number;
  readonly stars: number;
  readonly mostStars: number;
  /** The level to play next: the first not won, or else the first that lacks a star. */
  readonly next: number;
}

function isSheetOf(definition: Definition, setup: object, sheet: RecordSheet): boolean {
  const { records } = definition;
  const name = records.name?.(setup);
  if (name === undefined) return sheet.heading.level === coursePlaceOf(definition, setup)!.level;
  return (
    sheet.heading.name === name && (!sheet.edition || sheet.edition === records.edition?.(setup))
  );
}

/** Throws a Problem if the game has no course. */
export async function loadCourseProgress(store: Store, game: string): Promise<CourseProgress> {
  const [definition, course] = await Promise.all([loadGame(game), loadCourse(game)]);
  const sheets = await sheetsWithEditions(store, definition);
  const first = new Match(definition.rules, course.levels[0], '');
  const snapshot = { setup: first.setup, view: first.view(0), elapsedMs: 0, shownMs: 0 };
  const measure = definition.course!.measure(snapshot).name;

  const levels = course.levels.map((setup, index): LevelProgress => {
    const { par } = coursePlaceOf(definition, setup)!;
    const wins = sheets
      .filter((sheet) => isSheetOf(definition, setup, sheet))
      .flatMap(({ bests, heading }) =>
        bests
          .filter(({ name }) => name === measure)
          .map((best) => ({ best, stars: starsFor(best.value, par, heading.helped === true) })),
      )
      .sort((one, other) => other.stars - one.stars || one.best.value - other.best.value);
    return { level: index + 1, par, setup, stars: 0, best: undefined, ...wins[0] };
  });
  const next =
    levels.find(({ stars }) => stars === 0) ?? levels.find(({ stars }) => stars < MOST_STARS);
  return {
    definition,
    course,
    measure,
    levels,
    won: levels.filter(({ stars }) => stars > 0).length,
    stars: levels.reduce((sum, { stars }) => sum + stars, 0),
    mostStars: MOST_STARS * levels.length,
    next: next?.level ?? 1,
  };
}

export function courseSummary({ text }: Messages, progress: CourseProgress): string {
  const { won, levels, stars, mostStars } = progress;
  return text('course-summary', { won, levels: levels.length, stars, most: mostStars });
}

/** A level's name, and a line with its par and the player's best. */
export function levelWords(
  messages: Messages,
  { definition, measure }: CourseProgress,
  { level, par, setup, best }: LevelProgress,
): { title: string; results: string } {
  const { text } = messages;
  const results = [
    text('par-is', { par: bestValue(messages, { name: measure, value: par }) }),
    best && text('best', { result: bestValue(messages, best) }),
  ];
  return {
    title: recordTitle(messages, definition.records.name?.(setup)) ?? text('level-of', { level }),
    results: results.filter(Boolean).join(' · '),
  };
}
