import type { LauncherCard } from '../catalogue.ts';

export const launcherCard: LauncherCard = {
  accent: 'orange',
  emblem: [
    [
      [' 11 ', { bg: 'orange' }],
      [' 12 ', { bg: 'white' }],
    ],
    [
      [' 15 ', { bg: 'white' }],
      ['    ', { bg: 'bark' }],
    ],
  ],
};
