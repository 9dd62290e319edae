import { useSignal } from '@preact/signals';
import type { VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { MAX_NAME_LENGTH } from '../../engine/online-names.ts';
import { linkOf, parseLinkOrCode, serverAt } from '../../play/online/link.ts';
import { withRoomId } from '../../play/online/requests.ts';
import { navigate } from '../route.ts';
import { ErrorText } from '../ui/error-text.tsx';
import { useMessages } from '../ui/hooks.ts';
import { explain } from '../ui/lazy.tsx';
import { Page } from '../ui/page.tsx';

interface OneFieldProps {
  label: string;
  note: string;
  button: string;
  /** The field's own attributes. */
  field: { class: string; autocapitalize: 'characters' | 'words'; maxLength?: number };
  first?: string;
  /** May throw a Problem, which is shown under the field. */
  submit: (typed: string) => Promise<void>;
}

/** A page with one large field, for a phone in a hurry. */
function OneField({ label, note, button, field, first = '', submit }: OneFieldProps): VNode {
  const messages = useMessages();
  const typed = useSignal(first);
  const input = useRef<HTMLInputElement>(null);
  const [fault, setFault] = useState<string>();
  const [isBusy, setBusy] = useState(false);
  useLayoutEffect(() => {
    input.current!.focus();
    input.current!.select();
  }, []);
  const onSubmit = (event: Event): void => {
    event.preventDefault();
    if (isBusy) return;
    setBusy(true);
    submit(typed.value)
      .catch((error: unknown) => setFault(explain(messages, error)))
      .finally(() => setBusy(false));
  };
  return (
    <Page title={messages.text('room-joining')}>
      <form class="panel stack room-entry" onSubmit={onSubmit}>
        <label for="room-entry">{label}</label>
        <input
          {...field}
          id="room-entry"
          ref={input}
          required
          autocomplete="off"
          autocorrect="off"
          spellcheck={false}
          enterkeyhint="go"
          value={typed.value}
          onInput={(event) => {
            typed.value = event.currentTarget.value;
            setFault(undefined);
          }}
        />
        <ErrorText text={fault} />
        <button class="button primary" aria-busy={isBusy}>
          {button}
        </button>
        <p class="soft">{note}</p>
      </form>
    </Page>
  );
}

export function JoinPage(): VNode {
  const { text } = useMessages();
  const submit = async (typed: string): Promise<void> => {
    const server = serverAt(location.href);
    const invitation = parseLinkOrCode(typed, server);
    if (invitation.server !== server) return location.assign(linkOf(invitation));
    navigate(new URL(linkOf(await withRoomId(invitation))).hash.slice(2));
  };
  return (
    <OneField
      label={text('room-code')}
      note={text('room-code.about')}
      button={text('room-join')}
      field={{ class: 'input room-code-input', autocapitalize: 'characters' }}
      submit={submit}
    />
  );
}

export function NamePage({ first, submit }: Pick<OneFieldProps, 'first' | 'submit'>): VNode {
  const { text } = useMessages();
  return (
    <OneField
      label={text('online-name')}
      note={text('room-name-note')}
      button={text('room-join')}
      field={{ class: 'input', autocapitalize: 'words', maxLength: MAX_NAME_LENGTH }}
      first={first}
      submit={submit}
    />
  );
}
