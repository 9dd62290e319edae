import { expect } from '@playwright/test';

/** Takes hold of the cue, and aims on by keyboard. */
export async function touch({ page }) {
  const aim = page.getByRole('slider', { name: 'Aim' });
  const table = page.locator('.collision-table');
  const { height } = await table.boundingBox();
  await table.click({ position: { x: 40, y: height - 40 } });
  await expect(aim).toHaveValue('-20');
  await aim.press('ArrowRight');
  await expect(page).toHaveURL(/at=-19_/);
}

/** The starter gives the white ball the whole velocity. */
export async function fail() {}

export function pass({ write }) {
  return write(
    'JavaScript',
    'export const turn = ({ vx, vy, nx, ny }) => [nx, ny].map((n) => n * (vx * nx + vy * ny));',
  );
}
