import { expect, test, vi } from 'vitest';
import { GAME_IDS, loadGame } from '../../games/catalogue.ts';
import { loadMessages } from '../../i18n/messages.ts';
import { choosePreset, withChanges } from '../choice.ts';
import { playTournament, serve } from './play.ts';
import { TournamentScreen } from './tournament-screen.ts';

/** Opens the screen on workers that run in this thread, and that play only `rounds` rounds. */
async function open(game, { preset, changes = {}, bots, rounds = 10 } = {}) {
  const definition = await loadGame(game);
  const workers = [];
  const startWorker = (request, listener) => {
    const worker = { listener, end: vi.fn() };
    if (request.terms) request.terms.rounds = rounds;
    worker.done = serve(request, listener);
    workers.push(worker);
    return worker.end;
  };
  const choice = withChanges(definition, choosePreset(definition, preset), changes);
  const messages = await loadMessages(game);
  const screen = await TournamentScreen.open({
    definition,
    messages,
    startWorker,
    choice,
    seed: '1',
  });
  for (const [index, bot] of screen.form.bots.entries())
    if (index >= bots && bot.isChosen) bot.toggle();
  const play = async () => {
    screen.start();
    await workers.at(-1).done;
    return screen.view.value;
  };
  return { screen, workers, play };
}

const sum = (numbers) => numbers.reduce((total, each) => total + each);

test.each(GAME_IDS)('%s has a tournament, with all its texts', async (game) => {
  const { screen, workers, play } = await open(game, { bots: 1, rounds: 2 });
  const { bots, fields } = screen.form;
  const view = await play();
  expect(screen.statusText).toBe('All 2 rounds are played.');
  expect(view.results.histogram.counts.map(sum)).toEqual([2]);
  const names = fields.map(({ values, nameOf }) => values.map(nameOf));
  const texts = [bots, fields, names, view.title, view.columns, view.rows, view.notes];
  expect(JSON.stringify(texts)).not.toMatch(/⟦|\{\$|NaN/);
  for (const { end } of workers) expect(end).toHaveBeenCalledOnce();
});

test('Battleship is rated by duels, and its shots are counted in games alone', async () => {
  const { screen, play } = await open('battleship', { bots: 2 });
  expect(screen.form.bots.map(({ id }) => id)).toEqual(['lucky', 'logician', 'admiral', 'cheater']);
  const { results, rows } = await play();
  expect(rows.map(({ name }) => name)).toEqual(['Logician', 'Lucky']);
  expect(results.duels).toEqual([{ entrants: [0, 1], wins: [0, 10], draws: 0 }]);
  expect(results.table[0].rating.rating).toBeGreaterThan(1500);
  expect(results.table[1].scores.mean).toBeGreaterThan(90);
  expect((await play()).results).toEqual(results);

  screen.moveLimit(1);
  expect(screen.view.value.shareOf(0, screen.limit)).toBe('0% within 50');
  screen.readOff(1000);
  expect(screen.view.value.shareOf(0, screen.limit)).toBe('100% within 100');
});

test('after the first round, results are always of whole rounds, and count draws', async () => {
  const terms = { game: 'pairs', preset: 'traditional', setup: { width: 4, height: 3 }, seed: '1' };
  const bots = ['forgetful', 'attentive', 'perfect'];
  const reports = [];
  for await (const results of playTournament({ ...terms, bots, rounds: 21 })) reports.push(results);
  expect(reports.slice(0, 3).map(({ played }) => played)).toEqual([0, 0, 1]);
  for (const { played, duels } of reports.slice(2))
    expect(duels.map(({ wins, draws }) => sum(wins) + draws)).toEqual([played, played, played]);
  expect(reports.at(-1).played).toBe(21);
  expect(sum(reports.at(-1).duels.map(({ draws }) => draws))).toBeGreaterThan(0);
});

test.each([
  ['battleship', 'classic', { players: 1 }, 'classic'],
  ['battleship', 'classic', { width: 12 }, 'own'],
  ['pairs', 'traditional', { players: 4 }, 'traditional'],
])('the last choice in %s, %s with %j, is offered as %s', async (game, preset, changes, name) => {
  const { form } = (await open(game, { preset, changes })).screen;
  expect(form.fields[0].value).toBe(name);
  expect(form.termsWith('1').setup).toMatchObject({ ...changes, players: 2 });
});

test('a tournament needs a bot', async () => {
  const { screen } = await open('pegs', { bots: 0 });
  screen.start();
  expect([screen.status, screen.form.error]).toEqual(['idle', 'Choose at least one computer.']);
});

test('Stop ends the worker, keeps the results, and ignores late ones', async () => {
  const { screen, workers, play } = await open('battleship', { bots: 2 });
  const unsubscribe = screen.view.subscribe((view) => view?.results.played === 1 && screen.stop());
  const view = await play();
  unsubscribe();
  expect(screen.statusText).toBe('Stopped after 1 of 10 rounds.');
  expect(view.results.played).toBe(1);
  expect(workers[1].end).toHaveBeenCalledOnce();
});

test('a worker that fails is reported', async () => {
  const { screen, workers } = await open('pegs', { bots: 1 });
  screen.start();
  workers[1].listener({ kind: 'failed' });
  await workers[1].done;
  expect(screen.status).toBe('failed');
});
