import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { mergeItems } from '../merge-items.ts';
import { testDevice } from '../testing/device.ts';
import { Sandbox } from '../workshop/sandbox/sandbox.ts';
import { inThisThread, programIn, testRuntime } from '../workshop/testing/threads.ts';
import { LessonScreen } from './lesson-screen.ts';
import { MAX_TRACE_MS } from './long-trace.ts';
import { readProgress } from './progress.ts';
import { PupilsCode } from './pupils-code.ts';

beforeEach(
  () =>
    void vi.useFakeTimers({
      toFake: ['setTimeout', 'clearTimeout', 'setInterval', 'clearInterval'],
    }),
);
afterEach(() => void vi.useRealTimers());

const GAMES = { queue: 'snake', hunting: 'battleship', bits: 'blocks' };

async function open(id, query, store = testDevice().store) {
  const threads = [];
  const startTrace = (job, listen) => {
    const thread = { job, listen, isEnded: false };
    threads.push(thread);
    return () => (thread.isEnded = true);
  };
  const context = { ...testRuntime, store, startTrace };
  const screen = await LessonScreen.open(
    { game: GAMES[id], id },
    new URLSearchParams(query),
    context,
  );
  return { screen, playhead: screen.playhead, threads, store };
}

test('the trace waits for a guess, and the answer for the end of the trace', async () => {
  const { screen, playhead } = await open('queue', 'step=2');
  playhead.seek(5);
  expect(playhead.index.value).toBe(0);
  screen.guess('two');
  vi.advanceTimersByTime(1000);
  expect([playhead.index.value, screen.attempt]).toEqual([1, { guess: 'two' }]);
  screen.guess('all');
  vi.advanceTimersByTime(10_000);
  expect(screen.attempt).toEqual({ guess: 'two', right: 'all', isRevealed: true });
  expect(playhead.isPlaying.value).toBe(false);
});

test('a link carries the step and the position, and a bad one says why it was not used', async () => {
  const { screen } = await open('queue', 'step=3');
  screen.change({ ...screen.position.value, steer: 'uu' });
  const again = await open('queue', screen.path.split('?')[1]);
  expect([again.screen.step.id, again.screen.position.value.steer]).toEqual(['ring', 'uu']);

  const bad = await open(
    'queue',
    screen.path.split('?')[1].replace('uu', 'uuu').replace('3', '99'),
  );
  expect(bad.screen.linkProblem.value.id).toBe('moves-crash');
  expect(bad.screen.path).toBe('snake/learn/queue');
});

test('a long trace is stopped in time, keeps its frames, and gives no answer', async () => {
  const { screen, playhead, threads } = await open('hunting', 'step=5');
  vi.advanceTimersByTime(1000);
  expect(threads).toEqual([]);
  screen.guess(45);
  vi.advanceTimersByTime(1000);
  const frame = { ...playhead.frame, say: { id: 'so-far' } };
  threads[0].listen({ frame });
  vi.advanceTimersByTime(MAX_TRACE_MS);
  expect(threads).toMatchObject([{ isEnded: true }]);
  expect([screen.traceProblem, playhead.frame]).toEqual([{ id: 'trace-stopped' }, frame]);
  expect(screen.attempt.isRevealed).toBeUndefined();
});

test('leaving a step ends its worker, and ignores what that still sends', async () => {
  const { screen, playhead, threads } = await open('hunting', 'step=5');
  screen.guess(null);
  vi.advanceTimersByTime(1000);
  screen.goTo(0);
  threads[0].listen({ frame: playhead.frame });
  vi.advanceTimersByTime(1000);
  expect([threads[0].isEnded, playhead.last, playhead.isGrowing.value]).toEqual([true, 0, false]);
});

test('code is kept, a fault names its line, and a pass counts for this profile alone', async () => {
  const { screen, store } = await open('hunting', 'step=6');
  const { exercise, step } = screen;
  const starter = exercise.codeFor(step.exercise);
  exercise.edit(starter.replace('pass ', 'return oops '));
  await screen.check();
  expect(exercise.outcome.value).toMatchObject({
    isPassed: false,
    say: { id: 'bot-threw' },
    line: 12,
  });

  exercise.edit(starter.replace('pass ', 'if cell in legal: return cell '));
  await screen.check();
  expect(screen.playhead.frames.value.at(-1).say.id).toBe('say-sunk');
  const progress = await readProgress(store, 'hunting');
  expect(progress).toMatchObject({
    isDone: true,
    code: { python: expect.stringContaining('return cell') },
  });
  expect((await readProgress(store.of('other'), 'hunting')).isDone).toBe(false);

  const elsewhere = await open('hunting', '');
  elsewhere.screen.exercise.edit('# mine');
  await mergeItems(elsewhere.store, [['lesson/hunting', progress]], () => true);
  expect(await readProgress(elsewhere.store, 'hunting')).toMatchObject({
    isDone: true,
    code: { python: '# mine' },
  });
});

test('a failed check stays at the case that its verdict names', async () => {
  vi.useRealTimers();
  const { screen, playhead } = await open('bits', 'step=5');
  await screen.check();
  expect(playhead.frame.say).toEqual(screen.exercise.outcome.value.say);
  expect(playhead.isPlaying.value).toBe(false);
});

test('an exercise can ask the code about any data', async () => {
  const program = programIn(
    'javascript',
    'export const turn = ({ n }) => (console.log(n), [2 * n]);',
  );
  const code = new PupilsCode('snake', new Sandbox(program, inThisThread));
  expect([await code.ask({ n: 2 }), await code.ask({ n: 5 })]).toEqual([[4], [10]]);
  expect(code.log).toBe('2\n5\n');
});
