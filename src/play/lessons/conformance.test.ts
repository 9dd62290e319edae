// What every lesson must do. Whether its trace is true is tested beside it.
import fc from 'fast-check';
import { afterAll, describe, expect, test } from 'vitest';
import { Problem } from '../../engine/message.ts';
import { LANGUAGES } from '../../i18n/languages.ts';
import { setLanguage } from '../../i18n/messages.ts';
import { lessonsOf } from '../games/lesson-names.ts';
import { loadLesson } from '../games/lessons.ts';
import { findLesson } from './catalogue.ts';
import { traced } from './testing/frames.ts';
import { framesOf, positionIn } from './tracing.ts';
import { revealWords, stepWords, variableWords } from './wording.ts';

afterAll(() => setLanguage('en'));

test('no two lessons have the same id', () => {
  expect(new Set(lessonsOf().map(({ id }) => id)).size).toBe(lessonsOf().length);
});

describe.each(lessonsOf())('$id', ({ game, id }) => {
  test('has a few steps, and ends in its only exercise', async () => {
    const { steps } = await loadLesson(id);
    expect(steps.length).toBeGreaterThan(3);
    expect(steps.length).toBeLessThanOrEqual(7);
    expect(steps.filter(({ exercise }) => exercise)).toEqual([steps.at(-1)]);
  });

  test('has every text, value and line of pseudocode, in every language', async () => {
    const [lesson, { messages }] = [await loadLesson(id), await findLesson(game, id)];
    for (const step of lesson.steps) {
      const frames = structuredClone(await traced(lesson, step.id, lesson.start, 2));
      for (const language of LANGUAGES) {
        await setLanguage(language);
        const words = stepWords(messages, step, frames[0]);
        // A long trace has been cut short here, so its last scene may lack the figures.
        const reveal = step.longTrace ? [] : revealWords(messages, step, frames.at(-1));
        const said = frames.map((frame) => [
          messages.format(frame.say),
          variableWords(messages, frame),
        ]);
        const all = JSON.stringify([messages.text('title.about'), words, reveal, said]);
        expect(all.match(/⟦.*?⟧|\{\$\w+\}|NaN/g)).toBeNull();
        expect(frames.filter(({ line }) => line > words.code.length)).toEqual([]);
        if (step.guess) expect(messages.find(`step-${step.id}.reveal`)).toBeDefined();
      }
    }
  });

  test('reads the position that it writes, and a damaged one is traced or gets a clear word', async () => {
    const [lesson, { messages }] = [await loadLesson(id), await findLesson(game, id)];
    const text = lesson.write(lesson.start);
    expect(positionIn(lesson, text)).toEqual(lesson.start);
    expect(() => positionIn(lesson, text.repeat(5000))).toThrow('position-too-long');
    const filler = fc.oneof(fc.string({ maxLength: 3 }), fc.constantFrom(...text, '999999999'));
    const damage = fc.tuple(fc.nat(text.length), fc.nat(3), filler);
    fc.assert(
      fc.property(damage, ([at, count, put]) => {
        try {
          const position = positionIn(lesson, text.slice(0, at) + put + text.slice(at + count));
          for (const step of lesson.steps) expect(framesOf(step, position)).not.toHaveLength(0);
        } catch (error) {
          if (!(error instanceof Problem)) throw error;
          expect(messages.format(error)).not.toMatch(/⟦|\{\$/);
        }
      }),
      { numRuns: 40 },
    );
  });
});
