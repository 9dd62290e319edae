import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Definition } from '../../engine/definition.ts';
import { keysTitle } from '../../i18n/option-wording.ts';
import { type Binding } from '../../play/bindings.ts';
import { noteOfRebinding, rebind, unbind } from '../../play/rebinding.ts';
import { settings } from '../device.ts';
import { keyName } from '../devices/key-names.ts';
import { Labelled } from '../ui/fields.tsx';
import { keepFocus } from '../ui/focus.ts';
import { useMessages } from '../ui/hooks.ts';
import { IconButton } from '../ui/icons.tsx';
import { Key } from '../ui/keys.tsx';

const SLOTS = [0, 1];
/** These keys operate the page and the browser, so a game cannot have them. */
const RESERVED = /^(Tab|Escape|Meta|Control|Alt|F\d|$)/;

export function KeyBindings({
  definition,
  layout,
}: {
  definition: Definition;
  layout: string;
}): VNode {
  const messages = useMessages();
  const { text } = messages;
  const keySets = settings.keysOf(definition, layout);
  const [open, setOpen] = useState<Binding>();
  const [note, setNote] = useState<string>();

  const takeKey = (event: KeyboardEvent): void => {
    if (!open || event.code === 'Tab') return;
    event.preventDefault();
    setOpen(undefined);
    if (RESERVED.test(event.code)) return;
    const outcome = rebind(keySets, open, event.code);
    settings.setKeys(definition, layout, outcome.keySets);
    setNote(noteOfRebinding(messages, outcome, event.code, (code) => keyName(messages, code)));
  };

  const slot = (binding: Binding, code: string | undefined): VNode => {
    const isOpen = JSON.stringify(binding) === JSON.stringify(open);
    const remove = ({ currentTarget }: { currentTarget: Element }): void => {
      (currentTarget.previousElementSibling as HTMLElement).focus();
      setOpen(undefined);
      settings.setKeys(definition, layout, unbind(keySets, binding));
    };
    return (
      <div
        key={binding.slot}
        class="binding"
        onFocusOut={({ currentTarget, relatedTarget }) => {
          if (isOpen && !currentTarget.contains(relatedTarget as Node | null)) setOpen(undefined);
        }}
      >
        <button
          class="button"
          aria-pressed={isOpen}
          title={text('change-key')}
          onClick={(event) => {
            // Safari does not focus a button that is clicked.
            event.currentTarget.focus();
            setNote(undefined);
            setOpen(binding);
          }}
          onKeyDown={takeKey}
        >
          {isOpen ? text('press-a-key') : code ? <Key code={code} /> : text('add-key')}
        </button>
        {isOpen && code && (
          <IconButton
            glyph="close"
            label={text('remove-key')}
            onMouseDown={keepFocus}
            onClick={remove}
          />
        )}
      </div>
    );
  };

  const reset = (): void => {
    setNote(undefined);
    settings.setKeys(definition, layout);
  };

  return (
    <div class="stack">
      {keySets.map((keys, localPlayer) => (
        <section key={localPlayer} class="bindings">
          <h3>{keysTitle(messages, layout, localPlayer, keySets.length)}</h3>
          {Object.entries(keys).map(([button, codes]) => (
            <Labelled key={button} label={text(`button-${button}`)}>
              <div class="row">
                {SLOTS.map((index) => slot({ localPlayer, button, slot: index }, codes[index]))}
              </div>
            </Labelled>
          ))}
        </section>
      ))}
      <footer>
        {note && <p role="alert">{note}</p>}
        <button class="button" onClick={reset}>
          {text('reset-keys')}
        </button>
      </footer>
    </div>
  );
}
