import { computed } from '@preact/signals-core';
import { type Replay, restore } from '../engine/replay.ts';
import { loadMessages, setLanguage } from '../i18n/messages.ts';
import { App } from './app.ts';
import { replayAt, typedPath } from './files.ts';
import type { LoadedGame } from './game-ui.ts';
import { loadGameUi } from './games/catalogue.ts';
import { isLatin, languageFor } from './language.ts';
import { openStore, profileNews } from './open-store.ts';
import { chooseDaily } from './pages/daily.ts';
import { chooseMore, launcher } from './pages/launcher.ts';
import { showProfiles } from './pages/profiles.ts';
import { showRecords } from './pages/records.ts';
import { showRules } from './pages/rules-page.ts';
import { showSettings } from './pages/settings.ts';
import { askForCode } from './pasted.ts';
import { playCourse, playDaily, playGame, watchReplay } from './playing.ts';
import { displayOf } from './tty.ts';
import { prompt } from './ui/prompt.ts';

export { loadGameUi, playDaily, playGame, watchReplay };

/** Starts the full-screen UI. In ASCII mode, a language in a non-Latin script becomes English. */
export async function openApp({ ascii = false }: { ascii?: boolean }): Promise<App> {
  const display = displayOf(ascii);
  const messages = await loadMessages();
  const useIfLegible = (language: string): Promise<void> =>
    setLanguage(display.ascii && !isLatin(language) ? 'en' : language);
  await useIfLegible(messages.language);
  const app = new App(messages, display, await openStore());
  const news = profileNews();
  if (news) app.notify(news, { stays: true });
  await app.settings.load();
  // The `--lang` option stays in effect until the player changes the setting.
  let applied = app.settings.value.language;
  computed(() => app.settings.value.language).subscribe((language) => {
    if (language !== applied) void useIfLegible(languageFor((applied = language)));
  });
  return app;
}

/** Reads a replay and plays it through, so that a damaged one fails before anything is shown. */
export async function loadReplay(file: string): Promise<{ game: LoadedGame; replay: Replay }> {
  const replay = await replayAt(file);
  const game = await loadGameUi(replay.game);
  restore(game.definition.rules, replay);
  return { game, replay };
}

/** Runs the launcher, and the pages opened from it, until the player quits. */
export async function runLauncher(app: App, first?: string): Promise<void> {
  const { messages } = app;
  for (let chosen = first; ;) {
    const { verb: pressed, game, pasted } = await launcher(app, chosen);
    const verb = pressed === 'menu-more' ? await chooseMore(app, game) : pressed;
    chosen = game;
    if (verb === 'quit') return;
    if (verb === 'play') await playGame(app, await loadGameUi(game));
    if (verb === 'rules') await showRules(app, await loadGameUi(game));
    if (verb === 'daily') {
      const challenge = await chooseDaily(app);
      if (challenge)
        await playDaily(app, await loadGameUi((chosen = challenge.game)), challenge.day);
    }
    if (verb === 'records') {
      const replay = await showRecords(app);
      if (replay) await watchReplay(app, { game: await loadGameUi(replay.game), replay });
    }
    if (verb === 'page-course') await playCourse(app, await loadGameUi(game));
    if (verb === 'learn') await (await import('./pages/lessons.ts')).showLessons(app, game);
    if (verb === 'room-join') await (await import('./room/entrances.ts')).joinByCode(app);
    if (verb === 'room-host') await (await import('./room/entrances.ts')).hostRoom(app, game);
    if (verb === 'profiles') await showProfiles(app);
    if (verb === 'settings') await showSettings(app);
    if (verb === 'paste-code') chosen = (await askForCode(app, pasted)) ?? game;
    if (verb === 'open-file') {
      const read = (typed: string): ReturnType<typeof loadReplay> => loadReplay(typedPath(typed));
      const opened = await prompt(app, messages, {
        title: messages.text(verb),
        note: messages.text('open-file-note'),
        read,
      });
      if (opened) await watchReplay(app, opened.answer);
    }
  }
}
