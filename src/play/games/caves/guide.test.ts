import { expect, test } from 'vitest';
import { Match } from '../../../engine/match.ts';
import '../../../games/caves/community/index.ts';
import { USUAL_PHYSICS } from '../../../games/caves/community/physics.ts';
import * as E from '../../../games/caves/elements/all.ts';
import { rules } from '../../../games/caves/rules.ts';
import { loadMessages } from '../../../i18n/messages.ts';
import { badgesOf } from './gear.ts';
import { Guide, INTRODUCTION_MS } from './guide.ts';

const messages = await loadMessages('caves');
const FAR = Array.from({ length: 8 }, () => E.EARTH);

function stageOf(row, extras = {}) {
  const cave = {
    name: '',
    width: row.length,
    height: 1,
    cells: E.symbolsOf(row),
    quota: 1,
    seconds: 99,
  };
  const setup = { cave: { ...cave, physics: { ...USUAL_PHYSICS, extras } } };
  const view = { ...new Match(rules, setup, 'seed').view(0) };
  return { setup, view, people: [0], now: 0, cursor: {} };
}

function profile() {
  const value = { tipsSeen: [] };
  return { value, markSeen: (names) => value.tipsSeen.push(...names) };
}

test('things in sight are introduced one by one, nearest first, and once in a profile', async () => {
  const settings = profile();
  const row = [E.CLOCK, E.EARTH, E.START, E.DOLL, ...FAR, E.GHOST];
  const stage = stageOf(row);
  const guide = new Guide(stage, messages, settings);
  expect(guide.introduce().name).toBe('Voodoo doll');
  stage.now += 10 * INTRODUCTION_MS;
  stage.view.started = true;
  expect(guide.introduce().name).toBe('Voodoo doll');
  stage.now += INTRODUCTION_MS;
  expect(guide.introduce()).toMatchObject({ name: 'Clock', about: 'Take it for more time.' });
  guide.pass();
  expect(guide.introduce()).toBeUndefined();
  stage.view.player.cell = 8;
  expect(guide.introduce().name).toBe('Ghost');

  await Promise.resolve();
  expect(new Guide(stageOf(row), messages, settings).introduce()).toBeUndefined();
  expect(
    new Guide({ ...stageOf(row), people: [] }, messages, profile()).introduce(),
  ).toBeUndefined();
});

test('the list of a cave gives no disguise away', () => {
  const row = [E.START, E.EARTH, E.HIDDEN_EXIT, E.WIDENING_WALL, E.OTHER_AMOEBA];
  const namesIn = (extras) =>
    new Guide(stageOf(row, extras), messages).contents.map(({ name }) => name);
  expect(namesIn({})).toEqual(['Mould', 'Widening wall', 'Steel', 'Earth']);
  const extras = { earthLooks: 'DIRT2', growingWallLooks: 'BOULDERf', otherAmoebaLooks: 'AMOEBA' };
  expect(namesIn(extras)).toEqual(['Gravel', 'Amoeba', 'Stone', 'Steel']);
});

test('the gear shows what is carried, gravity, and the switches that the cave has', () => {
  const { view } = stageOf([E.START, E.BELT_SWITCH], {
    gravity: 1,
    beltsRun: false,
    wallsTurned: true,
  });
  view.gear.keys = [0, 2, 0];
  expect(badgesOf(view, messages).map(({ label }) => label)).toEqual([
    'Key ×2',
    'Things fall upwards',
    'Belts off',
  ]);
});
