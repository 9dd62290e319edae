import type { VNode } from 'preact';
import type { Battleship } from '../../../games/battleship/index.ts';
import type { Prefs } from '../../../games/battleship/rules.ts';
import type { Stage } from '../../../play/stage.ts';
import { settings } from '../../device.ts';
import { keepFocus } from '../../ui/focus.ts';
import { useMessages } from '../../ui/hooks.ts';
import '../../ui/fields.css';
import './watchers-choices.css';

export default function WatchersChoices({ stage }: { stage: Stage<Battleship> }): VNode {
  const { text } = useMessages();
  const { definition, people, setup } = stage;
  const prefs = settings.prefsOf(definition);
  const names: (keyof Prefs)[] = people.length < setup.players ? ['fleets', 'heat'] : ['fleets'];
  return (
    <div class="battleship-choices">
      {names.map((name) => (
        <button
          key={name}
          class="button quiet"
          role="switch"
          aria-checked={prefs[name]}
          onMouseDown={keepFocus}
          onClick={() => settings.setPref(definition, name, !prefs[name])}
        >
          <i class="switch" />
          {text(`option-${name}`)}{' '}
        </button>
      ))}
    </div>
  );
}
