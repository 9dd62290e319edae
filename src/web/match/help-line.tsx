import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import type { KeyHelp } from '../../engine/input.ts';
import { firstKeysOf } from '../../play/bindings.ts';
import {
  COMMAND_KEYS,
  commandsInReach,
  type KeyedCommand,
  type Offer,
} from '../../play/commands.ts';
import type { LiveStage } from '../../play/live-stage.ts';
import type { Watchable } from '../../play/watchable.ts';
import { settings } from '../device.ts';
import { useMessages, useWatch } from '../ui/hooks.ts';
import { KeysOf } from '../ui/keys.tsx';
import { steady } from '../ui/steady.ts';

const LAG_MS = 60;

export function CommandKey({ command }: { command: KeyedCommand }): VNode {
  const key = COMMAND_KEYS[command];
  return <kbd>{useMessages().find(`key-${key}`) ?? key.toUpperCase()}</kbd>;
}

const CommandHelp = steady(({ command, label }: Offer): VNode => (
  <span>
    <CommandKey command={command} /> {useMessages().text(label)}
  </span>
));

/** Tells of changes a little late, so that the line stays out of the frame that shows a move. */
function lagging(session: LiveStage): Pick<Watchable, 'watch'> {
  return {
    watch(watcher) {
      let timer: ReturnType<typeof setTimeout> | undefined;
      const tell = (): void => watcher((timer = undefined));
      const unwatch = session.watch(() => (timer ??= setTimeout(tell, LAG_MS)));
      return () => {
        clearTimeout(timer);
        unwatch();
      };
    },
  };
}

/** The keys that work now. */
export function HelpLine({ session, aids }: { session: LiveStage; aids: readonly Offer[] }): VNode {
  const { text, language } = useMessages();
  const helpNow = (): readonly KeyHelp[] => (session.phase === 'playing' ? session.help : []);
  useWatch(
    useMemo(() => lagging(session), [session]),
    () => [JSON.stringify(helpNow())],
  );
  const hands = settings.keysOf(session.definition, session.layout);
  return (
    <footer class="help-line">
      {helpNow()
        .filter(({ buttons }) => firstKeysOf(hands, buttons).length > 0)
        .map(({ buttons, id }) => (
          <span key={id}>
            <KeysOf hands={hands} buttons={buttons} /> {text(id)}
          </span>
        ))}
      {commandsInReach(session, hands, aids).map((offer) => (
        <CommandHelp key={`${language} ${offer.command}`} {...offer} />
      ))}
    </footer>
  );
}
