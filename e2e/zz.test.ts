import { expect, test } from './fixtures.ts';
for (let i = 0; i < 30; i++)
  test('t' + i, async ({ page, player }) => {
    await player.open('pegs');
    await expect(player.button('Menu')).toBeVisible();
  });
