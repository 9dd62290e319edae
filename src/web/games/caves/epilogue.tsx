import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import type { CavesGame } from '../../../games/caves/rules.ts';
import type { GameController } from '../../../play/game-controller.ts';
import { CaveEnding } from '../../../play/games/caves/screens/cave-ending.ts';
import { store } from '../../device.ts';
import { navigate } from '../../route.ts';
import { useMessages } from '../../ui/hooks.ts';
import { attempt, notify } from '../../ui/notices.tsx';
import { pathOf } from './chooser/sets.ts';

export function Epilogue({ controller }: { controller: GameController<CavesGame> }): VNode {
  const messages = useMessages();
  const ending = useMemo(
    () =>
      new CaveEnding(store, controller, messages, {
        notify,
        chooseCave: (set) => navigate(set === undefined ? 'caves/choose' : pathOf(set)),
        watch: (replay) => navigate('caves/watch', { replay, back: 'caves' }),
      }),
    [],
  );
  return (
    <>
      {ending.note && <p>{ending.note}</p>}
      <div class="caves-onward">
        {ending.buttons.map(({ command, label }, index) => (
          // Buttons are keyed by index, so that the first keeps the focus if "Next cave"
          // disappears.
          <button
            key={index}
            class={index === 0 && ending.buttonsFirst ? 'button primary' : 'button'}
            onClick={() => void attempt(messages, () => ending.run(command))}
          >
            {label}
          </button>
        ))}
      </div>
    </>
  );
}
