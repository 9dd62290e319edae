import { expect, test } from 'vitest';
import { Match } from '../../engine/match.ts';
import { MAX_LEAD_MS } from '../../engine/online.ts';
import { dispatch } from './garbage.ts';
import { definition } from './index.ts';
import { online } from './online.ts';

const { prediction } = online;

function underAttack() {
  const setup = online.adaptSetup({ ...definition.presets.versus, garbageMs: 0 });
  const match = new Match(definition.rules, setup, 'online');
  match.act(0, online.opening);
  dispatch(match.state.sides[1], 2);
  return match;
}

test('an attack that is never received arrives all the same, but not within the lead', () => {
  const match = underAttack();
  const { incoming } = match.view(1).wells[1];
  match.advanceTo(MAX_LEAD_MS);
  expect(incoming).toEqual([]);
  match.advanceTo(MAX_LEAD_MS + 200);
  expect(incoming).toMatchObject([{ rows: 2 }]);
  expect(match.act(1, 'receive')).toBeDefined();
});

test('a part gets the same pieces and the same garbage as the well that it was taken from', () => {
  const match = underAttack();
  const part = structuredClone(prediction.partOf(match.state, 1, 1000));
  for (const action of [prediction.autoAction(part), 'hold', 'drop', { slide: 4 }, 'drop']) {
    expect([prediction.act(part, action), match.act(1, action)]).toEqual([undefined, undefined]);
  }
  expect(part.events.map(({ kind }) => kind)).toContain('rise');
  expect(part.well).toEqual(match.view(1).wells[1]);
});

test('a part holds only the pieces that its delay calls for, and never more than three', () => {
  const { state } = underAttack();
  const dealtAt = (delayMs) => prediction.partOf(state, 0, delayMs).supply.spares.length;
  expect([0, 60, 240, 400, 60_000].map(dealtAt)).toEqual([1, 1, 2, 3, 3]);
});

test.each([0, 2, 5])(
  'with %i previews a part that runs out waits, and shows no false piece',
  (previews) => {
    const setup = online.adaptSetup({ ...definition.presets.versus, previews, height: 40 });
    const match = new Match(definition.rules, setup, 'short');
    match.act(0, online.opening);
    const part = structuredClone(prediction.partOf(match.state, 0, 0));
    const shown = () => prediction.join(match.view(0), part).wells[0];
    for (let known = previews + 1; known > 0; known--) {
      prediction.act(part, 'drop');
      match.act(0, 'drop');
      const { piece, next } = match.view(0).wells[0];
      expect([shown().piece, shown().next]).toEqual([piece, next.slice(0, known - 1)]);
    }
    prediction.act(part, 'drop');
    match.act(0, 'drop');
    for (let tick = 0; tick < 2000; tick++) prediction.tick(part);
    expect(shown()).toMatchObject({ piece: undefined, next: [], ending: undefined });
    expect(shown().stack).toEqual(match.view(0).wells[0].stack);
  },
);
