import type { ComponentType, VNode } from 'preact';
import type { Messages } from '../../i18n/messages.ts';
import { findLesson } from '../../play/lessons/catalogue.ts';
import { LessonScreen } from '../../play/lessons/lesson-screen.ts';
import { useScreenChange } from '../devices/guard.ts';
import { loadPicture } from '../games/lesson-pictures.ts';
import { navigate, replaceUrl } from '../route.ts';
import { showDialog } from '../ui/dialog-stack.tsx';
import { Dialog } from '../ui/dialog.tsx';
import { MessagesContext, useMessages, useScreen, useWindowEvent } from '../ui/hooks.ts';
import { IconButton } from '../ui/icons.tsx';
import { useKeptInAddress } from '../ui/keep-address.ts';
import { ShareFields } from '../ui/share-fields.tsx';
import { storeInterpreters } from '../workshop/interpreters.ts';
import { lessonContext } from './context.ts';
import type { PictureProps } from './picture.ts';
import { Stage } from './stage.tsx';
import { StepPanel } from './step-panel.tsx';
import './lesson.css';

function Header({ screen }: { screen: LessonScreen }): VNode {
  const messages = useMessages();
  const { text } = messages;
  const { lesson, path } = screen;
  useKeptInAddress(path, () => replaceUrl(path));
  const share = (): void =>
    void showDialog((close) => (
      <MessagesContext.Provider value={messages}>
        <Dialog title={text('share')} close={close}>
          <ShareFields shares={[{ topic: 'share-lesson', hash: `#/${path}` }]} />
        </Dialog>
      </MessagesContext.Provider>
    ));
  return (
    <header>
      <IconButton glyph="back" label={text('all-lessons')} onClick={() => navigate('learn')} />
      <h1>{text('title')}</h1>
      <nav aria-label={text('lesson-steps')}>
        {lesson.steps.map(({ id }, index) => (
          <button
            key={id}
            aria-label={`${index + 1}. ${text(`step-${id}`)}`}
            title={text(`step-${id}`)}
            aria-current={index === screen.stepIndex.value ? 'step' : undefined}
            onClick={() => screen.goTo(index)}
          >
            <span>{index + 1}</span>
          </button>
        ))}
      </nav>
      <IconButton
        glyph="undo"
        label={text('reset-position')}
        disabled={screen.isAtStart}
        onClick={() => screen.change(lesson.start)}
      />
      <IconButton glyph="share" label={text('share')} onClick={share} />
    </header>
  );
}

interface LessonProps {
  opened: LessonScreen;
  Picture: ComponentType<PictureProps>;
}

function LessonPage({ opened, Picture }: LessonProps): VNode {
  const screen = useScreen(() => opened);
  const { playhead, step } = screen;
  useScreenChange([step]);
  // A picture that has a use for a key takes it first, with `preventDefault`.
  useWindowEvent('keydown', (event) => {
    const target = event.target as Element;
    const isModified = event.ctrlKey || event.metaKey || event.altKey;
    if (event.defaultPrevented || isModified || target.shadowRoot || target.closest('dialog'))
      return;
    const isInField = target.matches('input, select, textarea');
    if (event.key === 'Escape') navigate('learn');
    else if (isInField) return;
    else if (event.key === 'ArrowRight') playhead.seek(playhead.index.value + 1);
    else if (event.key === 'ArrowLeft') playhead.seek(playhead.index.value - 1);
    else if (event.key === ' ' && !target.matches('button, summary')) playhead.toggle();
    else return;
    event.preventDefault();
  });
  const hasEditor = step.exercise !== undefined && 'run' in step.exercise;
  return (
    <main class="lesson" data-editor={hasEditor || undefined}>
      <Header screen={screen} />
      <StepPanel key={step.id} screen={screen} />
      <Stage screen={screen} Picture={Picture} />
    </main>
  );
}

/** Throws a Problem if the game has no such lesson. */
export async function openLesson(
  game: string,
  id: string,
  query: URLSearchParams,
): Promise<{ messages: Messages; content: VNode }> {
  const { messages, ...name } = await findLesson(game, id);
  const Picture = await loadPicture(name);
  const screen = await LessonScreen.open(name, query, lessonContext);
  // The exercise should work even if the network is gone by then. If this fails, Check reports it.
  if ('run' in screen.lesson.steps.at(-1)!.exercise!) storeInterpreters().catch(() => {});
  return { messages, content: <LessonPage opened={screen} Picture={Picture} /> };
}
