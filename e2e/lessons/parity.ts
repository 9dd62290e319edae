import { expect } from '@playwright/test';

/** Slides a tile. */
export async function touch({ page, cell }) {
  await cell('12').click();
  await expect(page.locator('.lesson-caption')).toHaveText('Tiles in their place: 12 of 15.');
}

/** The starter forgets the gap. */
export async function fail() {}

export function pass({ write }) {
  return write(
    'JavaScript',
    `export function turn({ tiles }) {
      const pairs = tiles.flatMap((tile, at) => tiles.slice(at).filter((later) => later && later < tile));
      return (pairs.length + 3 - (tiles.indexOf(0) >> 2)) % 2 === 0;
    }`,
  );
}
