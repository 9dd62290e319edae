import { expect } from '@playwright/test';

/** Makes a jump, and takes it back. */
export async function touch({ page, cell }) {
  await cell('b3, peg').click();
  await cell('d3, empty').click();
  await expect(cell('c3, empty')).toBeVisible();
  await page.getByRole('button', { name: 'Take back' }).click();
  await expect(cell('c3, peg')).toBeVisible();
  await expect(page.getByRole('img', { name: 'Positions: 2.' })).toBeVisible();
}

/** The starter never takes a jump back. */
export async function fail() {}

export function pass({ write }) {
  return write(
    'JavaScript',
    `export function turn({ pegs, jumps }) {
      if (pegs.filter(Boolean).length === 1) return [];
      for (const [a, b, c] of jumps.filter(([a, b, c]) => pegs[a] && pegs[b] && !pegs[c])) {
        const rest = turn({ jumps, pegs: pegs.map((peg, at) => [a, b, c].includes(at) ? 1 - peg : peg) });
        if (rest) return [[a, b, c], ...rest];
      }
    }`,
  );
}
