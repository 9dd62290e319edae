import { expect } from '@playwright/test';

/** Picks a card for the last place. */
export async function touch({ cell }) {
  await cell('Place 2: B').click();
  await expect(cell('Place 6: B')).toBeVisible();
}

/** The starter is the naive shuffle. */
export async function fail() {}

export function pass({ write }) {
  return write(
    'JavaScript',
    `const draw = (cards) => cards.splice(Math.floor(Math.random() * cards.length), 1)[0];
    export const turn = ({ packs }) => packs.map((cards) => [...cards].map(() => draw(cards)));`,
  );
}
