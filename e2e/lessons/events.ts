import { expect } from '@playwright/test';

/** Draws a stone, and rubs it out by keyboard. */
export async function touch({ cell }) {
  await cell('A1, Earth').click();
  await cell('A1, Stone').press('Enter');
  await expect(cell('A1, Space')).toBeFocused();
}

/** Nothing comes before this monster, so it gets the cell. */
export async function fail({ page, cell }) {
  await page.getByRole('button', { name: 'Monster', exact: true }).click();
  await cell('C4, Earth').click();
}

export async function pass({ page, cell }) {
  await page.getByRole('button', { name: 'Stone', exact: true }).click();
  await cell('C2, Earth').click();
}
