import type { VNode } from 'preact';
import { lessonsOf } from '../../play/games/lesson-names.ts';
import type { Outcome } from '../../play/lessons/exercise.ts';
import type { LessonScreen } from '../../play/lessons/lesson-screen.ts';
import { useSpoken } from '../match/speech.ts';
import { useMessages } from '../ui/hooks.ts';
import { Icon } from '../ui/icons.tsx';
import { lazy } from '../ui/lazy.tsx';
import { CROSS, TICK } from './glyphs.ts';
import { Note } from './note.tsx';

const CodeTask = lazy(() => import('./code-task.tsx'));

function Result({ screen, outcome }: { screen: LessonScreen; outcome: Outcome }): VNode {
  const { text, format } = useMessages();
  const { isPassed, say, line, log } = outcome;
  const headline = text(isPassed ? 'exercise-passed' : 'exercise-failed');
  const reason = `${line ? `${text('go-to-line', { line })}: ` : ''}${format(say)}`;
  useSpoken(`${headline} ${reason}`, outcome);
  const all = lessonsOf();
  const next = all[all.findIndex(({ id }) => id === screen.name.id) + 1];
  return (
    <Note kind={isPassed ? 'reveal' : 'problem'}>
      <p class="lesson-verdict">
        <Icon glyph={isPassed ? TICK : CROSS} />
        <b>{headline}</b> {reason}
      </p>
      {log && <pre tabIndex={0}>{log}</pre>}
      {isPassed && (
        <div class="row">
          <a class="button primary" href={next ? `#/${next.game}/learn/${next.id}` : '#/learn'}>
            {text(next ? 'next-lesson' : 'all-lessons')}
          </a>
          <a class="button" href={`#/${screen.name.game}`}>
            {text('play')}: {text(`game-${screen.name.game}`)}
          </a>
        </div>
      )}
    </Note>
  );
}

interface ExercisePanelProps {
  screen: LessonScreen;
  hint: string | undefined;
}

export function ExercisePanel({ screen, hint }: ExercisePanelProps): VNode {
  const { text } = useMessages();
  const { exercise } = screen;
  const task = screen.step.exercise!;
  const outcome = exercise.outcome.value;
  return (
    <>
      {'run' in task && <CodeTask screen={screen} task={task} />}
      <div class="lesson-check">
        {exercise.isRunning ? (
          <button class="button" onClick={() => exercise.reset()}>
            {text('stop-games')}
          </button>
        ) : (
          <button
            class={outcome?.isPassed ? 'button' : 'button primary'}
            aria-disabled={screen.playhead.isGrowing.value}
            onClick={() => void screen.check()}
          >
            {text('exercise-check')}
          </button>
        )}
        {hint && (
          <details>
            <summary>{text('hint')}</summary>
            {hint}
          </details>
        )}
      </div>
      {exercise.isRunning && <p role="status">{text('exercise-running')}</p>}
      {outcome && <Result screen={screen} outcome={outcome} />}
    </>
  );
}
