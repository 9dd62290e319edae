import { signal } from '@preact/signals-core';
import { expect, test, vi } from 'vitest';
import { Match } from '../../engine/match.ts';
import { PERSON, replayOf } from '../../engine/replay.ts';
import { Playback } from '../../play/playback.ts';
import { loadGameUi } from '../games/catalogue.ts';
import { MatchLayer } from './match-layer.ts';

const buttonsOf = (...commands) => commands.map((command) => ({ command, label: command }));

test('the chosen button at the end stays chosen when a review adds another before it', async () => {
  const game = await loadGameUi('pegs');
  const match = new Match(game.definition.rules, game.definition.presets.english, 'end');
  const replay = replayOf(match, { preset: 'english', players: [PERSON] });
  const outcome = {
    headline: 'Stuck',
    sentences: [],
    buttons: buttonsOf('retry', 'watch', 'menu'),
  };
  const screen = {
    stage: new Playback(game.definition, replay),
    outcome: signal(outcome),
    isDialogOpen: signal(false),
    run: vi.fn(),
  };
  const app = { settings: { prefsOf: () => ({}) }, guard: { follow: () => () => {} } };
  const layer = new MatchLayer(app, game, screen);
  const press = (...codes) => codes.forEach((code) => layer.key({ code, action: 'press' }));

  press('ArrowRight');
  screen.outcome.value = { ...outcome, review: { findings: [], buttons: buttonsOf('go-back') } };
  press('Enter', 'ArrowLeft', 'Enter', 'ArrowLeft', 'ArrowLeft', 'Enter');
  expect(screen.run.mock.calls).toEqual([['watch'], ['go-back'], ['menu']]);
});
