import type { VNode } from 'preact';
import type { CommandItem } from '../../play/screens/front-end.ts';
import type { MatchScreen } from '../../play/screens/match-screen.ts';
import { type Glyph, IconButton } from '../ui/icons.tsx';
import { SpeedButton } from './bar.tsx';
import { useDeferred } from './deferred.tsx';

const GLYPHS: Readonly<Record<string, Glyph>> = {
  undo: 'undo',
  redo: 'redo',
  hint: 'hint',
  pause: 'pause',
  resume: 'play',
  menu: 'menu',
  retry: 'M5 5v5h5M5.5 10a7.5 7.5 0 110 5',
  'online-name': 'M8 8a4 4 0 108 0 4 4 0 10-8 0M5 20c0-7 14-7 14 0',
};

const isHistory = ({ command }: CommandItem): boolean => command === 'undo' || command === 'redo';

export function Toolbar({ screen }: { screen: MatchScreen }): VNode {
  const tools = useDeferred(screen.toolbar);
  const [history, others] = [tools.filter(isHistory), tools.filter((tool) => !isHistory(tool))];
  const button = (tool: CommandItem): VNode => (
    <IconButton
      // Pause and Resume are one button, which keeps the focus when it changes.
      key={tool.command === 'resume' ? 'pause' : tool.command}
      glyph={GLYPHS[tool.command]!}
      label={tool.label}
      disabled={tool.isDisabled}
      data-repeats={isHistory(tool) || undefined}
      onClick={() => void screen.run(tool.command)}
    />
  );
  return (
    <>
      {screen.canChangeSpeed.value && <SpeedButton stage={screen.stage} />}
      {history.length > 0 && <div class="bar-history">{history.map(button)}</div>}
      {others.map(button)}
    </>
  );
}
