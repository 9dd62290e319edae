import type { VNode } from 'preact';
import { MAX_DEAL, type WorkshopScreen } from '../../play/workshop/workshop-screen.ts';
import { useMessages } from '../ui/hooks.ts';

/** The preset, the opponent and the deal. */
export function GameOptions({ screen }: { screen: WorkshopScreen }): VNode {
  const { text } = useMessages();
  const { preset, definition } = screen.contest.value;
  const { deal, opponent } = screen.fixture.value;
  // The workshop seats a bot alone or against one other.
  const presets = Object.keys(definition.presets).filter(
    (each) => definition.rules.seats(definition.presets[each]!) <= 2,
  );
  const opponents = screen.opponents.value;
  const chooseDeal = ({ valueAsNumber }: HTMLInputElement): void =>
    screen.choose({ deal: Math.max(1, Math.min(Math.round(valueAsNumber) || 1, MAX_DEAL)) - 1 });
  return (
    <div class="workshop-options">
      {presets.length > 1 && (
        <label>
          <span>{text('choose-preset')}</span>
          <select
            value={preset}
            onChange={(event) => void screen.choosePreset(event.currentTarget.value)}
          >
            {presets.map((each) => (
              <option key={each} value={each}>
                {text(`preset-${each}`)}
              </option>
            ))}
          </select>
        </label>
      )}
      {opponents.length > 1 && (
        <label>
          <span>{text('choose-opponent')}</span>
          <select
            value={opponent ?? ''}
            onChange={(event) =>
              screen.choose({ opponent: event.currentTarget.value || undefined })
            }
          >
            {opponents.map((each = '') => (
              <option key={each} value={each}>
                {text(each ? `bot-${each}` : 'choose-opponent.none')}
              </option>
            ))}
          </select>
        </label>
      )}
      <label>
        <span>{text('choose-deal')}</span>
        <input
          type="number"
          min={1}
          max={MAX_DEAL}
          value={deal + 1}
          onChange={(event) => chooseDeal(event.currentTarget)}
        />
      </label>
    </div>
  );
}
