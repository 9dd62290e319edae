import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { type Choice, lastChoice } from '../../play/choice.ts';
import { openRoom, probe } from '../../play/online/calls.ts';
import { serverAt } from '../../play/online/link.ts';
import { onlinePresets, TURN_SECONDS } from '../../play/online/offer.ts';
import { onlineOptions, proposalFrom } from '../../play/online/proposal.ts';
import { keepName, ownName } from '../../play/online/seats.ts';
import { shelf } from '../device.ts';
import { useChoice } from '../dialogs/use-choice.tsx';
import { redirect } from '../route.ts';
import type { Kit, PageProps } from '../screen.ts';
import { Option } from '../ui/fields.tsx';
import { moveFocusByArrows } from '../ui/focus.ts';
import { useLoaded } from '../ui/hooks.ts';
import { explain } from '../ui/later.tsx';
import { Lobby, Obstacle } from './lobby.tsx';
import { NameField } from './name-field.tsx';

interface FormProps {
  kit: Kit;
  first: { choice: Choice; name: string };
}

function Form({ kit, first }: FormProps): VNode {
  const { definition, messages } = kit;
  const { text } = messages;
  const { choice, fault, presetField, optionField } = useChoice(kit, first.choice);
  const [name, setName] = useState(first.name);
  const [turnSeconds, setTurnSeconds] = useState(0);
  const [isAsking, setAsking] = useState(false);
  const [refusal, setRefusal] = useState<string>();
  const options = onlineOptions(definition, choice);

  const open = async (): Promise<void> => {
    setAsking(true);
    try {
      await keepName(shelf, name);
      const server = serverAt(location.href);
      const link = await openRoom(shelf, server, definition, { ...choice, turnSeconds });
      redirect(new URL(link).hash.slice(2));
    } catch (error) {
      setRefusal(explain(messages, error));
      setAsking(false);
    }
  };

  const submit = (event: Event): void => {
    event.preventDefault();
    if (!fault && !isAsking) void open();
  };

  return (
    <Lobby kit={kit} title={text('page-online')}>
      <p>{text('online-about')}</p>
      <form class="stack" noValidate onSubmit={submit} onKeyDown={moveFocusByArrows}>
        <NameField name={name} change={setName} />
        {presetField(onlinePresets(definition))}
        {!definition.realTime && (
          <Option
            name="turn-clock"
            field={{ kind: 'choice', values: TURN_SECONDS }}
            value={turnSeconds}
            change={(seconds) => setTurnSeconds(Number(seconds))}
          />
        )}
        {options.length > 0 && (
          <details>
            <summary>{text('online-options')}</summary>
            <div class="stack">{options.map(optionField)}</div>
          </details>
        )}
        <footer>
          {(fault ?? refusal) && (
            <p class="error" role="alert">
              {fault ?? refusal}
            </p>
          )}
          <button class="button primary" disabled={fault !== undefined} aria-busy={isAsking}>
            {text('online-create')}
          </button>
        </footer>
      </form>
    </Lobby>
  );
}

/** Asks for the terms of a new room, once it is known that this address can host one. */
export function Opening({ kit, route }: PageProps): VNode {
  const { definition } = kit;
  const { value, error } = useLoaded(async () => {
    const choice = proposalFrom(definition, route.choice ?? (await lastChoice(shelf, definition)));
    await probe(serverAt(location.href));
    return { choice, name: await ownName(shelf) };
  }, []);
  return value ? <Form kit={kit} first={value} /> : <Obstacle kit={kit} error={error} />;
}
