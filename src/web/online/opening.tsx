import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { lastChoice } from '../../play/choice.ts';
import { serverAt } from '../../play/online/link.ts';
import { probe } from '../../play/online/requests.ts';
import { RoomForm } from '../../play/online/room-form.ts';
import { ownName } from '../../play/online/seats.ts';
import { store } from '../device.ts';
import { OptionFields, PresetField } from '../dialogs/choice-fields.tsx';
import { contextFor } from '../front-end.tsx';
import type { LoadedGame, PageProps } from '../game-ui.ts';
import { redirect } from '../route.ts';
import { ErrorText } from '../ui/error-text.tsx';
import { Option } from '../ui/fields.tsx';
import { moveFocusByArrows } from '../ui/focus.ts';
import { useLoaded } from '../ui/hooks.ts';
import { explain } from '../ui/lazy.tsx';
import { LobbyPanel, Obstacle } from './lobby.tsx';
import { NameField } from './name-field.tsx';

function Form({ game, form }: { game: LoadedGame; form: RoomForm }): VNode {
  const { text } = game.messages;
  const { error, clockField } = form;
  const [refusal, setRefusal] = useState<string>();
  const submit = (event: Event): void => {
    event.preventDefault();
    form.open(serverAt(location.href)).then(
      (link) => link && redirect(new URL(link).hash.slice(2)),
      (problem: unknown) => setRefusal(explain(game.messages, problem)),
    );
  };
  return (
    <LobbyPanel game={game} title={text('page-online')}>
      <p>{text('online-about')}</p>
      <form class="stack" noValidate onSubmit={submit} onKeyDown={moveFocusByArrows}>
        <NameField name={form.name} />
        <PresetField form={form} />
        {clockField && <Option {...clockField} />}
        {form.optionNames.length > 0 && (
          <details>
            <summary>{text('online-options')}</summary>
            <div class="stack">
              <OptionFields game={game} form={form} />
            </div>
          </details>
        )}
        <footer>
          <ErrorText text={error ?? refusal} />
          <button
            class="button primary"
            disabled={error !== undefined}
            aria-busy={form.isOpening.value}
          >
            {text('online-create')}
          </button>
        </footer>
      </form>
    </LobbyPanel>
  );
}

/** Asks for the settings of a new room, once it is known that this address can host one. */
export function OpenRoomPage({ game, route }: PageProps): VNode {
  const { value: form, error } = useLoaded(async () => {
    const choice = route.choice ?? (await lastChoice(store, game.definition));
    const loaded = new RoomForm(contextFor(game, {}), choice, await ownName(store));
    await probe(serverAt(location.href));
    return loaded;
  }, []);
  return form ? <Form game={game} form={form} /> : <Obstacle game={game} error={error} />;
}
