import { type Replay, restore } from '../engine/replay.ts';
import { loadMessages, type Messages, speak } from '../i18n/messages.ts';
import { App } from './app.ts';
import { replayAt, typedPath } from './files.ts';
import { loadKit } from './kit.ts';
import { isLatin, languageFor } from './language.ts';
import { chooseDaily } from './pages/daily.ts';
import { launcher } from './pages/launcher.ts';
import { showRecords } from './pages/records.ts';
import { showRules } from './pages/rules-page.ts';
import { showSettings } from './pages/settings.ts';
import { askForCode } from './pasted.ts';
import { playDaily, playGame, watchReplay } from './playing.ts';
import type { Kit } from './screen.ts';
import { displayOf } from './tty.ts';
import { prompt } from './ui/prompt.ts';

export { loadKit, playDaily, playGame, watchReplay };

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

/** The launcher, and all that it leads to, until the player quits. */
export async function browse(app: App, first?: string): Promise<void> {
  const { messages } = app;
  for (let chosen = first; ;) {
    const { verb, game, pasted } = await launcher(app, chosen);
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
    if (verb === 'paste-code') chosen = (await askForCode(app, pasted)) ?? game;
    if (verb === 'open-file') {
      const read = (typed: string): ReturnType<typeof loadReplay> =>
        loadReplay(typedPath(typed), messages);
      const opened = await prompt(app, await loadMessages('file-kinds', messages), {
        title: messages.text(verb),
        note: messages.text('open-file-note'),
        read,
      });
      if (opened) await watchReplay(app, opened.answer);
    }
  }
}
