import type { LauncherCard } from '../catalogue.ts';

export const launcherCard: LauncherCard = {
  accent: 'green',
  emblem: [
    [[' ○  ○  ○', { fg: 'black', bg: 'felt' }]],
    [
      ['  ●', { fg: 'red', bg: 'felt' }],
      ['  ●  ', { fg: 'white', bg: 'felt' }],
    ],
  ],
};
