const FOCUSABLE = ':is(a[href], button, input, select, textarea, summary):not(:disabled)';
const STEPS: Record<string, number> = { ArrowUp: -1, ArrowLeft: -1, ArrowDown: 1, ArrowRight: 1 };

/** A `ref` callback that focuses an element after a page change, unless another has focus. */
export function catchFocus(element: HTMLElement | null): void {
  if (document.activeElement === document.body) element?.focus({ preventScroll: true });
}

/** For `onMouseDown`: stops a button taking focus, and with it the game's next Space or Enter. */
export function keepFocus(event: Event): void {
  event.preventDefault();
}

/** Moves the focus between the listening element's controls with the arrow keys or a gamepad. */
export function moveFocusByArrows(event: KeyboardEvent): void {
  const step = STEPS[event.key];
  const from = event.target as HTMLElement;
  // Text fields and sliders handle real arrow keys themselves, and a dialog scrolls with them.
  const handlesArrows = from.matches('input:not([type=checkbox]), textarea, select, dialog');
  if (!step || (handlesArrows && event.isTrusted)) return;
  const all = [...(event.currentTarget as HTMLElement).querySelectorAll<HTMLElement>(FOCUSABLE)];
  const shown = all.filter((element) => element.checkVisibility());
  event.preventDefault();
  shown.at((shown.indexOf(from) + step) % shown.length)?.focus();
}
