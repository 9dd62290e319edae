import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { PERSON } from '../engine/replay.ts';
import { definition as snake } from '../games/snake/index.ts';
import { loadAllMessages, loadMessages } from '../i18n/messages.ts';
import { choosePreset } from './choice.ts';
import { GameController } from './game-controller.ts';
import { gamesUnderWay } from './saves.ts';
import { LocalMatchScreen } from './screens/local-match-screen.ts';
import { NewGameForm } from './screens/new-game-form.ts';
import { MemoryBackend, testDevice } from './testing/device.ts';
import { tap } from './testing/playing.ts';

const messages = await loadMessages('snake');
await loadAllMessages();

let backend;
beforeEach(() => {
  vi.useFakeTimers();
  backend = new MemoryBackend();
});
afterEach(() => void vi.useRealTimers());

/** Opens Snake as a reloaded page would. */
async function open() {
  const device = testDevice(backend);
  const controller = await GameController.open(snake, device, true);
  controller.resumeSaved();
  const context = { definition: snake, messages, device, frontEnd: { pages: [] } };
  const screen = new LocalMatchScreen(context, controller);
  return { controller, screen, device, form: new NewGameForm(context, controller) };
}

const duel = { ...choosePreset(snake, 'duel', [PERSON, PERSON]), firstTo: 2 };

/** The losers steer for the nearest wall. */
async function playRound({ controller, screen }, ...losers) {
  for (const seat of losers) {
    for (const kind of ['press', 'release'])
      controller.session.send({ kind, button: seat === 0 ? 'up' : 'down' }, seat);
  }
  await vi.advanceTimersByTimeAsync(2000);
  const { headline, figures, buttons } = screen.outcome.value;
  return [headline, figures.map(({ text }) => text).join(':'), buttons[0].label];
}

test('a series counts its rounds through a reload, and starts afresh once it is won', async () => {
  let game = await open();
  game.controller.startAndRemember(duel);
  expect(await playRound(game, 1)).toEqual(['Round 1: Player 1 wins', '1:0', 'Next round']);
  expect(await gamesUnderWay(game.device.store)).toEqual(['snake']);

  game = await open();
  await game.screen.run('retry');
  expect(game.screen.subtitle.value).toBe('Round 2, first to 2');
  expect([game.controller.canUndoNewGame, game.controller.unfinished.keys]).toEqual([false, []]);
  expect(await playRound(game, 0, 1)).toEqual(['Round 2: A draw', '1:0', 'Next round']);
  await game.screen.run('retry');
  await vi.advanceTimersByTimeAsync(10);

  game = await open();
  expect(await playRound(game, 1)).toEqual(['Player 1 wins', '2:0', 'Play again']);
  expect(await gamesUnderWay(game.device.store)).toEqual([]);
  await game.screen.run('retry');
  expect(game.controller.session.series).toEqual({ firstTo: 2, round: 1, wins: [0, 0] });
});

test('a slip onto New game between two rounds can be undone', async () => {
  const game = await open();
  game.controller.start(duel);
  await playRound(game, 0);
  game.controller.start(choosePreset(snake));
  game.controller.undo();
  game.controller.playAgain();
  expect(game.controller.session.series).toEqual({ firstTo: 2, round: 2, wins: [0, 1] });
});

test('New game offers rounds only to several, and fits the field to a party', async () => {
  const { form, controller } = await open();
  expect(form.roundsField).toBeUndefined();
  form.presetField.change('party');
  form.roundsField.change('3');
  form.optionField('snakes').change(8);
  form.start();
  const { setup, series } = controller.session;
  expect([setup.width, series.firstTo, series.wins.length]).toEqual([38, 3, 8]);
  form.presetField.change('garden');
  form.start();
  expect(controller.session.series).toBeUndefined();
});

test('once the only person is out, the computers finish quickly', async () => {
  const { controller } = await open();
  const party = choosePreset(snake, 'party');
  controller.start({ ...party, setup: { ...party.setup, width: 16, height: 12 } }, 'hurry');
  const { session } = controller;
  tap(controller, 'up');
  await vi.dynamicImportSettled();
  await vi.advanceTimersByTimeAsync(1000);
  expect([session.arePeopleOut, session.speed]).toEqual([true, 1]);
  await vi.advanceTimersByTimeAsync(6000);
  expect([session.result?.winners.length, session.speed]).toEqual([1, 1]);
  expect(session.replay.time).toBeGreaterThan(10_000);
});
