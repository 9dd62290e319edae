import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { chooseEntry, chooseGroup } from '../../../../games/caves/editor/edits.ts';
import { TOOLS } from '../../../../games/caves/editor/tools.ts';
import type { Messages } from '../../../../i18n/messages.ts';
import type { EditorScreen } from '../../../../play/games/caves/screens/editor-screen.ts';
import { useMessages } from '../../../ui/hooks.ts';
import { type Glyph, Icon, IconButton } from '../../../ui/icons.tsx';
import { Swatch } from '../art/swatch.tsx';
import { EDIT } from '../chooser/card.tsx';
import type { Camera } from './camera.ts';
import { type Command, keyName, type RunCommand } from './commands.ts';

const GLYPHS = {
  pencil: EDIT,
  line: 'M6 18L18 6M4 18h2v2H4zM18 4h2v2h-2z',
  frame: 'M4 6h16v12H4z',
  box: 'M4 6h16v12H4zM5 8h14M5 10h14M5 12h14M5 14h14M5 16h14',
  fill: 'M8 3l9 9-7 7-7-7 7-7M4 13h12M20 16l1.5 3a1.6 1.6 0 11-3 0z',
  select: 'M4 7V4h3M11 4h2M17 4h3v3M20 11v2M20 17v3h-3M13 20h-2M7 20H4v-3M4 13v-2',
  pick: 'M12 6l6 6M14 8l4-4 2 2-4 4M13 8l-8 8-1 4 4-1 8-8',
  hand: 'M12 3v18M3 12h18M9 6l3-3 3 3M9 18l3 3 3-3M6 9l-3 3 3 3M18 9l3 3-3 3',
  copy: 'M9 9h11v11H9zM5 15H4V4h11v1',
  cut: 'M7 3l8 13M17 3L9 16M4 18a3 3 0 106 0 3 3 0 10-6 0M14 18a3 3 0 106 0 3 3 0 10-6 0',
  paste: 'M8 5H5v16h14V5h-3M9 3h6v4H9z',
  remove: 'M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13',
  'mirror-x': 'M12 3v18M8 7v10H3zM16 7v10h5z',
  'mirror-y': 'M3 12h18M7 8h10V3zM7 16h10v5z',
  'zoom-out': 'minus',
  'zoom-in': 'plus',
  'zoom-fit': 'M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5',
  undo: 'undo',
  redo: 'redo',
  share: 'share',
  menu: 'menu',
  leave: 'back',
} satisfies Partial<Record<Command, Glyph>>;

const WARNING: Glyph = 'M12 4l9 16H3zM12 10v4M12 17v.1';
const SOUND: Glyph = 'M5 13l4 4L19 7';
export const REMOVE: Glyph = GLYPHS.remove;

export function Shortcut({ command }: { command: string }): VNode | undefined {
  const key = keyName(useMessages(), command);
  return key ? <kbd>{key}</kbd> : undefined;
}

/** A command's name, with its key if it has one. */
export function titleOf(messages: Messages, command: string): string {
  const [label, key] = [messages.text(`do-${command}`), keyName(messages, command)];
  return key ? `${label} (${key})` : label;
}

interface CommandButtonProps {
  command: keyof typeof GLYPHS;
  runCommand: RunCommand;
  disabled?: boolean;
}

export function CommandButton({ command, runCommand, disabled }: CommandButtonProps): VNode {
  const messages = useMessages();
  return (
    <IconButton
      glyph={GLYPHS[command]}
      label={messages.text(`do-${command}`)}
      title={titleOf(messages, command)}
      data-command={command}
      disabled={disabled}
      onClick={() => runCommand(command)}
    />
  );
}

export function Tools({ chosen, runCommand }: { chosen: string; runCommand: RunCommand }): VNode {
  const { text } = useMessages();
  return (
    <div class="editor-tools" role="group" aria-label={text('editor-tools')}>
      {[...TOOLS, 'hand' as const].map((tool) => (
        <button
          key={tool}
          class="button quiet"
          aria-label={text(`do-${tool}`)}
          aria-pressed={tool === chosen}
          title={text(`do-${tool}.about`)}
          onClick={() => runCommand(tool)}
        >
          <Icon glyph={GLYPHS[tool]} />
          <span>{text(`do-${tool}`)}</span>
          <Shortcut command={tool} />
        </button>
      ))}
    </div>
  );
}

interface PaletteProps {
  screen: EditorScreen;
  onChoose: () => void;
}

function Groups({ screen, onChoose }: PaletteProps): VNode | null {
  const { text } = useMessages();
  const groups = screen.groups.value;
  if (groups.length === 0) return null;
  return (
    <div class="editor-groups" role="group" aria-label={text('editor-groups')}>
      {groups.map(({ group, isInUse, emblem, name }) => (
        <button
          key={group}
          class="button quiet"
          aria-label={name}
          aria-pressed={isInUse}
          title={name}
          onClick={() => {
            screen.draftEditor.work((editor) => chooseGroup(editor, group));
            onChoose();
          }}
        >
          <Swatch element={emblem} />
        </button>
      ))}
    </div>
  );
}

export function Palette({ screen, onChoose }: PaletteProps): VNode {
  const { text } = useMessages();
  const palette = screen.palette.value;
  const inUse = useRef<HTMLButtonElement>(null);
  useLayoutEffect(() => {
    inUse.current?.scrollIntoView({ block: 'nearest' });
  }, [palette]);
  return (
    <div class="editor-palette" role="group" aria-label={text('editor-palette')}>
      <Groups screen={screen} onChoose={onChoose} />
      {palette.map(({ entry, isInUse, shown, hasVariants, name, about, digit }) => (
        <button
          key={entry}
          ref={isInUse ? inUse : null}
          class="button quiet"
          aria-label={name}
          aria-pressed={isInUse}
          title={[about ?? name, hasVariants && text('editor-turn')].filter(Boolean).join('\n')}
          onClick={() => {
            screen.draftEditor.work((editor) => chooseEntry(editor, entry));
            onChoose();
          }}
        >
          <Swatch element={shown} />
          <span>{name}</span>
          {digit && <kbd>{digit}</kbd>}
        </button>
      ))}
    </div>
  );
}

interface StatusProps {
  screen: EditorScreen;
  camera: Camera;
  runCommand: RunCommand;
}

/** The buttons for a selection, what is wrong with the cave, the cursor's place and the zoom. */
export function Status({ screen, camera, runCommand }: StatusProps): VNode {
  const { selection, clipboard, tool } = screen.draftEditor.editor;
  const { isWhole, isClosest } = camera;
  const { text, isWarning } = screen.status.value;
  return (
    <div class="editor-status">
      {tool === 'select' &&
        (['copy', 'cut', 'paste', 'mirror-x', 'mirror-y', 'remove'] as const).map((command) => (
          <CommandButton
            key={command}
            command={command}
            runCommand={runCommand}
            disabled={command === 'paste' ? !clipboard : !selection}
          />
        ))}
      <p class={isWarning ? 'error' : 'soft'} role="status" title={text}>
        <Icon glyph={isWarning ? WARNING : SOUND} />
        <span>{text}</span>
      </p>
      <output class="editor-place soft">{screen.place}</output>
      <CommandButton command="zoom-out" runCommand={runCommand} disabled={isWhole} />
      <CommandButton command="zoom-in" runCommand={runCommand} disabled={isClosest} />
      <CommandButton command="zoom-fit" runCommand={runCommand} disabled={isWhole} />
    </div>
  );
}
