import type { KeyHelp } from '../../engine/input.ts';
import { type Command, COMMAND_KEYS, commandsInReach, type Offer } from '../../play/commands.ts';
import type { LiveStage } from '../../play/live-stage.ts';
import type { App } from '../app.ts';
import type { Kit } from '../screen.ts';
import { type HelpItem, keysText } from '../ui/help.ts';

interface Context {
  readonly app: App;
  readonly kit: Kit;
}

/** One of a game's own keys, as this player has set it. */
export function helpFor({ app, kit }: Context, stage: LiveStage, help: KeyHelp): HelpItem {
  const { messages, definition } = kit;
  const hands = app.settings.keysOf(definition, stage.layout);
  return [keysText(messages, hands, help.buttons), messages.text(help.id)];
}

/** The keys that work now: the game's, then any `more`, then the commands. */
export function helpOf(
  context: Context,
  stage: LiveStage,
  obey: (command: Command) => void,
  { aids = [], more = [] }: { aids?: readonly Offer[]; more?: readonly HelpItem[] } = {},
): HelpItem[] {
  const { messages, definition } = context.kit;
  const hands = context.app.settings.keysOf(definition, stage.layout);
  const own = stage.phase === 'playing' ? stage.help : [];
  // A line that is too long keeps its last item, and the menu leads to all the others.
  const commands = commandsInReach(stage, hands, aids).sort(
    (one, other) => Number(one.command === 'menu') - Number(other.command === 'menu'),
  );
  return [
    ...own.map((help) => helpFor(context, stage, help)).filter(([keys]) => keys !== ''),
    ...more,
    ...commands.map(({ command, label }): HelpItem => {
      const key = COMMAND_KEYS[command];
      return [
        messages.find(`key-${key}`) ?? key.toUpperCase(),
        messages.text(label),
        () => obey(command),
      ];
    }),
  ];
}
