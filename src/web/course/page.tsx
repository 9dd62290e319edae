import type { ComponentChildren, VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { loadContest } from '../../arena/contest.ts';
import { range } from '../../engine/grid.ts';
import { Match } from '../../engine/match.ts';
import { type CourseProgress, levelWords, loadCourseProgress } from '../../play/course/progress.ts';
import { store } from '../device.ts';
import type { LoadedGame, PageProps } from '../game-ui.ts';
import { loadSketch } from '../sketches.ts';
import { useLoaded } from '../ui/hooks.ts';
import { Failure } from '../ui/lazy.tsx';
import { Page } from '../ui/page.tsx';
import { Stars } from '../ui/stars.tsx';
import { CourseMeter } from './meter.tsx';
import './course.css';

interface LoadedCourse {
  readonly progress: CourseProgress;
  readonly pictures: readonly ComponentChildren[];
}

async function load({ id, definition }: LoadedGame): Promise<LoadedCourse> {
  const [progress, { room }, Sketch] = await Promise.all([
    loadCourseProgress(store, id),
    loadContest({ game: id, seed: '' }),
    loadSketch(id),
  ]);
  const pictures = progress.levels.map(({ setup }) => {
    const match = new Match(definition.rules, setup, '');
    const sketch = room?.sketch(match.view('spectator'), match.setup, false);
    return Sketch && sketch && <Sketch sketch={sketch} />;
  });
  return { progress, pictures };
}

/** Moves the focus to the level that lies in the direction of an arrow key. */
function moveFocus(event: KeyboardEvent): void {
  const links = [...(event.currentTarget as HTMLElement).querySelectorAll('a')];
  const columns = links.filter(({ offsetTop }) => offsetTop === links[0]!.offsetTop).length;
  const step = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -columns, ArrowDown: columns }[event.key];
  if (!step) return;
  event.preventDefault();
  links[links.indexOf(event.target as HTMLAnchorElement) + step]?.focus();
}

function Levels({ game, progress, pictures }: { game: LoadedGame } & LoadedCourse): VNode {
  const list = useRef<HTMLOListElement>(null);
  useLayoutEffect(() => {
    const next = list.current!.querySelector<HTMLElement>('[aria-current]')!;
    // A level that is in sight must not scroll the title and Back away.
    next.focus({ preventScroll: next.getBoundingClientRect().bottom <= innerHeight });
  }, []);
  return (
    <ol ref={list} class="levels" onKeyDown={moveFocus}>
      {progress.levels.map((each, index) => {
        const { level, stars } = each;
        const { title, results } = levelWords(game.messages, progress, each);
        return (
          <li key={level}>
            <a
              class="panel"
              href={`#/${game.id}/level/${level}`}
              title={`${title} · ${results}`}
              aria-label={[title, game.messages.text('stars', { count: stars }), results].join(
                ', ',
              )}
              aria-current={level === progress.next || undefined}
            >
              <span class="level-picture">{pictures[index]}</span>
              <b>{level}</b>
              <Stars count={stars} />
            </a>
          </li>
        );
      })}
    </ol>
  );
}

/** Generated puzzles, and the game's own pages that have a message `course-<page>`. */
function Extras({
  game: { id, ui, messages },
  progress,
}: {
  game: LoadedGame;
  progress: CourseProgress;
}): VNode {
  const grades = range(progress.course.endless?.grades ?? 0).map((index) => index + 1);
  const pages = Object.keys(ui.pages ?? {}).filter((page) => messages.find(`course-${page}`));
  return (
    <div class="course-extras">
      {grades.length > 0 && (
        <nav class="row" aria-label={messages.text('endless')}>
          <b>{messages.text('endless')}</b>
          {grades.map((grade) => (
            <a key={grade} class="button" href={`#/${id}/endless/${grade}`}>
              {messages.text(`grade-${grade}`)}
            </a>
          ))}
        </nav>
      )}
      {pages.map((page) => (
        <a key={page} class="button" href={`#/${id}/${page}`}>
          {messages.text(`course-${page}`)}
        </a>
      ))}
    </div>
  );
}

export default function CoursePage({ game }: PageProps): VNode {
  const { text } = game.messages;
  const { value, error } = useLoaded(() => load(game), []);
  if (!value) return <Failure error={error} />;
  return (
    <Page title={`${text(`game-${game.id}`)} · ${text('page-course')}`} wide>
      <div class="course-head">
        <p class="soft">
          {text('course-about')} {text('course-stars')}
        </p>
        <CourseMeter messages={game.messages} progress={value.progress} />
      </div>
      <Extras game={game} progress={value.progress} />
      <Levels game={game} {...value} />
    </Page>
  );
}
