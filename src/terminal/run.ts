import type { Kinds } from '../engine/game.ts';
import { type Replay, restore } from '../engine/replay.ts';
import { type Messages, speak } from '../i18n/messages.ts';
import { dailyStarter } from '../play/daily.ts';
import { Table } from '../play/table.ts';
import { App } from './app.ts';
import { replayAt, typedPath } from './files.ts';
import { loadKit } from './kit.ts';
import { isLatin, languageFor } from './language.ts';
import { chooseDaily } from './pages/daily.ts';
import { launcher } from './pages/launcher.ts';
import { MatchPage } from './pages/match.ts';
import { showRecords } from './pages/records.ts';
import { showRules } from './pages/rules-page.ts';
import { showSettings } from './pages/settings.ts';
import { watch } from './pages/watch.ts';
import type { Kit, PageContext } from './screen.ts';
import { displayOf } from './tty.ts';
import { prompt } from './ui/prompt.ts';

export { loadKit };

/** Takes the terminal over. In ASCII, a language with other letters gives way to English. */
export async function openApp(
  messages: Messages,
  { ascii = false }: { ascii?: boolean },
): Promise<App> {
  const display = displayOf(ascii);
  const speakIfLegible = (language: string): Promise<void> =>
    speak(display.ascii && !isLatin(language) ? 'en' : language);
  await speakIfLegible(messages.language);
  const app = new App(messages, display);
  await app.settings.load();
  let { language } = app.settings.value;
  app.settings.watch(() => {
    if (language === app.settings.value.language) return;
    ({ language } = app.settings.value);
    void speakIfLegible(languageFor(language)).then(app.redraw);
  });
  return app;
}

/** Reads a replay and plays it through, so that a fault is a Problem before anything shows. */
export async function loadReplay(
  file: string,
  messages: Messages,
): Promise<{ kit: Kit; replay: Replay }> {
  const replay = await replayAt(file);
  const kit = await loadKit(replay.game, messages);
  restore(kit.definition.rules, replay);
  return { kit, replay };
}

/** Plays a game until the player leaves it. `begin` starts a match; by default the saved one. */
export async function playGame(
  app: App,
  kit: Kit,
  begin = ({ table }: PageContext<Kinds>): void | Promise<void> => table.sit(),
): Promise<void> {
  app.store.claim(kit.id);
  const context = { app, kit, table: await Table.open(kit.definition, app) };
  await begin(context);
  await app.show((done) => new MatchPage(context, done));
}

export function playDaily(app: App, kit: Kit): Promise<void> {
  return playGame(app, kit, async ({ table }) => {
    const start = await dailyStarter(table);
    if (start) start();
    else table.sit();
  });
}

/** Shows a replay, and goes on to its game if the player takes it up. */
export async function watchReplay(
  app: App,
  { kit, replay }: { kit: Kit; replay: Replay },
): Promise<void> {
  const takenUp = await watch(app, kit, replay);
  if (takenUp) await playGame(app, kit, ({ table }) => table.adopt(takenUp));
}

/** The launcher, and all that it leads to, until the player quits. */
export async function browse(app: App, first?: string): Promise<void> {
  const { messages } = app;
  for (let chosen = first; ;) {
    const { verb, game } = await launcher(app, chosen);
    chosen = game;
    if (verb === 'quit') return;
    if (verb === 'play') await playGame(app, await loadKit(game, messages));
    if (verb === 'rules') await showRules(app, await loadKit(game, messages));
    if (verb === 'daily') {
      const challenge = await chooseDaily(app);
      if (challenge) await playDaily(app, await loadKit((chosen = challenge), messages));
    }
    if (verb === 'records') {
      const replay = await showRecords(app);
      if (replay) await watchReplay(app, { kit: await loadKit(replay.game, messages), replay });
    }
    if (verb === 'settings') await showSettings(app);
    if (verb === 'open-file') {
      const read = (typed: string): ReturnType<typeof loadReplay> =>
        loadReplay(typedPath(typed), messages);
      const opened = await prompt(app, messages, {
        title: messages.text(verb),
        note: messages.text('open-file-note'),
        read,
      });
      if (opened) await watchReplay(app, opened.answer);
    }
  }
}
