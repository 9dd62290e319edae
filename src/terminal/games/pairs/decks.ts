import path from 'node:path';
import { packDeck, unpackDeck } from '../../../games/pairs/deck-link.ts';
import { type Deck, MAX_DECK_BYTES, type OwnDeck } from '../../../games/pairs/deck.ts';
import type { Pairs } from '../../../games/pairs/index.ts';
import { isShrunk, withDeck } from '../../../games/pairs/rules.ts';
import type { Messages } from '../../../i18n/messages.ts';
import { withPreset } from '../../../play/choice-editing.ts';
import { type GameChoice, withChanges } from '../../../play/choice.ts';
import { DeckLibrary } from '../../../play/games/pairs/deck-library.ts';
import type { App } from '../../app.ts';
import { linkPayloadIn, readBytes, typedPath } from '../../files.ts';
import type { FieldContext, PageContext } from '../../game-ui.ts';
import { confirm, menu, type Row } from '../../ui/menu.ts';
import { prompt } from '../../ui/prompt.ts';
import { showShare } from '../../ui/share.ts';
import { previewWordList } from './deck-import.ts';

let library: DeckLibrary | undefined;

/** The library is shared by the whole process, because it remembers removed decks. */
function decksOf(app: App): DeckLibrary {
  return (library ??= new DeckLibrary(app.store));
}

/** Imports a deck from a link, or from a word list after a preview. Resolves with it if saved. */
async function importDeck(
  app: App,
  messages: Messages,
  file: string,
): Promise<OwnDeck | undefined> {
  const packed = linkPayloadIn(file);
  const deck = await (packed === undefined
    ? previewWordList(app, messages, await readBytes(file, MAX_DECK_BYTES), path.parse(file).name)
    : unpackDeck(packed));
  return deck && decksOf(app).keep(deck);
}

async function chooseDeck({ app, messages, setup, change }: FieldContext<Pairs>): Promise<void> {
  const { text } = messages;
  const decks = decksOf(app);
  let names = await decks.names();

  const add = async (): Promise<OwnDeck | undefined> => {
    const read = (typed: string): Promise<OwnDeck | undefined> =>
      importDeck(app, messages, typedPath(typed));
    return (await prompt(app, messages, { title: text('deck-add'), note: text('deck-path'), read }))
      ?.answer;
  };
  const own = typeof setup.deck === 'string' ? undefined : await decks.sourceOf(setup.deck);
  const share = async (deck: OwnDeck): Promise<void> => {
    const hash = `#/pairs/deck/${await packDeck(deck)}`;
    const file = { name: 'deck-code.txt' };
    await showShare(app, { messages, accent: 'purple' }, { topic: 'share-deck', hash }, { file });
  };
  const remove = async (): Promise<void> => {
    const name = await menu<string>(app, {
      title: text('deck-remove'),
      width: 44,
      rows: (close) => names.map((label) => ({ label, act: () => close(label) })),
    });
    if (name === undefined) return;
    await decks.remove(name);
    names = await decks.names();
    if (typeof setup.deck !== 'string' && setup.deck.name === name)
      change(withDeck(setup, 'words'));
    app.notify(text('deck-removed', { name }));
  };

  const rows = (close: () => void): Row[] => {
    const row = (label: string, get: () => Promise<Deck | undefined>): Row => ({
      label,
      async act() {
        const deck = await get();
        if (deck) change(withDeck(setup, deck));
        close();
      },
    });
    const { lastRemoved } = decks;
    return [
      ...(['words', 'pictures'] as const).map((id) =>
        row(text(`option-deck-${id}`), async () => id),
      ),
      ...names.map((name) => row(name, () => decks.read(name))),
      row(text('deck-add'), add),
      ...(own ? [{ label: text('share'), value: own.name, act: () => share(own) }] : []),
      ...(names.length > 0 ? [{ label: text('deck-remove'), act: remove }] : []),
      ...(lastRemoved
        ? [{ ...row(text('deck-restore'), () => decks.restore()), value: lastRemoved.name }]
        : []),
    ];
  };
  await menu(app, { title: text('option-deck'), accent: 'purple', width: 44, rows });
}

export function deckRows(context: FieldContext<Pairs>): Row[] {
  const { messages, setup } = context;
  const { text } = messages;
  const { deck, width, height } = setup;
  const value = typeof deck === 'string' ? text(`option-deck-${deck}`) : deck.name;
  const note = isShrunk(setup) ? text('deck-small-board', { width, height }) : undefined;
  return [{ label: text('option-deck'), value, note, act: () => chooseDeck(context) }];
}

/** Imports a deck and returns a game with it, using the traditional preset if the deck is small. */
export async function openDeck(
  file: string,
  { app, game: { definition, messages }, controller }: PageContext<Pairs>,
): Promise<GameChoice<Pairs> | undefined> {
  const deck = await importDeck(app, messages, file);
  if (!deck) return undefined;
  const { text } = messages;
  if (controller.isUnderWay && !(await confirm(app, text('deck-start'), text('deck-start.about'))))
    return undefined;
  const choice = withChanges(
    definition,
    controller.choice,
    withDeck(controller.choice.setup, deck),
  );
  return isShrunk(choice.setup) ? withPreset(definition, choice, 'traditional') : choice;
}
