import type { Kinds } from '../engine/game.ts';
import { Problem } from '../engine/phrase.ts';
import { MAX_SEED_LENGTH, restore } from '../engine/replay.ts';
import { loadMessages } from '../i18n/messages.ts';
import { choosePreset } from '../play/choice.ts';
import { dailyStarter } from '../play/daily.ts';
import { codeOf, type Destination, destinationIn } from '../play/share-code.ts';
import { replayFromLink } from '../play/sharing.ts';
import type { App } from './app.ts';
import { loadKit } from './kit.ts';
import { showRules } from './pages/rules-page.ts';
import { playGame, watchReplay } from './playing.ts';
import type { Kit, PageContext } from './screen.ts';
import { confirm } from './ui/menu.ts';
import { oneLine, prompt } from './ui/prompt.ts';

type Start = (() => void) | undefined;

/** What starts the match that a code brings; undefined if it only names its game. Throws a Problem. */
async function starterFor(
  { page, data, query }: Destination,
  { kit: { definition }, table }: PageContext<Kinds>,
): Promise<Start> {
  if (page === 'daily') return dailyStarter(table, data || undefined);
  if (page === 'play') {
    const replay = await replayFromLink(data);
    restore(definition.rules, replay);
    return () => table.adopt(replay, { isWatched: false });
  }
  const preset = query.get('preset') ?? undefined;
  const seed = query.get('seed')?.slice(0, MAX_SEED_LENGTH);
  if (preset === undefined && seed === undefined) return undefined;
  const choice = choosePreset(definition, preset);
  return () => table.start(choice, seed);
}

async function begin(destination: Destination, context: PageContext<Kinds>): Promise<void> {
  const { app, kit, table } = context;
  const { text } = kit.messages;
  const start = await starterFor(destination, context);
  if (start) {
    const mayStart =
      !table.isUnderWay || (await confirm(app, text('confirm-new'), text('confirm-new.note')));
    return mayStart ? start() : table.sit();
  }
  // Any other data is of the game's own kind, such as a deck or a cave.
  const isOwn = destination.data !== '' && destination.page !== 'daily';
  const choice = isOwn && (await kit.screen.open?.(codeOf(`#/${destination.path}`), context));
  if (choice) table.start(choice);
  else table.sit();
}

async function arrive(app: App, kit: Kit, pasted: string): Promise<void> {
  const destination = destinationIn(pasted);
  const { page, data } = destination;
  if (page === 'online' && data) {
    const { follow } = await import('./online/index.ts');
    await follow(app, pasted);
  } else if (page === 'watch') {
    const replay = await replayFromLink(data);
    restore(kit.definition.rules, replay);
    await watchReplay(app, { kit, replay });
  } else if (page === 'rules') await showRules(app, kit);
  else await playGame(app, kit, (context) => begin(destination, context));
}

/** Opens a code or a link to any Octet, or says what is wrong with it. Returns its game, if it has one. */
async function openPasted(app: App, pasted: string): Promise<string | undefined> {
  let kit: Kit | undefined;
  try {
    kit = await loadKit(destinationIn(pasted).game, app.messages);
    await arrive(app, kit, pasted);
  } catch (error) {
    if (!(error instanceof Problem)) throw error;
    const messages = await loadMessages('online', kit?.messages ?? app.messages);
    app.notify(messages.say(error), { stays: true });
  }
  return kit?.id;
}

/** The dialog Paste a code. `pasted` has been pasted already, on the launcher itself. */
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
