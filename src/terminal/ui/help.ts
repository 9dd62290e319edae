import type { Button, Keys } from '../../engine/input.ts';
import type { Values } from '../../engine/message.ts';
import type { Messages } from '../../i18n/messages.ts';
import { keyName } from '../../i18n/wording.ts';
import { keyValues, spellKeys } from '../../play/bindings.ts';
import { type Area, type Span, spansWidth } from '../canvas.ts';
import { GREY } from '../colours.ts';
import type { Line } from '../wrap-spans.ts';

export type HelpItem = readonly [keys: string, label: string, act?: () => void];

/** The first key of each button in each key set, as in `↑←↓→` or `Z X`. */
export function keysText(
  messages: Messages,
  keySets: readonly Keys[],
  buttons: readonly Button[],
): string {
  return spellKeys(keySets, buttons, (code) => keyName(messages, code));
}

/** Values for a message that names keys. */
export function keyValuesOf(messages: Messages, keySets: readonly Keys[]): Values {
  return keyValues(keySets, (code) => keyName(messages, code));
}

export function keySpans([keys, label, act]: HelpItem): Span[] {
  return [
    [` ${keys}`, { bold: true }, act],
    [` ${label} `, GREY, act],
  ];
}

export function helpWidth(items: readonly HelpItem[]): number {
  return spansWidth(items.flatMap(keySpans));
}

/** Lays out all the items, in as many lines as they need. */
export function helpLines(items: readonly HelpItem[], width: number): Line[] {
  const lines: HelpItem[][] = [];
  for (const item of items) {
    const line = lines.at(-1);
    if (line && helpWidth([...line, item]) <= width) line.push(item);
    else lines.push([item]);
  }
  return lines.map((line) => line.flatMap(keySpans));
}

/** Draws help on the last row. Items that do not fit are dropped, except the last, which exits. */
export function drawHelp(area: Area, items: readonly HelpItem[]): void {
  const shown = [...items];
  while (shown.length > 1 && helpWidth(shown) > area.width) shown.splice(-2, 1);
  area.centreSpans(area.height - 1, shown.flatMap(keySpans));
}
