import type { EditorView } from '@codemirror/view';
import type { VNode } from 'preact';
import { useRef } from 'preact/hooks';
import type { LessonScreen } from '../../play/lessons/lesson-screen.ts';
import type { CodeExercise } from '../../play/lessons/lesson.ts';
import { linkToBot } from '../../play/workshop/bots.ts';
import { navigate } from '../route.ts';
import { useMessages } from '../ui/hooks.ts';
import { Editor } from '../workshop/editor.tsx';

const LANGUAGES = [
  ['python', 'Python'],
  ['javascript', 'JavaScript'],
] as const;

interface CodeTaskProps {
  screen: LessonScreen;
  task: CodeExercise<unknown, unknown>;
}

/** The editor of an exercise. */
export default function CodeTask({ screen, task }: CodeTaskProps): VNode {
  const { text } = useMessages();
  const { exercise, name } = screen;
  const { language } = exercise.progress.value;
  const code = exercise.codeFor(task);
  const view = useRef<EditorView>(null);
  // As a change in the editor, this can be undone.
  const restore = (): void =>
    view.current!.dispatch({
      changes: { from: 0, to: view.current!.state.doc.length, insert: task.starters[language] },
    });
  const openWorkshop = async (): Promise<void> =>
    navigate((await linkToBot(name.game, { name: name.id, language, code })).slice('#/'.length));
  const onKeyDown = ({ key, ctrlKey, metaKey }: KeyboardEvent): void => {
    if (key === 'Enter' && (ctrlKey || metaKey)) void screen.check();
  };
  return (
    <div class="lesson-code" onKeyDown={onKeyDown}>
      <div class="row">
        {LANGUAGES.map(([each, label]) => (
          <button
            key={each}
            class="button quiet"
            aria-pressed={each === language}
            onClick={() => exercise.chooseLanguage(each)}
          >
            {label}
          </button>
        ))}
        <button class="button quiet" disabled={code === task.starters[language]} onClick={restore}>
          {text('code-restore')}
        </button>
        {task.isBot && (
          <button class="button quiet" onClick={() => void openWorkshop()}>
            {text('code-to-workshop')}
          </button>
        )}
      </div>
      <Editor
        source={{ language, code }}
        reloadKey={language}
        onEdit={(edited) => exercise.edit(edited)}
        view={view}
      />
      <small class="soft">{text('editor-keys')}</small>
    </div>
  );
}
