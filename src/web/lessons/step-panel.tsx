import type { ComponentChildren, VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { LessonScreen } from '../../play/lessons/lesson-screen.ts';
import { revealWords, type StepWords, stepWords } from '../../play/lessons/wording.ts';
import { useSpoken } from '../match/speech.ts';
import { useMessages } from '../ui/hooks.ts';
import { Icon } from '../ui/icons.tsx';
import { ExercisePanel } from './exercise-panel.tsx';
import { CROSS, HAND, ONWARD, TICK } from './glyphs.ts';
import { Note } from './note.tsx';
import { Pseudocode } from './pseudocode.tsx';

interface PartProps {
  screen: LessonScreen;
  words: StepWords;
}

function Question({ screen, words }: PartProps): VNode {
  const { text } = useMessages();
  const { isLocked, attempt } = screen;
  return (
    <div class="lesson-question" role="group" aria-labelledby="lesson-question">
      <p id="lesson-question">{words.question}</p>
      <div class="row">
        {words.choices.map(({ choice, label }) => {
          const [isChosen, isRight] = [choice === attempt.guess, choice === attempt.right];
          const isJudged = attempt.isRevealed && (isChosen || isRight);
          return (
            // A button that is really disabled would lose the focus.
            <button
              key={choice}
              class="button"
              aria-pressed={isChosen}
              aria-disabled={!isLocked}
              data-right={isRight || undefined}
              onClick={() => screen.guess(choice)}
            >
              {isJudged && <Icon glyph={isRight ? TICK : CROSS} />}
              {label}
            </button>
          );
        })}
        {(isLocked || attempt.guess === null) && (
          <button class="button quiet" aria-disabled={!isLocked} onClick={() => screen.guess(null)}>
            {text('guess-skip')}
          </button>
        )}
      </div>
    </div>
  );
}

/** What the trace has shown, or how far it has got. */
function Findings({ screen, words }: PartProps): ComponentChildren {
  const messages = useMessages();
  const { text, format } = messages;
  const { step, playhead, attempt, traceProblem } = screen;
  const { guess, right, isRevealed } = attempt;
  const end = playhead.frames.value.at(-1)!;
  const isKnown = isRevealed && !playhead.isGrowing.value && !traceProblem;
  const reveal = isKnown ? revealWords(messages, step, end) : [];
  const answer = words.choices.find(({ choice }) => choice === right)?.label;
  const judgement =
    answer && guess !== null && text(guess === right ? 'guess-right' : 'guess-wrong', { answer });
  useSpoken(reveal.length > 0 && [judgement, ...reveal].filter(Boolean).join(' '));
  if (traceProblem) {
    return (
      <Note kind="problem">
        <p role="status">
          {format(traceProblem)} {format(end.say)}
        </p>
      </Note>
    );
  }
  if (playhead.isGrowing.value) {
    return (
      <p class="row soft">
        {text('trace-working')}
        <button class="button" onClick={() => screen.stopTrace()}>
          {text('stop-games')}
        </button>
      </p>
    );
  }
  return (
    reveal.length > 0 && (
      <Note kind="reveal">
        {reveal.map((paragraph, index) => (
          <p key={index}>
            {index === 0 && judgement && <b>{judgement} </b>}
            {paragraph}
          </p>
        ))}
      </Note>
    )
  );
}

export function StepPanel({ screen }: { screen: LessonScreen }): VNode {
  const messages = useMessages();
  const { text, format } = messages;
  const { step, playhead, isLocked, attempt } = screen;
  const words = stepWords(messages, step, playhead.frames.value[0]!);
  const linkProblem = screen.linkProblem.value;
  const heading = useRef<HTMLHeadingElement>(null);
  useLayoutEffect(() => heading.current!.focus({ preventScroll: true }), []);
  return (
    <section class="lesson-panel" aria-labelledby="lesson-step" tabIndex={0}>
      {linkProblem && (
        <Note kind="problem">
          <p role="alert">
            {format(linkProblem)} {text('position-replaced')}
          </p>
        </Note>
      )}
      <h2 ref={heading} id="lesson-step" tabIndex={-1}>
        {words.title}
      </h2>
      {words.text.map((paragraph) => (
        <p key={paragraph}>{paragraph}</p>
      ))}
      {step.guess && <Question screen={screen} words={words} />}
      {!isLocked && <Pseudocode lines={words.code} playhead={playhead} isNews={!!step.guess} />}
      <Findings screen={screen} words={words} />
      <div class="lesson-foot">
        {words.touch && !isLocked && (
          <p class="lesson-touch">
            <Icon glyph={HAND} />
            {words.touch}
          </p>
        )}
        {!step.exercise && (
          <button
            class={attempt.isRevealed ? 'button primary' : 'button'}
            onClick={() => screen.goTo(screen.stepIndex.value + 1)}
          >
            {text('next-step')}
            <Icon glyph={ONWARD} />
          </button>
        )}
      </div>
      {step.exercise && <ExercisePanel screen={screen} hint={words.hint} />}
    </section>
  );
}
