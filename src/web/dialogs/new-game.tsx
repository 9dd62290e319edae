import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { MAX_SEED_LENGTH } from '../../engine/replay.ts';
import type { GameController } from '../../play/game-controller.ts';
import { onlinePresets } from '../../play/online/presets.ts';
import { NewGameForm } from '../../play/screens/new-game-form.ts';
import { device } from '../device.ts';
import type { LoadedGame } from '../game-ui.ts';
import { navigate } from '../route.ts';
import { Dialog } from '../ui/dialog.tsx';
import { ErrorText } from '../ui/error-text.tsx';
import { OptionFields, PresetField } from './choice-fields.tsx';
import { Pick, PlayerFields, ProfileFields } from './player-fields.tsx';

interface NewGameProps {
  game: LoadedGame;
  controller: GameController;
  close: () => void;
}

export function NewGameDialog({ game, controller, close }: NewGameProps): VNode {
  const { text } = game.messages;
  const form = useMemo(() => new NewGameForm({ ...game, device }, controller), []);
  const { error, roundsField } = form;
  const start = (event: Event): void => {
    event.preventDefault();
    if (form.start()) close();
  };
  return (
    <Dialog title={text('new-game')} close={close}>
      <form class="stack" noValidate onSubmit={start}>
        <PresetField form={form} />
        <OptionFields game={game} form={form} names={form.seatOptionNames} />
        <PlayerFields form={form} />
        <ProfileFields form={form} />
        {roundsField && <Pick {...roundsField} />}
        <OptionFields game={game} form={form} />
        <details>
          <summary>{text('seed')}</summary>
          <input
            class="input"
            aria-label={text('seed')}
            placeholder={text('seed.about')}
            maxLength={MAX_SEED_LENGTH}
            value={form.seed.value}
            onInput={(event) => (form.seed.value = event.currentTarget.value)}
          />
        </details>
        <footer>
          <ErrorText text={error} />
          <div class="row">
            <button class="button primary" disabled={error !== undefined}>
              {text('start')}
            </button>
            {onlinePresets(game.definition).length > 0 && (
              <button
                type="button"
                class="button"
                disabled={error !== undefined}
                onClick={() => navigate(`${game.id}/online`, { choice: form.choice })}
              >
                {text('page-online')}
              </button>
            )}
          </div>
        </footer>
      </form>
    </Dialog>
  );
}
