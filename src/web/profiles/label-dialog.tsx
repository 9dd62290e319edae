import type { VNode } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { COLOURS, type Label } from '../../play/profiles/profiles.ts';
import { Dialog } from '../ui/dialog.tsx';
import { ErrorText } from '../ui/error-text.tsx';
import { Labelled } from '../ui/fields.tsx';
import { useMessages } from '../ui/hooks.ts';
import { explain } from '../ui/lazy.tsx';
import { Badge } from './badge.tsx';

interface LabelDialogProps {
  title: string;
  first: Label;
  /** It may throw a Problem, which the dialog shows. */
  save: (label: Label) => Promise<void>;
  /** Resolves with whether the profile was deleted. */
  remove?: (() => Promise<boolean>) | undefined;
  close: () => void;
}

/** The form for a profile's name and colour. */
export function LabelDialog({ title, first, save, remove, close }: LabelDialogProps): VNode {
  const messages = useMessages();
  const { text } = messages;
  const [name, setName] = useState(first.name);
  const [colour, setColour] = useState(first.colour);
  const [error, setError] = useState<string>();
  const field = useRef<HTMLInputElement>(null);
  const isSaving = useRef(false);
  useEffect(() => {
    if (!first.name) field.current!.focus();
  }, []);

  const submit = (event: Event): void => {
    event.preventDefault();
    if (isSaving.current) return;
    isSaving.current = true;
    save({ name, colour }).then(close, (problem: unknown) => {
      isSaving.current = false;
      setError(explain(messages, problem));
    });
  };
  return (
    <Dialog title={title} close={close}>
      <form class="stack" noValidate onSubmit={submit}>
        <Labelled label={text('profile-name')}>
          <input
            ref={field}
            class="input"
            aria-label={text('profile-name')}
            autoComplete="off"
            value={name}
            onInput={(event) => {
              setName(event.currentTarget.value);
              setError(undefined);
            }}
          />
        </Labelled>
        <Labelled label={text('profile-colour')}>
          <div class="profile-colours">
            {COLOURS.map((each) => (
              <button
                key={each}
                type="button"
                aria-label={text(`profile-colour.${each}`)}
                aria-pressed={each === colour}
                onClick={() => setColour(each)}
              >
                <Badge name={each === colour ? name : ''} colour={each} />
              </button>
            ))}
          </div>
        </Labelled>
        <footer>
          <ErrorText text={error} />
          <div class="row">
            <button class="button primary">{text('profile-save')}</button>
            {remove && (
              <button
                type="button"
                class="button error"
                onClick={() => void remove().then((isGone) => isGone && close())}
              >
                {text('profile-delete')}
              </button>
            )}
          </div>
        </footer>
      </form>
    </Dialog>
  );
}
