import { afterEach, expect, test, vi } from 'vitest';
import { restore } from '../engine/replay.ts';
import { checked } from '../engine/schema.ts';
import { loadGame } from '../games/catalogue.ts';
import { newCave } from '../games/caves/editor/caves.ts';
import { draftOf, proofOf } from '../games/caves/editor/draft.ts';
import { unpackCave } from '../games/caves/editor/link.ts';
import { unpackDeck } from '../games/pairs/deck-link.ts';
import { ownDeckSchema } from '../games/pairs/deck.ts';
import { loadDailyResults, streakOf } from './daily.ts';
import botsV1 from './fixtures/bots-v1.json';
import linksV1 from './fixtures/links-v1.json';
import shelfV1 from './fixtures/shelf-v1.json';
import { GameController } from './game-controller.ts';
import { DraftEditor } from './games/caves/draft-editor.ts';
import { Sets } from './games/caves/sets.ts';
import { ownName, seatsOn } from './online/seats.ts';
import { replayOfBest } from './progress.ts';
import { recordsOf } from './records.ts';
import { replayFromLink } from './sharing.ts';
import { StoredCollection } from './stored-collection.ts';
import { MemoryBackend, testDevice } from './testing/device.ts';
import { BotLibrary } from './workshop/bot-library.ts';
import { botInLink } from './workshop/bots.ts';

afterEach(() => void vi.useRealTimers());

test('all that a browser stored in format 1 opens whole', async () => {
  vi.useFakeTimers();
  const device = testDevice(new MemoryBackend(shelfV1));
  const { store, settings } = device;
  const open = async (id) => GameController.open(await loadGame(id), device, true);
  const [fifteen, pegs, snake, pairs] = await Promise.all(
    ['fifteen', 'pegs', 'snake', 'pairs'].map(open),
  );
  await settings.load();

  expect(settings.value).toMatchObject({ theme: 'dark', sound: false });
  expect(settings.prefsOf(fifteen.definition)).toEqual({ arrows: 'tile', picture: 'numbers' });
  expect(settings.keysOf(fifteen.definition, 'solo')[0].up).toEqual(['KeyI', 'KeyW']);
  expect(fifteen.session.view.moves).toBe(3);
  expect([pegs.choice.preset, pegs.canUndoNewGame]).toEqual(['english', true]);
  expect(snake.session.result.ending).toBe('wall');
  expect(await recordsOf(store, 'snake')).toMatchObject([
    { heading: { preset: 'garden' }, played: 1 },
  ]);
  const [best] = (await recordsOf(store, 'snake'))[0].bests;
  expect((await replayOfBest(store, 'snake', best)).result.ending).toBe('wall');
  expect(streakOf(await loadDailyResults(store, 'snake'), '2026-12-25')).toBe(1);
  expect(pairs.session.view.marked).toBe(0);
  const decks = new StoredCollection(store, 'deck', (data) => checked(ownDeckSchema, data));
  expect((await decks.read('Numbers')).pairs).toContainEqual(['two', 'kettő']);
  const [{ draft }] = await new DraftEditor(store, draftOf(newCave(''))).list();
  expect([draft.cave.name, proofOf(draft)]).toEqual(['Doorstep', 'r3']);
  expect((await new Sets(store).findPlayable('Doorstep')).set.caves).toHaveLength(1);
  expect(await ownName(store)).toBe('Guest');
  expect(await seatsOn(store).read('room')).toMatchObject({ token: 'token', isHeld: true });
  expect(device.troubles).toEqual([]);
});

test('links of format 1 open', async () => {
  const packed = (kind) => linksV1[kind].split('/').at(-1);
  const replay = await replayFromLink(packed('replay'));
  expect(restore((await loadGame('snake')).rules, replay).result.ending).toBe('wall');
  expect((await unpackDeck(packed('deck'))).pairs).toContainEqual(['two', 'kettő']);
  const { cave, proof } = await unpackCave(packed('cave'));
  expect(proofOf(draftOf(cave, [proof]))).toBe('r3');
});

test('bots of format 1 open, from the store and from a link', async () => {
  const library = new BotLibrary(testDevice(new MemoryBackend(botsV1.stored)).store, 'snake', '');
  await library.openLatest();
  const bot = {
    name: 'Kígyó',
    language: 'python',
    code: 'def turn(view, legal):\n    return "up"\n',
  };
  expect(library.current.value).toEqual(bot);
  expect(await botInLink(botsV1.link.split('/').at(-1))).toEqual(bot);
});
