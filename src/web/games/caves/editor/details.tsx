import type { ComponentChildren, VNode } from 'preact';
import { useState } from 'preact/hooks';
import { MAX_NAME_LENGTH } from '../../../../games/caves/cave.ts';
import {
  ANCHORS,
  type DetailsForm,
  type SizeForm,
} from '../../../../play/games/caves/screens/editor-forms.ts';
import type { OptionField } from '../../../../play/screens/front-end.ts';
import { Dialog } from '../../../ui/dialog.tsx';
import { ErrorText } from '../../../ui/error-text.tsx';
import { Labelled, Option } from '../../../ui/fields.tsx';
import { useMessages } from '../../../ui/hooks.ts';
import { CavePicture } from '../art/index.tsx';

/** A number that is out of range stays in its field with the reason, until it is corrected. */
function CheckedOption({ name, field, value, change }: OptionField): VNode {
  const { text } = useMessages();
  const [refused, setRefused] = useState<number>();
  if (field.kind !== 'whole') return <Option {...{ name, field, value, change }} />;
  const { min, max } = field;
  const take = (given: unknown): void => {
    const number = Number(given);
    const fits = Number.isInteger(number) && number >= min && number <= max;
    setRefused(fits ? undefined : number);
    if (fits) change(number);
  };
  const error = text('out-of-range', { name: text(`option-${name}`), min, max });
  return (
    <>
      <Option name={name} field={field} value={refused ?? value} change={take} />
      <ErrorText text={refused === undefined ? undefined : error} />
    </>
  );
}

function optionsOf(fields: readonly OptionField[]): VNode[] {
  return fields.map((field) => <CheckedOption key={field.name} {...field} />);
}

/** The dialog cannot be closed while one of its numbers is out of range. */
function Form(props: { label: string; submit: () => void; children: ComponentChildren }): VNode {
  const submit = (event: Event): void => {
    event.preventDefault();
    const numbers = (event.currentTarget as Element).querySelectorAll<HTMLInputElement>(
      '[type=number]',
    );
    const unfit = [...numbers].find(({ value, validity }) => value === '' || !validity.valid);
    if (unfit) unfit.focus();
    else props.submit();
  };
  return (
    <form class="stack editor-form" noValidate onSubmit={submit}>
      {props.children}
      <footer>
        <button class="button primary">{props.label}</button>
      </footer>
    </form>
  );
}

export function DetailsDialog({ form, close }: { form: DetailsForm; close: () => void }): VNode {
  const { text } = useMessages();
  const { physicsFields } = form;
  return (
    <Dialog title={text('do-details')} close={close}>
      <Form label={text('editor-done')} submit={close}>
        <Labelled label={text('editor-name')}>
          <input
            class="input"
            aria-label={text('editor-name')}
            maxLength={MAX_NAME_LENGTH}
            value={form.name}
            onFocus={({ currentTarget }) => currentTarget.select()}
            onInput={({ currentTarget }) => (form.name = currentTarget.value)}
          />
        </Labelled>
        {optionsOf(form.fields)}
        {physicsFields.length > 0 && (
          <details>
            <summary>{text('editor-physics')}</summary>
            {optionsOf(physicsFields)}
          </details>
        )}
      </Form>
    </Dialog>
  );
}

export function SizeDialog({ form, close }: { form: SizeForm; close: () => void }): VNode {
  const { text } = useMessages();
  const resize = (): void => {
    form.apply();
    close();
  };
  return (
    <Dialog title={text('do-size')} close={close}>
      <Form label={text('editor-resize')} submit={resize}>
        {optionsOf(form.fields)}
        <Labelled label={text('editor-anchor')}>
          <div class="editor-anchor">
            <div class="segments">
              {ANCHORS.map((anchor) => (
                <button
                  key={anchor}
                  type="button"
                  aria-label={text('editor-anchor.place', { ...anchor })}
                  aria-pressed={anchor === form.anchor.value}
                  onClick={() => (form.anchor.value = anchor)}
                />
              ))}
            </div>
            <CavePicture cave={form.preview.value} />
          </div>
        </Labelled>
      </Form>
    </Dialog>
  );
}
