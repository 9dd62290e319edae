import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { botModule } from '../../../games/blocks/bots.ts';
import { definition } from '../../../games/blocks/index.ts';
import { arrange } from '../../../games/blocks/testing/drills.ts';
import { loadMessages } from '../../../i18n/messages.ts';
import { choosePreset } from '../../choice.ts';
import { GameController } from '../../game-controller.ts';
import { testDevice } from '../../testing/device.ts';
import { tap } from '../../testing/playing.ts';
import { Trainer } from './trainer.ts';
import { newsOf, reportOf } from './training-wording.ts';

const messages = await loadMessages('blocks');
const wait = (ms) => vi.advanceTimersByTimeAsync(ms);

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

async function race(preset, prefs = {}, device = testDevice()) {
  for (const [name, value] of Object.entries(prefs))
    device.settings.setPref(definition, name, value);
  const controller = await GameController.open(definition, device);
  controller.start(choosePreset(definition, preset), 'race');
  const onRestart = vi.fn();
  Trainer.follow({ store: device.store, controller, onRestart });
  await wait(0);
  return { controller, session: controller.session, onRestart };
}

/** Taps the buttons at a person's speed, for a piece in an empty well. */
async function steer(controller, shape, buttons, gapMs = 90) {
  arrange(controller.session.match, [], shape);
  for (const button of buttons.split(' ')) {
    tap(controller, button);
    await wait(gapMs);
  }
}

const figuresOf = (session) =>
  Object.fromEntries(reportOf(messages, session).figures.map(({ label, value }) => [label, value]));

test('a held key counts once, and needless keys are a fault that names the shortest way', async () => {
  const { controller, session } = await race('sprint', { figures: true });
  arrange(session.match, [], 'O');
  session.send({ kind: 'press', button: 'left' });
  await wait(400);
  session.send({ kind: 'release', button: 'left' });
  tap(controller, 'drop');
  await steer(controller, 'T', 'flip drop');
  expect(newsOf(messages, session)).toBeUndefined();

  await steer(controller, 'T', 'cw cw cw drop');
  for (const _ of [1, 2]) await steer(controller, 'O', 'left left left left drop');
  expect(newsOf(messages, session).text).toBe('Left to the wall');
  expect(figuresOf(session)).toMatchObject({ 'Keys/piece': '3.60', Faults: '3' });
  expect(reportOf(messages, session).faults).toMatchObject([
    { title: 'O from column 1 (2×)' },
    { title: 'T from column 4 (1×)', keys: 'Turn back' },
  ]);
  await wait(3000);
  expect(newsOf(messages, session)).toBeUndefined();
});

test("a terminal's key repeat, a held piece, a slide along the floor and a drag are no faults", async () => {
  const { controller, session } = await race('sprint', { softDropMs: 0 });
  await steer(controller, 'O', 'left', 400);
  for (const button of ['left', 'left', 'left', 'left', 'drop']) {
    tap(controller, button);
    await wait(33);
  }
  expect(figuresOf(session)['Keys/piece']).toBe('2.00');
  await steer(controller, 'O', 'left right hold drop');
  await steer(controller, 'O', 'down left right drop');
  await steer(controller, 'O', 'left right');
  for (const [phase, x] of Object.entries({ down: 5, drag: 8, cancel: 8 }))
    session.send({ kind: 'point', phase, x, y: 5 });
  tap(controller, 'drop');
  expect([session.view.wells[0].pieces, figuresOf(session).Faults]).toEqual([4, '0']);
});

test.each([
  ['sprint', true, true],
  ['dig', true, true],
  ['sprint', false, false],
  ['modern', true, false],
])('a fault in %s with the option %s restarts: %s', async (preset, isOn, restarts) => {
  const { controller, session, onRestart } = await race(preset, { restartOnFault: isOn });
  await steer(controller, 'O', 'left right drop');
  expect([controller.session !== session, onRestart.mock.calls.length]).toEqual([
    restarts,
    +restarts,
  ]);
});

test('splits are set against the best race as it was before this one beat it', async () => {
  const device = testDevice();
  const dig = async (paceMs) => {
    const { session } = await race('dig', {}, device);
    const choose = botModule.bots.stacker.join({ setup: session.setup, seat: 0 });
    const news = new Set();
    while (!session.result) {
      session.act(0, choose(session.view));
      session.sync();
      await wait(paceMs);
      news.add(newsOf(messages, session)?.kind);
    }
    await wait(1000);
    return { splits: Trainer.of(session).splits, news, ms: session.snapshot.elapsedMs };
  };
  const [first, second, third] = [await dig(100), await dig(50), await dig(100)];
  expect(first.splits.map(({ rows, gapMs }) => [rows, gapMs])).toEqual(
    [3, 5, 8, 10].map((rows) => [rows, undefined]),
  );
  expect(second.splits.at(-1)).toEqual({ rows: 10, ms: second.ms, gapMs: second.ms - first.ms });
  expect(third.splits.at(-1).gapMs).toBe(third.ms - second.ms);
  expect([first, second, third].map(({ news }) => [...news].filter(Boolean))).toEqual([
    [],
    ['ahead'],
    ['behind'],
  ]);
});
