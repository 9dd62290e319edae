import { expect } from '@playwright/test';

/** Moves the raspberry. */
export async function touch({ cell }) {
  await cell('Row 1, column 1: free').click();
  await expect(cell('Row 1, column 1: raspberry')).toBeVisible();
}

/** The starter, as it is, goes round two rows for ever. */
export async function fail() {}

export function pass({ write }) {
  return write(
    'JavaScript',
    `export function turn({ you: { body: [[x, y]] } }) {
      if (x === 0) return y === 0 ? 'right' : 'up';
      if (y % 2 === 0) return x === 7 ? 'down' : 'right';
      return x === 1 && y < 7 ? 'down' : 'left';
    }`,
  );
}
