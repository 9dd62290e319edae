import { useComputed } from '@preact/signals';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { EDITS } from '../../../../games/caves/editor/edits.ts';
import { TOOLS } from '../../../../games/caves/editor/tools.ts';
import type { EditorScreen } from '../../../../play/games/caves/screens/editor-screen.ts';
import { useMessages } from '../../../ui/hooks.ts';
import { Icon } from '../../../ui/icons.tsx';
import type { Camera } from './camera.ts';
import { type RunCommand, useEditorKeys } from './commands.ts';
import { MapView } from './map-view.tsx';
import { CommandButton, Palette, Shortcut, Status, titleOf, Tools } from './panels.tsx';

const ZOOMS: Partial<Record<string, number>> = {
  'zoom-in': 1.5,
  'zoom-out': 1 / 1.5,
  'zoom-fit': 0,
};

/** A click on a button does not take the focus, so that keys still go to the map. */
function keepFocus(event: MouseEvent): void {
  if ((event.target as Element).closest('button')) event.preventDefault();
}

function EditorBar({
  screen,
  runCommand,
}: {
  screen: EditorScreen;
  runCommand: RunCommand;
}): VNode {
  const messages = useMessages();
  const { text } = messages;
  const { history } = screen.draftEditor.editor;
  const press = (command: string): object => ({
    title: titleOf(messages, command),
    onClick: () => runCommand(command),
  });
  return (
    <header class="bar">
      <div class="bar-name">
        <CommandButton command="leave" runCommand={runCommand} />
        <h1>
          <button class="button quiet" {...press('details')}>
            {screen.title.value}
          </button>
        </h1>
      </div>
      <div class="figures">
        {screen.facts.value.map(({ label, value, command }) => (
          <button key={label} class="button" {...press(command)}>
            <small class="soft">{label}</small> {value}
          </button>
        ))}
      </div>
      <div class="bar-tools">
        <CommandButton command="undo" runCommand={runCommand} disabled={!history.canUndo} />
        <CommandButton command="redo" runCommand={runCommand} disabled={!history.canRedo} />
        <CommandButton command="share" runCommand={runCommand} />
        <CommandButton command="menu" runCommand={runCommand} />
        <button class="button primary" aria-label={text('play')} {...press('trial')}>
          <Icon glyph="play" />
          <span>{text('play')}</span>
        </button>
      </div>
    </header>
  );
}

/** The bar, the tools, the map and the palette. */
export function EditorLayout({ screen, camera }: { screen: EditorScreen; camera: Camera }): VNode {
  const { text } = useMessages();
  const { draftEditor } = screen;
  const tool = useComputed(() => draftEditor.editor.tool).value;
  const [isPanning, setPanning] = useState(false);
  const [usesKeys, setUsesKeys] = useState(false);

  const runCommand: RunCommand = (command) => {
    const isTool = TOOLS.some((each) => each === command);
    const zoom = ZOOMS[command];
    if (isTool || command === 'hand' || command === 'paste') setPanning(command === 'hand');
    if (zoom !== undefined)
      return camera.zoom(zoom, usesKeys ? camera.centreOf(draftEditor.editor.cursor) : undefined);
    if (command === 'hand') return;
    // A command that moves the focus off the map cancels the shape that is being drawn.
    if (!isTool && !EDITS[command]) draftEditor.work((editor) => editor.cancel());
    void screen.run(command);
  };
  useEditorKeys(draftEditor, camera, runCommand, () => {
    setUsesKeys(true);
    setPanning(false);
    document.querySelector<HTMLElement>('.editor-sheet')!.focus();
  });

  return (
    <div
      class="match editor"
      data-keyed={usesKeys || undefined}
      onPointerDown={() => setUsesKeys(false)}
      onMouseDown={keepFocus}
    >
      <EditorBar screen={screen} runCommand={runCommand} />
      <main>
        <Tools chosen={isPanning ? 'hand' : tool} runCommand={runCommand} />
        <MapView draftEditor={draftEditor} camera={camera} isHand={isPanning} />
        <Status screen={screen} camera={camera} runCommand={runCommand} />
        <Palette screen={screen} onChoose={() => setPanning(false)} />
      </main>
      <footer class="help-line">
        <span>
          <kbd>← ↑ → ↓</kbd> {text('how-move')}
        </span>
        <span>
          <kbd>{text('key-Space')}</kbd> {text('how-press')}
        </span>
        {['trial', 'keys', 'menu'].map((command) => (
          <span key={command}>
            <Shortcut command={command} /> {text(`do-${command}`)}
          </span>
        ))}
      </footer>
    </div>
  );
}
