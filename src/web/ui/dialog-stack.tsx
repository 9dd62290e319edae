import { signal } from '@preact/signals-core';
import { Fragment, type VNode } from 'preact';
import { useLayoutEffect } from 'preact/hooks';

const openDialogs = signal<readonly VNode[]>([]);

/**
 * Shows a dialog until it calls `close`, and resolves with the answer passed to that. If the player
 * navigates away first, the promise never settles, so the caller does not continue.
 */
export function showDialog<T = never>(
  draw: (close: (answer?: T) => void) => VNode,
): Promise<T | undefined> {
  return new Promise((resolve) => {
    const close = (answer?: T): void => {
      openDialogs.value = openDialogs.value.filter((other) => other !== dialog);
      resolve(answer);
    };
    const dialog = <Fragment key={close}>{draw(close)}</Fragment>;
    openDialogs.value = [...openDialogs.value, dialog];
  });
}

export function dropDialogs(): void {
  openDialogs.value = [];
}

/** Renders the open dialogs inside a page, so that they inherit its messages and colours. */
export function Dialogs(): VNode {
  useLayoutEffect(() => dropDialogs, []);
  return <>{openDialogs.value}</>;
}
