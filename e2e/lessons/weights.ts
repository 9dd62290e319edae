import { expect } from '@playwright/test';

/** Moves the piece, and turns it by keyboard. */
export async function touch({ page, cell }) {
  await cell(/^Column 1$/).click();
  await cell(/^Column 1$/).press('Enter');
  await expect(page).toHaveURL(/at=\d+_0_1_/);
}

/** The first weights do not last. */
export async function fail() {}

export async function pass({ page }) {
  for (const [name, weight] of Object.entries({ Height: -4, Clearing: 2, Holes: -8, Edges: -3 }))
    await page.getByRole('slider', { name }).fill(String(weight));
}
