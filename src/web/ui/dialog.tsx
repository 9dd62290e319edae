import type { ComponentChildren, VNode } from 'preact';
import { useId, useLayoutEffect, useRef } from 'preact/hooks';
import { useScreenChange } from '../devices/guard.ts';
import { keepFocus, moveFocusByArrows } from './focus.ts';
import { useMessages } from './hooks.ts';
import { IconButton } from './icons.tsx';

interface DialogProps {
  title: string;
  size?: 'narrow' | 'wide';
  /** A button for the header. */
  action?: ComponentChildren;
  close: () => void;
  onKeyDown?: (event: KeyboardEvent) => void;
  children: ComponentChildren;
}

/** A modal dialog. It opens with the focus on its primary button, if it has one. */
export function Dialog({ title, size, action, close, onKeyDown, children }: DialogProps): VNode {
  const { text } = useMessages();
  const ref = useRef<HTMLDialogElement>(null);
  const titleId = useId();
  useScreenChange();
  useLayoutEffect(() => {
    const dialog = ref.current!;
    dialog.showModal();
    (dialog.querySelector<HTMLElement>('.primary') ?? dialog).focus({ preventScroll: true });
    return () => dialog.close();
  }, []);

  /** A field commits its value on blur, so move the focus away before closing. */
  const leave = (): void => {
    const field = document.activeElement;
    if (!(field instanceof HTMLInputElement)) return close();
    // Outside a form a value applies at once, so stay open to show why an invalid one was rejected.
    const isInvalid = !field.form && !field.validity.valid;
    ref.current!.focus({ preventScroll: true });
    if (!isInvalid) close();
  };

  const handleKey = (event: KeyboardEvent): void => {
    // Keys pressed in a dialog never reach the game, not even the one that closes it.
    event.stopPropagation();
    onKeyDown?.(event);
    if (event.defaultPrevented) return;
    if (event.key !== 'Escape') return moveFocusByArrows(event);
    event.preventDefault();
    if (!event.repeat) leave();
  };

  const closeFromBackdrop = ({ target, clientX: x, clientY: y }: PointerEvent): void => {
    const { left, right, top, bottom } = ref.current!.getBoundingClientRect();
    if (target === ref.current && (x < left || x > right || y < top || y > bottom)) leave();
  };

  return (
    <dialog
      ref={ref}
      class={size}
      tabIndex={-1}
      aria-labelledby={titleId}
      onKeyDown={handleKey}
      onCancel={(event) => event.target === ref.current && leave()}
      onPointerDown={closeFromBackdrop}
    >
      <div class="stack">
        <header>
          <h2 id={titleId}>{title}</h2>
          {action}
          <IconButton glyph="close" label={text('close')} onMouseDown={keepFocus} onClick={leave} />
        </header>
        {children}
      </div>
    </dialog>
  );
}

interface ConfirmProps {
  title: string;
  note?: string | undefined;
  answer: (yes: boolean) => void;
}

/** A Yes or No dialog. The first letter of either word is its shortcut. */
export function Confirm({ title, note, answer }: ConfirmProps): VNode {
  const { text } = useMessages();
  const handleShortcut = (event: KeyboardEvent): void => {
    const word = ['yes', 'no'].find((id) => text(id)[0]!.toLowerCase() === event.key.toLowerCase());
    if (!word || event.repeat) return;
    event.preventDefault();
    answer(word === 'yes');
  };
  return (
    <Dialog title={title} size="narrow" close={() => answer(false)} onKeyDown={handleShortcut}>
      {note && <p class="soft">{note}</p>}
      <div class="row end">
        <button type="button" class="button" onClick={() => answer(false)}>
          {text('no')}
        </button>
        <button type="button" class="button primary" onClick={() => answer(true)}>
          {text('yes')}
        </button>
      </div>
    </Dialog>
  );
}
