import type { VNode } from 'preact';
import { keyOfCommand } from '../../play/commands.ts';
import type { MatchScreen } from '../../play/screens/match-screen.ts';
import { useMessages } from '../ui/hooks.ts';
import { KeysOf } from '../ui/keys.tsx';
import { useDeferred } from './deferred.tsx';

export function CommandKey({ command }: { command: string }): VNode | null {
  const { find } = useMessages();
  const key = keyOfCommand(command);
  return key ? <kbd>{find(`key-${key}`) ?? key.toUpperCase()}</kbd> : null;
}

/** The keys that work now. */
export function HelpLine({ screen }: { screen: MatchScreen }): VNode {
  const { text } = useMessages();
  const { controls, commands } = useDeferred(screen.help);
  const { keySets } = screen;
  return (
    <footer class="help-line">
      {controls.map(({ buttons, id }) => (
        <span key={id}>
          <KeysOf keySets={keySets} buttons={buttons} /> {text(id)}
        </span>
      ))}
      {commands.map(({ command, label }) => (
        <span key={command}>
          <CommandKey command={command} /> {label}
        </span>
      ))}
    </footer>
  );
}
