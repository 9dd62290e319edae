import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { Match } from '../../engine/match.ts';
import { PERSON, replayOf } from '../../engine/replay.ts';
import { loadGame } from '../../games/catalogue.ts';
import { loadAllMessages, loadMessages } from '../../i18n/messages.ts';
import { GameController } from '../game-controller.ts';
import { placesOf } from '../places.ts';
import { recordResult } from '../record-keeping.ts';
import { recordsOf } from '../records.ts';
import { testDevice } from '../testing/device.ts';
import { LocalMatchScreen } from './local-match-screen.ts';
import { NewGameForm } from './new-game-form.ts';

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

async function open(game) {
  await loadAllMessages();
  const [definition, messages] = [await loadGame(game), await loadMessages(game)];
  const context = { definition, messages, device: testDevice(), frontEnd: {} };
  return { context, controller: await GameController.open(definition, context.device) };
}

async function formOf(game, preset) {
  const { context, controller } = await open(game);
  const form = new NewGameForm(context, controller);
  form.presetField.change(preset);
  return form;
}

/** Plays six pairs, of which each seat in turn takes its share. */
async function endOfPairs(players, shares) {
  const { context, controller } = await open('pairs');
  const { rules, presets } = context.definition;
  const setup = { ...presets.traditional, width: 4, height: 3, players: players.length };
  const match = new Match(rules, setup, 'four');
  const { cards, places } = match.state;
  const turn = (isPair) => {
    const left = [...cards.keys()].filter((cell) => places[cell] !== 'empty');
    const [first, ...others] = left;
    const second = others.find((cell) => (cards[cell] === (cards[first] ^ 1)) === isPair);
    const [seat] = match.toAct;
    for (const cell of [first, second]) match.act(seat, cell);
  };
  shares.forEach((share, seat) => {
    for (let taken = 0; taken < share; taken++) turn(true);
    if (seat < shares.length - 1) turn(false);
  });
  const replay = replayOf(match, { preset: 'traditional', players });
  controller.adopt(replay);
  return new LocalMatchScreen(context, controller).outcome.value;
}

test('the number of players comes first, and new seats get the computer that was chosen', async () => {
  const form = await formOf('rex', 'classic');
  expect([form.seatOptionNames, form.optionNames]).toEqual([['players'], ['target']]);
  expect(form.computersField).toBeUndefined();
  form.playerFields[1].change('champion');
  form.optionField('players').change(4);
  expect(form.choice.players).toEqual([PERSON, 'champion', 'champion', 'champion']);

  form.playerFields[2].change(PERSON);
  form.playerFields[3].change('regular');
  expect(form.computersField.value).toBe('');
  form.computersField.change('novice');
  expect(form.choice.players).toEqual([PERSON, 'novice', PERSON, 'novice']);
});

test('no more people play at once than there are sets of keys', async () => {
  const form = await formOf('snake', 'party');
  const mayBePerson = () => form.playerFields.map(({ values }) => values.includes(PERSON));
  expect(mayBePerson()).toEqual([true, true, true, true]);
  form.playerFields[2].change(PERSON);
  expect(mayBePerson()).toEqual([true, false, true, false]);
});

test('the end lists four by their places, and names those who share the first', async () => {
  const players = ['perfect', 'forgetful', 'attentive', PERSON];
  const lost = await endOfPairs(players, [0, 3, 1, 2]);
  expect([lost.headline, ...lost.sentences]).toEqual(['Forgetful wins', 'Your place: 2 of 4.']);

  const shared = await endOfPairs(players, [1, 2, 1, 2]);
  expect([shared.headline, ...shared.sentences]).toEqual(['Joint first: Forgetful, You']);
  expect(shared.figures.map(({ place, label }) => `${place} ${label}`)).toEqual([
    '1 Forgetful',
    '1 You',
    '3 Perfect',
    '3 Attentive',
  ]);
  expect((await endOfPairs(players.slice(1), [2, 2, 2])).headline).toBe('A draw');
});

test('a snake that lasts longer is placed before one that has eaten more', async () => {
  const definition = await loadGame('snake');
  const out = (outAt, score) => ({ crash: {}, outAt, score });
  const view = { steps: 30, snakes: [out(10, 9), out(30, 1), { score: 0 }] };
  expect(placesOf({ definition, view }, { winners: [2], scores: [9, 1, 0] })).toEqual([3, 2, 1]);
});

test('against several of one computer, the record counts the best of them', async () => {
  const { context, controller } = await open('pairs');
  const { setup, replay } = controller.session;
  const matchInfo = { preset: 'classic', players: [PERSON, 'perfect', 'perfect'] };
  const game = { ...context, matchInfo, replay, setup, measures: [], endedAt: '2027-01-01' };
  await recordResult(context.device.store, { ...game, places: [2, 3, 1] });
  const [{ tallies }] = await recordsOf(context.device.store, 'pairs');
  expect(tallies).toEqual([{ bot: 'perfect', won: 0, lost: 1, drawn: 0 }]);
});
