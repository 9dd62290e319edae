import type { ComponentChildren, VNode } from 'preact';
import { keysTitle, paragraphs } from '../../i18n/option-wording.ts';
import { settings } from '../device.ts';
import type { LoadedGame } from '../game-ui.ts';
import { CommandKey } from '../match/help-line.tsx';
import { Key } from '../ui/keys.tsx';
import { Miniature } from '../ui/miniature.tsx';
import './rules.css';

function DefinitionList({
  title,
  rows,
}: {
  title: string;
  rows: [string, VNode | string][];
}): VNode {
  return (
    <section>
      <h2>{title}</h2>
      <dl>
        {rows.map(([term, meaning]) => (
          <div key={term}>
            <dt>{term}</dt>
            <dd>{meaning}</dd>
          </div>
        ))}
      </dl>
    </section>
  );
}

export function RulesText({
  game,
  children,
}: {
  game: LoadedGame;
  children?: ComponentChildren;
}): VNode {
  const { id, definition, ui, messages } = game;
  const { text } = messages;
  const { presets, bots, controls } = definition;
  const described = (prefix: string, names: readonly string[]): [string, string][] =>
    names.map((name) => [text(`${prefix}-${name}`), text(`${prefix}-${name}.about`)]);
  const commands = ['menu', 'new-game', 'undo', 'redo', 'hint', 'mute', 'rules'] as const;
  const hasUndo = Object.values(presets).some((setup) => definition.undo?.isAllowed(setup));

  const keyTables = Object.keys(controls.layouts).flatMap((layout) =>
    settings.keysOf(definition, layout).map((keys, localPlayer, keySets) => (
      <DefinitionList
        key={`${layout}${localPlayer}`}
        title={keysTitle(messages, layout, localPlayer, keySets.length)}
        rows={Object.entries(keys).map(([button, codes]) => [
          text(`button-${button}`),
          <>
            {codes.map((code) => (
              <Key key={code} code={code} />
            ))}
          </>,
        ])}
      />
    )),
  );

  return (
    <article class="rules">
      <div class="rules-lead">
        {ui.Diagram ? <ui.Diagram /> : <Miniature game={id} />}
        <p>{text('goal')}</p>
      </div>
      {children}
      <section class="stack">
        <h2>{text('rules')}</h2>
        {paragraphs(text('how-to-play')).map((paragraph) => (
          <p key={paragraph}>{paragraph}</p>
        ))}
      </section>
      <DefinitionList title={text('presets')} rows={described('preset', Object.keys(presets))} />
      {bots && <DefinitionList title={text('computers')} rows={described('bot', bots.ids)} />}
      <div class="rules-keys">
        {keyTables}
        <DefinitionList
          title={text('commands')}
          rows={commands
            .filter((command) => (command === 'hint' ? bots?.hints : command !== 'redo' || hasUndo))
            .map((command) => [
              text(command === 'undo' && !hasUndo ? 'undo-new-game' : command),
              <CommandKey key={command} command={command} />,
            ])}
        />
      </div>
    </article>
  );
}
