import { lookUp } from '../../../../engine/definition.ts';
import { commandFor, KEYS, spellKey } from '../../../../games/caves/editor/keys.ts';
import type { Messages } from '../../../../i18n/messages.ts';
import type { Span } from '../../../canvas.ts';
import { type Key, nameOf } from '../../../input.ts';
import { widthOf, wrap } from '../../../text.ts';
import { pager } from '../../../ui/pager.ts';
import type { Context } from '../context.ts';

const { hand: _hand, 'zoom-in': _in, 'zoom-out': _out, 'save-bd': saveKey, ...SHARED_KEYS } = KEYS;

/** In a terminal Ctrl-Z suspends, Ctrl-C quits, and the terminal may intercept Ctrl-V. */
const TERMINAL_KEYS = { ...SHARED_KEYS, undo: 'u', copy: 'c', paste: 'v', save: saveKey } as const;
const COMMANDS = Object.keys(TERMINAL_KEYS) as (keyof typeof TERMINAL_KEYS)[];

export type RunCommand = (command: string) => void;

const KEY_WIDTH = 7;

export function commandOf(key: Key): string | undefined {
  const name = key.ctrl ? `^${key.code.replace('Key', '').toLowerCase()}` : nameOf(key);
  const alias = commandFor(name);
  return (
    COMMANDS.find((each) => TERMINAL_KEYS[each] === name) ?? COMMANDS.find((each) => each === alias)
  );
}

export function keyOf({ find }: Messages, command: string): string {
  const key = lookUp<string>(TERMINAL_KEYS, command) ?? '';
  return find(`key-${key}`) ?? spellKey(key);
}

export function showKeys({ app, game: { messages, accent } }: Context): Promise<void> {
  const { text, list } = messages;
  const column = KEY_WIDTH + 1 + Math.max(...COMMANDS.map((each) => widthOf(text(`do-${each}`))));
  const padded = (words: string, width: number): string =>
    words + ' '.repeat(Math.max(0, width - widthOf(words)));
  const entry = (command: string): Span[] => [
    [padded(keyOf(messages, command), KEY_WIDTH), { bold: true }],
    [padded(text(`do-${command}`), column - KEY_WIDTH)],
  ];
  return pager(app, text('editor'), accent, (width) => {
    const rows = Math.ceil(COMMANDS.length / Math.max(1, Math.floor(width / column)));
    const table = COMMANDS.slice(0, rows).map((_, row) =>
      COMMANDS.filter((_each, index) => index % rows === row).flatMap(entry),
    );
    const prose = list('editor-help').flatMap((paragraph) => [
      ...wrap(paragraph, width).map((line): Span[] => [[line]]),
      [],
    ]);
    return [...prose, ...table];
  });
}
