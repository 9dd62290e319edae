import { effect } from '@preact/signals-core';
import { useLayoutEffect } from 'preact/hooks';
import { InputGuard, type Stroke } from '../../play/input-guard.ts';
import { latinKey } from './keyboard.ts';

/** In CSS pixels: less than a board's smallest cell, and more than a finger strays in a double tap. */
const REACH = 24;
const CONTROLS = 'button, a, input, select, textarea, label, summary, dialog, .playfield, main';

export const inputGuard = new InputGuard(REACH);

/** Tells the guard when a page or a dialog appears, and when it goes. */
export function useScreenChange(inputs: readonly unknown[] = []): void {
  useLayoutEffect(() => {
    inputGuard.noteChange();
    return () => inputGuard.noteChange();
  }, inputs);
}

/** The control that a press would work now. Keys that name a command have none. */
function controlFor(stroke: Stroke): Element | null | undefined {
  if ('x' in stroke) return document.elementFromPoint(stroke.x, stroke.y)?.closest(CONTROLS);
  const isActivating = stroke.key === 'Enter' || stroke.key === ' ';
  return isActivating ? document.activeElement?.closest(CONTROLS) : undefined;
}

let last: { stroke: Stroke; control: ReturnType<typeof controlFor> } | undefined;

/** Whether another control has taken the place of the one last pressed, as in a list after a delete. */
function isReplaced(): boolean {
  return last !== undefined && controlFor(last.stroke) !== last.control;
}

export function admits(stroke: Stroke): boolean {
  if (isReplaced()) inputGuard.noteLateChange();
  if (!inputGuard.admits(stroke)) return false;
  const control = controlFor(stroke);
  if (control?.matches('[data-repeats]')) inputGuard.forgetLast();
  last = { stroke, control };
  return true;
}

function isTyping({ key, target }: KeyboardEvent): boolean {
  const isField = target instanceof HTMLInputElement || target instanceof HTMLTextAreaElement;
  return isField && key !== 'Enter' && key !== 'Escape';
}

/** Puts every key and pointer of the page before the guard. Call it before any other listener is added. */
export function guardInput(): void {
  /** The press whose click is still to come. */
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
    const isAllowed = admits(stroke);
    if (event.ctrlKey || event.metaKey || isTyping(event)) inputGuard.forgetLast();
    pending = undefined;
    return isAllowed || isTyping(event);
  });
  on('pointerdown', ({ clientX: x, clientY: y }) => {
    pending = admits({ x, y }) ? 'pointer' : 'refused';
    return pending === 'pointer';
  });
  on('mousedown', () => pending !== 'refused');
  on('click', ({ detail }) => {
    const press = pending;
    pending = undefined;
    // A click without a count comes from a key, which has been judged already, or a screen reader.
    if (detail === 0) return true;
    // A finger that went down on one screen and lifts on the next clicks on the next.
    return press !== 'refused' && !(press === 'pointer' && isReplaced());
  });

  effect(() => void document.documentElement.toggleAttribute('data-waiting', inputGuard.isWaiting));
}
