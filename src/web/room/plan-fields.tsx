import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Plan, Terms } from '../../engine/room-terms.ts';
import { GAME_IDS } from '../../games/catalogue.ts';
import { PlanForm } from '../../play/room/plan-form.ts';
import { OptionFields, PresetField } from '../dialogs/choice-fields.tsx';
import { Pick } from '../dialogs/player-fields.tsx';
import { contextFor } from '../front-end.tsx';
import type { LoadedGame } from '../game-ui.ts';
import { loadGameUi } from '../games/catalogue.ts';
import { ErrorText } from '../ui/error-text.tsx';
import { Option } from '../ui/fields.tsx';
import { MessagesContext, useLatest, useLoaded, useMessages } from '../ui/hooks.ts';
import { explain } from '../ui/lazy.tsx';
import { Miniature } from '../ui/miniature.tsx';

function Details({ game, form }: { game: LoadedGame; form: PlanForm }): VNode {
  const { text } = game.messages;
  const format = form.formatField;
  return (
    <MessagesContext.Provider value={game.messages}>
      {format.values.length > 1 ? (
        <Pick {...format} />
      ) : (
        <p class="soft">
          <b>{format.nameOf(format.value)}</b> · {format.note}
        </p>
      )}
      {form.presets.length > 1 && <PresetField form={form} />}
      {form.limitFields.map((field) => (
        <Option key={field.name} {...field} />
      ))}
      {form.computerField && <Pick {...form.computerField} />}
      {form.optionNames.length > 0 && (
        <details key={game.id}>
          <summary>{text('online-options')}</summary>
          <div class="stack">
            <OptionFields game={game} form={form} />
          </div>
        </details>
      )}
    </MessagesContext.Provider>
  );
}

interface PlanFieldsProps {
  /** What the form begins with. */
  first: Pick<Terms, 'game' | 'format'>;
  button: string;
  /** May throw a Problem, which is shown beside the button. */
  submit: (plan: Plan) => unknown;
}

/** The form in which a host chooses a game and how it is played. */
export function PlanFields({ first, button, submit }: PlanFieldsProps): VNode {
  const messages = useMessages();
  const [id, setId] = useState(first.game);
  const [refusal, setRefusal] = useState<string>();
  const [isBusy, setBusy] = useState(false);
  const { value, error } = useLoaded(async (): Promise<{ game: LoadedGame; form: PlanForm }> => {
    const game = await loadGameUi(id);
    await game.definition.loadRest?.();
    const format = latest.current?.form.format ?? first.format;
    return { game, form: await PlanForm.open(contextFor(game, {}), format) };
  }, [id]);
  const latest = useLatest(value);
  const fault = error === undefined ? value?.form.error : explain(messages, error);
  const isReady = value?.game.id === id && fault === undefined;

  const onSubmit = async (event: Event): Promise<void> => {
    event.preventDefault();
    if (isBusy || !isReady) return;
    setBusy(true);
    try {
      await submit(value.form.plan);
    } catch (problem) {
      setRefusal(explain(value.game.messages, problem));
    }
    setBusy(false);
  };
  return (
    <form
      class="stack room-plan"
      data-game={id}
      noValidate
      onSubmit={(event) => void onSubmit(event)}
    >
      <div class="room-games" role="group" aria-label={messages.text('room-game')}>
        {GAME_IDS.map((each) => (
          <button
            key={each}
            type="button"
            data-game={each}
            aria-pressed={each === id}
            onClick={() => setId(each)}
          >
            <Miniature game={each} />
            {messages.text(`game-${each}`)}
          </button>
        ))}
      </div>
      {value && <Details {...value} />}
      <footer>
        <ErrorText text={fault ?? refusal} />
        <button class="button primary" aria-disabled={!isReady} aria-busy={isBusy}>
          {button}
        </button>
      </footer>
    </form>
  );
}
