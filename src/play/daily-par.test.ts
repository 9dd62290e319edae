import { expect, test } from 'vitest';
import { GAME_IDS } from '../games/catalogue.ts';
import { dailyPar } from './daily-par.ts';
import { testDevice } from './testing/device.ts';

test.each(GAME_IDS)(
  'a day of %s has a par, which is the same on every device, and is kept',
  async (game) => {
    const [one, other] = [testDevice(), testDevice()];
    const par = await dailyPar(one, game, '2027-03-27');
    expect(par.value).toBeGreaterThan(0);
    expect(await dailyPar(other, game, '2027-03-27')).toEqual(par);
    expect(await dailyPar({ store: one.store, botClient: undefined }, game, '2027-03-27')).toEqual(
      par,
    );
  },
);
