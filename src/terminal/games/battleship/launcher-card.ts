import type { LauncherCard } from '../catalogue.ts';

export const launcherCard: LauncherCard = {
  accent: 'blue',
  emblem: [
    [[' ~ · ~ ·', { fg: 'cyan', bg: 'sea' }]],
    [
      [' ■■', { fg: 'stone', bg: 'sea' }],
      ['X', { fg: 'yellow', bg: 'red' }],
      ['■■ ~', { fg: 'stone', bg: 'sea' }],
    ],
  ],
};
