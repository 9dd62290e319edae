import type { ComponentChildren, VNode } from 'preact';
import { useId, useLayoutEffect, useRef } from 'preact/hooks';
import { useScreenChange } from '../devices/guard.ts';
import { keepFocus, moveFocusByArrows } from './focus.ts';
import { useMessages } from './hooks.ts';
import { IconButton } from './icons.tsx';

interface DialogProps {
  title: string;
  size?: 'narrow' | 'wide';
  close: () => void;
  onKeyDown?: (event: KeyboardEvent) => void;
  children: ComponentChildren;
}

/** A modal dialog. It opens with the focus on its primary button, if it has one. */
export function Dialog({ title, size, close, onKeyDown, children }: DialogProps): VNode {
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

  /** A field hands its value over when it loses the focus, so that comes before the closing. */
  const leave = (): void => {
    const field = document.activeElement;
    if (!(field instanceof HTMLInputElement)) return close();
    // Outside a form a value counts at once, so the reason for its refusal must stay to be read.
    const isRefused = !field.form && !field.validity.valid;
    ref.current!.focus({ preventScroll: true });
    if (!isRefused) close();
  };

  const takeKey = (event: KeyboardEvent): void => {
    // Keys pressed in a dialog are never the game's, even the one that closes it.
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
      onKeyDown={takeKey}
      onCancel={(event) => event.target === ref.current && leave()}
      onPointerDown={closeFromBackdrop}
    >
      <div class="stack">
        <header>
          <h2 id={titleId}>{title}</h2>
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

/** Yes or No, answered also by that word's first letter. */
export function Confirm({ title, note, answer }: ConfirmProps): VNode {
  const { text } = useMessages();
  const takeLetter = (event: KeyboardEvent): void => {
    const word = ['yes', 'no'].find((id) => text(id)[0]!.toLowerCase() === event.key.toLowerCase());
    if (!word || event.repeat) return;
    event.preventDefault();
    answer(word === 'yes');
  };
  return (
    <Dialog title={title} size="narrow" close={() => answer(false)} onKeyDown={takeLetter}>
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
