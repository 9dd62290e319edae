import { lookUp } from '../../../../engine/definition.ts';
import { commandFor, KEYS, spellKey } from '../../../../games/caves/editor/keys.ts';
import type { Messages } from '../../../../i18n/messages.ts';
import type { Span } from '../../../canvas.ts';
import { type Key, nameOf } from '../../../input.ts';
import { widthOf, wrap } from '../../../text.ts';
import { pager } from '../../../ui/pager.ts';
import type { Context } from '../context.ts';

const {
  hand: _hand,
  'zoom-in': _in,
  'zoom-out': _out,
  'save-bd': saveKey,
  ...AS_ON_THE_PAGE
} = KEYS;

/** In a terminal Ctrl-Z suspends, Ctrl-C quits, and Ctrl-V may be the terminal's own. */
const OWN_KEYS = { ...AS_ON_THE_PAGE, undo: 'u', copy: 'c', paste: 'v', save: saveKey } as const;
const KEYED = Object.keys(OWN_KEYS) as (keyof typeof OWN_KEYS)[];

export type RunCommand = (command: string) => void;

const KEY_WIDTH = 7;

export function commandOf(key: Key): string | undefined {
  const name = key.ctrl ? `^${key.code.replace('Key', '').toLowerCase()}` : nameOf(key);
  const alias = commandFor(name);
  return KEYED.find((each) => OWN_KEYS[each] === name) ?? KEYED.find((each) => each === alias);
}

export function keyOf({ find }: Messages, command: string): string {
  const key = lookUp<string>(OWN_KEYS, command) ?? '';
  return find(`key-${key}`) ?? spellKey(key);
}

export function showKeys({ app, game: { messages, accent } }: Context): Promise<void> {
  const { text, list } = messages;
  const column = KEY_WIDTH + 1 + Math.max(...KEYED.map((each) => widthOf(text(`do-${each}`))));
  const padded = (words: string, width: number): string =>
    words + ' '.repeat(Math.max(0, width - widthOf(words)));
  const entry = (command: string): Span[] => [
    [padded(keyOf(messages, command), KEY_WIDTH), { bold: true }],
    [padded(text(`do-${command}`), column - KEY_WIDTH)],
  ];
  return pager(app, text('editor'), accent, (width) => {
    const rows = Math.ceil(KEYED.length / Math.max(1, Math.floor(width / column)));
    const table = KEYED.slice(0, rows).map((_, row) =>
      KEYED.filter((_each, index) => index % rows === row).flatMap(entry),
    );
    const prose = list('editor-help').flatMap((paragraph) => [
      ...wrap(paragraph, width).map((line): Span[] => [[line]]),
      [],
    ]);
    return [...prose, ...table];
  });
}
