import type { GameTypes } from '../engine/game.ts';
import { Problem } from '../engine/message.ts';
import { restore } from '../engine/replay.ts';
import { type Destination, destinationIn } from '../play/destination.ts';
import { requestInLink, startRequested } from '../play/screens/match-request.ts';
import { codeOf } from '../play/share-code.ts';
import { replayFromLink } from '../play/sharing.ts';
import type { App } from './app.ts';
import type { LoadedGame, PageContext } from './game-ui.ts';
import { loadGameUi } from './games/catalogue.ts';
import { showRules } from './pages/rules-page.ts';
import { playGame, watchReplay } from './playing.ts';
import { confirm } from './ui/menu.ts';
import { oneLine, prompt } from './ui/prompt.ts';

async function startMatch(
  destination: Destination,
  context: PageContext<GameTypes>,
): Promise<void> {
  const { app, game, controller } = context;
  const { text } = game.messages;
  const request = await requestInLink(game.definition, destination);
  if (request)
    return startRequested(controller, request, () =>
      confirm(app, text('confirm-new'), text('confirm-new.note')),
    );
  // Any other data is in the game's own format, such as a deck or a cave.
  const choice =
    destination.data !== '' && (await game.ui.open?.(codeOf(`#/${destination.path}`), context));
  if (choice) controller.start(choice);
  else controller.resumeSaved();
}

async function openDestination(app: App, game: LoadedGame, pasted: string): Promise<void> {
  const destination = destinationIn(pasted);
  const { page, data } = destination;
  if (page === 'online' && data) {
    const { joinRoom } = await import('./online/index.ts');
    await joinRoom(app, pasted);
  } else if (page === 'watch') {
    const replay = await replayFromLink(data);
    restore(game.definition.rules, replay);
    await watchReplay(app, { game, replay });
  } else if (page === 'workshop') throw new Problem('workshop-on-page');
  else if (page === 'learn') throw new Problem('lesson-on-page');
  else if (page === 'rules') await showRules(app, game);
  else await playGame(app, game, (context) => startMatch(destination, context));
}

/** Opens a share code or a link to any Octet site, or shows an error. Returns its game, if any. */
async function openPasted(app: App, pasted: string): Promise<string | undefined> {
  let game: LoadedGame | undefined;
  try {
    const { game: id } = destinationIn(pasted);
    if (id === 'room') return await (await import('./online/index.ts')).joinRoom(app, pasted);
    game = await loadGameUi(id);
    await openDestination(app, game, pasted);
  } catch (error) {
    if (!(error instanceof Problem)) throw error;
    const messages = game?.messages ?? app.messages;
    app.notify(messages.format(error), { stays: true });
  }
  return game?.id;
}

/** Shows the Paste a code dialog, prefilled with any text pasted into the launcher. */
export async function askForCode(app: App, pasted = ''): Promise<string | undefined> {
  const { messages } = app;
  const asked = await prompt(app, messages, {
    title: messages.text('paste-code'),
    note: messages.text('paste-code-note'),
    value: oneLine(pasted),
    read(typed) {
      destinationIn(typed);
      return typed;
    },
  });
  return asked && openPasted(app, asked.answer);
}
