import { expect, test } from 'vitest';
import { definition as fifteen } from '../games/fifteen/index.ts';
import { definition as snake } from '../games/snake/index.ts';
import { rebind, unbind } from './bindings.ts';
import { deviceOn, MemoryStore } from './fakes.ts';

test('two windows keep each other’s changes', async () => {
  const store = new MemoryStore();
  const [first, second, later] = [deviceOn(store), deviceOn(store), deviceOn(store)];
  await first.settings.change(() => ({ sound: false }));
  await second.settings.change(() => ({ theme: 'dark' }));
  await later.settings.load();
  expect(later.settings.value).toMatchObject({ sound: false, theme: 'dark', vibration: true });
});

test('a game’s own setting is checked', () => {
  const { settings } = deviceOn();
  expect(() => settings.setPref(fifteen, 'arrows', 'both')).toThrow('not-a-choice');
  expect(settings.prefsOf(fifteen)).toEqual({ arrows: 'blank' });
  settings.setPref(fifteen, 'arrows', 'tile');
  expect(settings.prefsOf(fifteen)).toEqual({ arrows: 'tile' });
});

test('a key is rebound, and can be reset', () => {
  const { settings } = deviceOn();
  const hands = settings.keysOf(snake, 'duel');
  settings.setKeys(snake, 'duel', rebind(hands, { hand: 0, button: 'up', slot: 0 }, 'KeyT').hands);
  expect(settings.keysOf(snake, 'duel')[0].up).toEqual(['KeyT']);
  settings.setKeys(snake, 'duel');
  expect(settings.keysOf(snake, 'duel')).toEqual(hands);
});

test('a key that is in use changes places with the old one, and never has two uses', () => {
  const hands = [{ up: ['KeyW', 'KeyI'], quit: ['Escape'] }, { up: ['ArrowUp'] }];
  const after = (button, slot, code, hand = 0) => rebind(hands, { hand, button, slot }, code).hands;
  expect(after('up', 0, 'ArrowUp')).toMatchObject([{ up: ['ArrowUp', 'KeyI'] }, { up: ['KeyW'] }]);
  expect(after('up', 0, 'KeyI')[0].up).toEqual(['KeyI', 'KeyW']);
  expect(after('up', 0, 'KeyW')).toEqual(hands);
  expect(after('up', 1, 'ArrowUp', 1)).toEqual(hands);
  expect(after('quit', 1, 'ArrowUp')).toMatchObject([{ quit: ['Escape', 'ArrowUp'] }, { up: [] }]);
  expect(after('quit', 0, 'KeyW')[0]).toEqual({ up: ['KeyI'], quit: ['KeyW'] });
});

test('a button whose key was removed stays without one', async () => {
  const store = new MemoryStore();
  const [{ settings }, later] = [deviceOn(store), deviceOn(store)];
  const place = { hand: 0, button: 'pause', slot: 0 };
  settings.setKeys(snake, 'solo', unbind(settings.keysOf(snake, 'solo'), place));
  await settings.change(() => ({}));
  await later.settings.load();
  expect(later.settings.keysOf(snake, 'solo')[0].pause).toEqual([]);
});
