import { Worker } from 'node:worker_threads';
import type { GameTypes } from '../../engine/game.ts';
import type { StartWorker } from '../../play/tournament/requests.ts';
import { TournamentScreen } from '../../play/tournament/tournament-screen.ts';
import type { PageContext } from '../game-ui.ts';
import { cycle, menu, type Row } from '../ui/menu.ts';
import { ResultsLayer } from './results-layer.ts';

const startWorker: StartWorker = (request, listener) => {
  const url = new URL('tournament-worker.js', import.meta.url);
  const worker = new Worker(url, { workerData: request });
  worker.on('message', listener).on('error', () => listener({ kind: 'failed' }));
  return () => void worker.terminate();
};

/** Shows the tournament's form. It reappears after each tournament. */
export async function showTournament({
  app,
  game,
  controller,
}: PageContext<GameTypes>): Promise<void> {
  const { definition, messages, accent } = game;
  const { text } = messages;
  const context = { definition, messages, startWorker, choice: controller.choice };
  const screen = await app.prepare(TournamentScreen.open(context).catch(() => undefined));
  if (!screen) return app.notify(text('tournament-failed'), { stays: true });
  const { form } = screen;

  const start = async (): Promise<void> => {
    if (form.error) return;
    screen.start();
    await app.show((done) => new ResultsLayer(game, screen, done));
  };
  const rows = (): Row[] => [
    { label: text('start'), note: text('histogram.awaited'), act: start },
    ...form.bots.map(({ name, about, isChosen, toggle }) => ({
      label: name,
      value: text(isChosen ? 'on' : 'off'),
      note: about,
      change: toggle,
    })),
    ...form.fields.map(({ label, note, values, value, nameOf, change }) => ({
      label,
      value: nameOf(value),
      note,
      change: (by: number) => change(cycle(values, value, by)),
    })),
  ];
  await menu(app, { title: text('page-tournament'), accent, rows, fault: () => form.error });
}
