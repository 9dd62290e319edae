import { expect } from '@playwright/test';

/** Uses the picture of the first step. */
export async function touch({ page }) {
  await page.keyboard.press('ArrowUp');
  await page.getByRole('button', { name: 'Left' }).click();
  await expect(page.getByRole('img', { name: 'The list holds F, G, K' })).toBeVisible();
}

export async function fail({ cell }) {
  await cell('P').click();
}

/** Reads the ring as a pupil would, from the tail to the head. */
export async function pass({ page, cell }) {
  await cell('P, marked').click();
  const ring = await page.getByRole('img', { name: 'The ring holds' }).getAttribute('aria-label');
  const letters = ring.match(/(?<=: )[A-P]/g);
  const [tail, head] = ring.match(/(?<=slot )\d+/g).map(Number);
  for (const letter of [...letters.slice(tail), ...letters.slice(0, head + 1)])
    await cell(new RegExp(`^${letter}$`)).click();
}
