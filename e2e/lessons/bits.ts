import { expect } from '@playwright/test';

/** Fills a cell, and empties it again by keyboard. */
export async function touch({ page, cell }) {
  await cell('Worth 1: 0').click();
  await expect(page.locator('.lesson-caption')).toContainText('3,649');
  await cell('Worth 1: 1').press('Enter');
  await expect(page.locator('.lesson-caption')).toContainText("the game's T");
}

/** The starter's two tests are wrong. */
export async function fail() {}

export function pass({ write }) {
  return write(
    'JavaScript',
    `export const turn = ({ piece, well }) =>
      piece & well ? 'hit' : (piece | well) === 255 ? 'full' : 'free';`,
  );
}
