import { ENCODINGS } from '../../../engine/encoding.ts';
import { Problem } from '../../../engine/message.ts';
import type { Choices, Reading } from '../../../games/pairs/deck-file.ts';
import {
  columnLabel,
  previewDeck,
  separatorLabel,
  summaryOf,
} from '../../../games/pairs/deck-preview.ts';
import type { OwnDeck } from '../../../games/pairs/deck.ts';
import type { Messages } from '../../../i18n/messages.ts';
import type { App } from '../../app.ts';
import { shorten } from '../../text.ts';
import { cycle, menu, type Row } from '../../ui/menu.ts';

const WIDTH = 72;
const MAX_LABEL_WIDTH = WIDTH - 10;

/** Previews a word list, with options for parsing it. Resolves with the deck if accepted. */
export function previewWordList(
  app: App,
  { text, format }: Messages,
  bytes: Uint8Array,
  name: string,
): Promise<OwnDeck | undefined> {
  let choices: Choices = {};
  let preview = previewDeck(bytes, name, choices);
  if (!preview.text.trim() && preview.fault)
    throw new Problem(preview.fault.id, preview.fault.values);
  const beganGarbled = preview.fault?.id === 'deck-garbled';
  const choose = (next: Choices): void => {
    choices = next;
    preview = previewDeck(bytes, name, choices);
  };

  const encodingRow = (encoding = choices.encoding ?? ENCODINGS[0]): Row => ({
    label: text('deck-encoding'),
    value: text(`deck-encoding-${encoding}`),
    change: (by) => choose({ ...choices, encoding: cycle<string>(ENCODINGS, encoding, by) }),
  });

  const sideRows = ({ columns, sides }: Reading): Row[] =>
    (['front', 'back'] as const).map((side, at) => {
      const column = columns.find(({ index }) => index === sides[at]) ?? columns[0]!;
      return {
        label: text(`deck-${side}`),
        value: columnLabel(column),
        change(by) {
          const { index } = cycle(columns, column, by);
          choose({ ...choices, sides: at === 0 ? [index, sides[1]] : [sides[0], index] });
        },
      };
    });

  const choiceRows = (reading: Reading): Row[] => [
    {
      label: text('deck-separator'),
      value: separatorLabel(reading.separator, text),
      change: (by) =>
        choose({
          encoding: choices.encoding,
          separator: cycle(reading.separators, reading.separator, by),
        }),
    },
    {
      label: text('option-heading'),
      value: text(reading.hasHeading ? 'on' : 'off'),
      change: () => choose({ ...choices, hasHeading: !reading.hasHeading }),
    },
    ...(reading.columns.length > 2 ? sideRows(reading) : []),
  ];

  const lineRows = ({ lines }: Reading): Row[] => [
    ...preview.shown.flatMap(({ line, cells, pair, note }) => {
      const number = String(line).padStart(3);
      const noteText = note && format(note);
      const read = pair
        ? { label: `${number}  ${shorten(pair[0], WIDTH / 2)}`, value: pair[1] }
        : { label: shorten(`${number} ×${cells.filter(Boolean).join(' | ')}`, MAX_LABEL_WIDTH) };
      const below = noteText
        ? [{ label: shorten(`     ! ${noteText}`, MAX_LABEL_WIDTH), note: noteText }]
        : [];
      return [{ ...read, note: noteText }, ...below];
    }),
    ...(lines.length > preview.shown.length
      ? [{ label: text('deck-and-more', { count: lines.length - preview.shown.length }) }]
      : []),
  ];

  const rows = (close: (deck: OwnDeck) => void): Row[] => {
    const { reading } = preview;
    const keep: Row = {
      label: text('deck-keep'),
      note: reading && [...summaryOf(reading), ...reading.notes].map(format).join(' '),
      act: () => reading && !reading.fault && close(reading.deck),
    };
    // The first row starts selected, so put there what the player most needs Enter to do.
    const first = beganGarbled ? [encodingRow(), keep] : [keep, encodingRow()];
    return reading ? [...first, ...choiceRows(reading), ...lineRows(reading)] : first;
  };
  const fault = (): string | undefined => preview.fault && format(preview.fault);
  return menu(app, { title: name, accent: 'purple', width: WIDTH, rows, fault });
}
