import { expect } from '@playwright/test';

/** Drags a ship, and moves it on by keyboard. */
export async function touch({ cell }) {
  await cell('C2, Carrier').dragTo(cell(/^C1$/));
  await cell('C1, Carrier').press('Shift+ArrowLeft');
  await expect(cell('B1, Carrier')).toBeFocused();
}

/** The starter, as it is, shoots at random. */
export async function fail() {}

export function pass({ write }) {
  return write(
    'JavaScript',
    `export function turn({ enemy: { hits } }, legal) {
      const near = legal.find((cell) => hits.some((hit) => [1, 10].includes(Math.abs(hit - cell))));
      return near ?? legal[Math.floor(Math.random() * legal.length)];
    }`,
  );
}
