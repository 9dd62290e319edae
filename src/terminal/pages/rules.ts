import type { Definition } from '../../engine/definition.ts';
import type { Keys } from '../../engine/input.ts';
import type { Messages } from '../../i18n/messages.ts';
import { keysTitle, paragraphs } from '../../i18n/option-wording.ts';
import { keyName } from '../../i18n/wording.ts';
import type { Span } from '../canvas.ts';
import type { ColourName } from '../colours.ts';
import { widthOf, wrap } from '../text.ts';

interface RulesPage {
  readonly definition: Definition;
  readonly messages: Messages;
  readonly accent?: ColourName;
  /** The keys of a layout. The command line omits it, and then gets ids instead of names. */
  readonly keysOf?: (layout: string) => readonly Keys[];
}

/** A game's rules, presets, computer players and keys. */
export function rulesLines(
  { definition, messages, accent, keysOf }: RulesPage,
  width: number,
): Span[][] {
  const { text } = messages;
  const { presets, bots, controls } = definition;
  const table = (title: string, rows: [string, string][]): Span[][] => {
    const indent = Math.min(width >> 1, Math.max(...rows.map(([term]) => widthOf(term))) + 4);
    const lines = rows.flatMap(([term, meaning]) =>
      wrap(meaning, width - indent).map((line, index): Span[] => {
        const head = index === 0 ? `  ${term}` : '';
        return [[head + ' '.repeat(Math.max(1, indent - widthOf(head))), { bold: true }], [line]];
      }),
    );
    return [[], [[title, { fg: accent, bold: true }]], ...lines];
  };
  const described = (prefix: string, ids: readonly string[]): [string, string][] =>
    ids.map((id) => [keysOf ? text(`${prefix}-${id}`) : id, text(`${prefix}-${id}.about`)]);

  const keyTables = Object.entries(controls.layouts).flatMap(([layout, defaults]) =>
    (keysOf?.(layout) ?? defaults).flatMap((keys, localPlayer) =>
      table(
        keysTitle(messages, layout, localPlayer, defaults.length),
        Object.entries(keys).map(([button, codes]) => [
          text(`button-${button}`),
          codes.map((code) => keyName(messages, code)).join('  '),
        ]),
      ),
    ),
  );
  return [
    ...wrap(text('goal'), width).map((line): Span[] => [[line, { bold: true }]]),
    ...paragraphs(text('how-to-play')).flatMap((paragraph) => [
      [],
      ...wrap(paragraph, width).map((line): Span[] => [[line]]),
    ]),
    ...table(text('presets'), described('preset', Object.keys(presets))),
    ...(bots ? table(text('computers'), described('bot', bots.ids)) : []),
    ...keyTables,
  ];
}
