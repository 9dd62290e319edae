import { expect } from '@playwright/test';

/** Slides a tile, and then takes the usual board again. */
export async function touch({ page, cell }) {
  const easy = page.getByRole('button', { name: 'Easy' });
  await cell('Gap').press('ArrowLeft');
  await page.keyboard.press('Enter');
  await expect(easy).toHaveAttribute('aria-pressed', 'false');
  await easy.click();
  await expect(easy).toHaveAttribute('aria-pressed', 'true');
}

/** The starter only counts the tiles that are not home. */
export async function fail() {}

export function pass({ write }) {
  return write(
    'JavaScript',
    `const far = (a, b) => Math.abs((a >> 2) - (b >> 2)) + Math.abs((a % 4) - (b % 4));
    export const turn = ({ tiles }) => tiles.reduce((sum, tile, cell) => sum + (tile && far(tile - 1, cell)), 0);`,
  );
}
