import { expect, test } from 'vitest';
import { definition as blocks } from '../games/blocks/index.ts';
import { definition as fifteen } from '../games/fifteen/index.ts';
import { definition as snake } from '../games/snake/index.ts';
import { rebind, unbind } from './rebinding.ts';
import { MemoryBackend, testDevice } from './testing/device.ts';

test('two windows keep each other’s changes', async () => {
  const store = new MemoryBackend();
  const [first, second, later] = [testDevice(store), testDevice(store), testDevice(store)];
  await first.settings.change(() => ({ sound: false }));
  await second.settings.change(() => ({ theme: 'dark' }));
  await later.settings.load();
  expect(later.settings.value).toMatchObject({ sound: false, theme: 'dark', vibration: true });
});

test('a game’s own setting is checked', () => {
  const { settings } = testDevice();
  expect(() => settings.setPref(fifteen, 'arrows', 'both')).toThrow('not-a-choice');
  expect(settings.prefsOf(fifteen)).toEqual({ arrows: 'blank', picture: 'numbers' });
  settings.setPref(fifteen, 'arrows', 'tile');
  expect(settings.prefsOf(fifteen)).toEqual({ arrows: 'tile', picture: 'numbers' });
});

test('a key is rebound, and can be reset', () => {
  const { settings } = testDevice();
  const keySets = settings.keysOf(snake, 'duel');
  settings.setKeys(
    snake,
    'duel',
    rebind(keySets, { localPlayer: 0, button: 'up', slot: 0 }, 'KeyT').keySets,
  );
  expect(settings.keysOf(snake, 'duel')[0].up).toEqual(['KeyT']);
  settings.setKeys(snake, 'duel');
  expect(settings.keysOf(snake, 'duel')).toEqual(keySets);
});

test('a key that is in use changes places with the old one, and never has two uses', () => {
  const keySets = [{ up: ['KeyW', 'KeyI'], quit: ['Escape'] }, { up: ['ArrowUp'] }];
  const after = (button, slot, code, localPlayer = 0) =>
    rebind(keySets, { localPlayer, button, slot }, code).keySets;
  expect(after('up', 0, 'ArrowUp')).toMatchObject([{ up: ['ArrowUp', 'KeyI'] }, { up: ['KeyW'] }]);
  expect(after('up', 0, 'KeyI')[0].up).toEqual(['KeyI', 'KeyW']);
  expect(after('up', 0, 'KeyW')).toEqual(keySets);
  expect(after('up', 1, 'ArrowUp', 1)).toEqual(keySets);
  expect(after('quit', 1, 'ArrowUp')).toMatchObject([{ quit: ['Escape', 'ArrowUp'] }, { up: [] }]);
  expect(after('quit', 0, 'KeyW')[0]).toEqual({ up: ['KeyI'], quit: ['KeyW'] });
});

test('a button whose key was removed stays without one', async () => {
  const store = new MemoryBackend();
  const [{ settings }, later] = [testDevice(store), testDevice(store)];
  const place = { localPlayer: 0, button: 'pause', slot: 0 };
  settings.setKeys(snake, 'solo', unbind(settings.keysOf(snake, 'solo'), place));
  await settings.change(() => ({}));
  await later.settings.load();
  expect(later.settings.keysOf(snake, 'solo')[0].pause).toEqual([]);
});

test('a new button leaves alone a key that the player has bound already', () => {
  const { settings } = testDevice();
  const { target: _target, ...released } = blocks.controls.layouts.modern[0];
  settings.setKeys(blocks, 'modern', [{ ...released, down: ['KeyS'] }]);
  expect(settings.keysOf(blocks, 'modern')[0]).toMatchObject({ down: ['KeyS'], target: [] });
});
