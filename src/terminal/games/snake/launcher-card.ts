import type { LauncherCard } from '../catalogue.ts';

export const launcherCard: LauncherCard = {
  accent: 'green',
  emblem: [
    [
      ['  OOO ', { fg: 'lime', bg: 'grass' }],
      ['● ', { fg: 'raspberry', bg: 'grass' }],
    ],
    [['OOO     ', { fg: 'lime', bg: 'grass' }]],
  ],
};
