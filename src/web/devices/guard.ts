import { effect } from '@preact/signals-core';
import { useLayoutEffect } from 'preact/hooks';
import { InputGuard, type Stroke } from '../../play/input-guard.ts';
import { latinKey } from './keyboard.ts';

/** In CSS pixels: less than the smallest board cell, more than a finger moves in a double tap. */
const DOUBLE_TAP_RADIUS = 24;
const CONTROLS = 'button, a, input, select, textarea, label, summary, dialog, .playfield, main';

export const inputGuard = new InputGuard(DOUBLE_TAP_RADIUS);

/** Notifies the input guard when a page or a dialog opens or closes. */
export function useScreenChange(inputs: readonly unknown[] = []): void {
  useLayoutEffect(() => {
    inputGuard.noteChange();
    return () => inputGuard.noteChange();
  }, inputs);
}

/** The control that a press would activate now. Shortcut keys have none. */
function controlFor(stroke: Stroke): Element | null | undefined {
  if ('x' in stroke) return document.elementFromPoint(stroke.x, stroke.y)?.closest(CONTROLS);
  const isActivating = stroke.key === 'Enter' || stroke.key === ' ';
  return isActivating ? document.activeElement?.closest(CONTROLS) : undefined;
}

let last: { stroke: Stroke; control: ReturnType<typeof controlFor> } | undefined;

/** Whether another control has replaced the last one pressed, as in a list after a deletion. */
function isReplaced(): boolean {
  return last !== undefined && controlFor(last.stroke) !== last.control;
}

export function allowsPress(stroke: Stroke): boolean {
  if (isReplaced()) inputGuard.noteLateChange();
  if (!inputGuard.allowsPress(stroke)) return false;
  const control = controlFor(stroke);
  if (control?.matches('[data-repeats]')) inputGuard.forgetLast();
  last = { stroke, control };
  return true;
}

function isTyping({ key, target }: KeyboardEvent): boolean {
  // The code editor is the only element with a shadow root, and it needs every key.
  if (target instanceof Element && target.shadowRoot) return true;
  const isField = target instanceof HTMLInputElement || target instanceof HTMLTextAreaElement;
  return isField && key !== 'Enter' && key !== 'Escape';
}

/** Filters key and pointer presses through the guard. Call it before adding any other listener. */
export function guardInput(): void {
  /** The state of the press whose click event has not fired yet. */
  let pending: 'refused' | 'pointer' | undefined;
  const on = <Type extends keyof WindowEventMap>(
    type: Type,
    isAllowed: (event: WindowEventMap[Type]) => boolean,
  ): void => {
    const listen = (event: WindowEventMap[Type]): void => {
      if (!event.isTrusted || isAllowed(event)) return;
      event.preventDefault();
      event.stopImmediatePropagation();
    };
    addEventListener(type, listen, { capture: true });
  };

  on('keydown', (event) => {
    const stroke = { key: latinKey(event), isHeld: event.repeat };
    const isAllowed = allowsPress(stroke);
    if (event.ctrlKey || event.metaKey || isTyping(event)) inputGuard.forgetLast();
    pending = undefined;
    return isAllowed || isTyping(event);
  });
  on('pointerdown', ({ clientX: x, clientY: y }) => {
    pending = allowsPress({ x, y }) ? 'pointer' : 'refused';
    return pending === 'pointer';
  });
  on('mousedown', () => pending !== 'refused');
  on('click', ({ detail }) => {
    const press = pending;
    pending = undefined;
    // A click with `detail` 0 comes from a key, which was already checked, or a screen reader.
    if (detail === 0) return true;
    // A touch that starts on one screen and ends on the next would click the new screen.
    return press !== 'refused' && !(press === 'pointer' && isReplaced());
  });

  effect(() => void document.documentElement.toggleAttribute('data-waiting', inputGuard.isWaiting));
}
