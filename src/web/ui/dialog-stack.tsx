import { signal } from '@preact/signals-core';
import { Fragment, type VNode } from 'preact';
import { useLayoutEffect } from 'preact/hooks';

const openDialogs = signal<readonly VNode[]>([]);

/**
 * Shows a dialog until it calls `close`, and resolves with the answer that it passes. If the player
 * goes to another page first, the promise never settles, so that nothing more is done.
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

/** Where a page's dialogs are drawn, so that they get its texts and its colours. */
export function Dialogs(): VNode {
  useLayoutEffect(() => dropDialogs, []);
  return <>{openDialogs.value}</>;
}
