import path from 'node:path';
import { Problem } from '../../../engine/phrase.ts';
import { checked } from '../../../engine/schema.ts';
import {
  decodeDeck,
  OLD_ENCODINGS,
  type OldEncoding,
  readDeck,
  type Reading,
} from '../../../games/pairs/deck-file.ts';
import { unpackDeck } from '../../../games/pairs/deck-link.ts';
import {
  keepDeck,
  MAX_DECK_BYTES,
  type OwnDeck,
  ownDeckSchema,
} from '../../../games/pairs/deck.ts';
import type { Pairs } from '../../../games/pairs/index.ts';
import { withDeck } from '../../../games/pairs/rules.ts';
import type { Messages } from '../../../i18n/messages.ts';
import { type Choice, faultOf, withChanges, withPreset } from '../../../play/choice.ts';
import { Library } from '../../../play/library.ts';
import type { App } from '../../app.ts';
import { packedIn, readBytes, typedPath } from '../../files.ts';
import type { FieldContext, PageContext } from '../../screen.ts';
import { cycle, menu, type Row } from '../../ui/menu.ts';
import { prompt } from '../../ui/prompt.ts';

const MOST_PREVIEWED = 100;

function decksOf(app: App): Library<OwnDeck> {
  return new Library(app.shelf, 'deck', (data) => checked(ownDeckSchema, data));
}

/** Takes a deck's link, or shows what a word list reads as. Resolves with the deck if it is kept. */
async function importDeck(
  app: App,
  messages: Messages,
  file: string,
): Promise<OwnDeck | undefined> {
  const packed = packedIn(file);
  if (packed !== undefined) return keepDeck(decksOf(app), await unpackDeck(packed));
  const { text, say } = messages;
  const bytes = await readBytes(file, MAX_DECK_BYTES);
  let encoding: OldEncoding = OLD_ENCODINGS[0];
  const read = (hasHeading?: boolean): Reading =>
    readDeck(decodeDeck(bytes, encoding).text, path.parse(file).name, hasHeading);
  const { guessed } = decodeDeck(bytes, encoding);
  let reading = read();
  const readAgain = (hasHeading: boolean): void => {
    try {
      reading = read(hasHeading);
    } catch (error) {
      if (!(error instanceof Problem)) throw error;
      app.notify(say(error));
    }
  };

  const encodingRow = (): Row => ({
    label: text('deck-encoding'),
    value: text(`deck-encoding-${encoding}`),
    note: text('deck-guessed'),
    change(by) {
      encoding = cycle(OLD_ENCODINGS, encoding, by);
      readAgain(reading.hasHeading);
    },
  });
  const rows = (close: (kept: OwnDeck) => void): Row[] => [
    {
      label: text('deck-keep'),
      note: guessed
        ? text('deck-guessed')
        : text('deck-count', { count: reading.deck.pairs.length }),
      act: async () => close(await keepDeck(decksOf(app), reading.deck)),
    },
    ...(guessed ? [encodingRow()] : []),
    {
      label: text('option-heading'),
      value: text(reading.hasHeading ? 'on' : 'off'),
      change: () => readAgain(!reading.hasHeading),
    },
    ...reading.notes
      .slice(0, MOST_PREVIEWED)
      .map((note) => ({ label: `! ${say(note)}`, note: say(note) })),
    ...reading.deck.pairs
      .slice(0, MOST_PREVIEWED)
      .map(([label, value]) => ({ label: `  ${label}`, value })),
  ];
  return menu(app, { title: reading.deck.name, accent: 'purple', rows });
}

export function deckRows({ app, messages, setup, change }: FieldContext<Pairs>): Row[] {
  const { deck } = setup;
  const { text } = messages;
  const decks = decksOf(app);
  const addDeck = async (): Promise<OwnDeck | undefined> => {
    const read = (typed: string): Promise<OwnDeck | undefined> =>
      importDeck(app, messages, typedPath(typed));
    return (await prompt(app, messages, { title: text('deck-add'), note: text('deck-path'), read }))
      ?.answer;
  };
  const choose = async (): Promise<void> => {
    const names = await decks.names();
    const rows = (close: () => void): Row[] => {
      const row = (label: string, get: () => Promise<Pairs['setup']['deck'] | undefined>): Row => ({
        label,
        async act() {
          change(withDeck(setup, (await get()) ?? deck));
          close();
        },
      });
      return [
        ...(['words', 'pictures'] as const).map((id) =>
          row(text(`option-deck-${id}`), async () => id),
        ),
        ...names.map((name) => row(name, () => decks.read(name))),
        row(text('deck-add'), addDeck),
      ];
    };
    await menu(app, { title: text('option-deck'), accent: 'purple', width: 44, rows });
  };
  const value = typeof deck === 'string' ? text(`option-deck-${deck}`) : deck.name;
  return [{ label: text('option-deck'), value, act: choose }];
}

/** A game with the deck of a file: the usual one, or a traditional one if the deck is too small. */
export async function openDeck(
  file: string,
  { app, kit, table }: PageContext<Pairs>,
): Promise<Choice<Pairs> | undefined> {
  const deck = await importDeck(app, kit.messages, file);
  if (!deck) return undefined;
  const { definition } = kit;
  const choice = withChanges(definition, table.choice, withDeck(table.choice.setup, deck));
  return faultOf(definition, choice) ? withPreset(definition, choice, 'traditional') : choice;
}
