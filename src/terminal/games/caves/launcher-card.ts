import type { LauncherCard } from '../catalogue.ts';

export const launcherCard: LauncherCard = {
  accent: 'ochre',
  emblem: [
    [
      ['░░', { fg: 'bark', bg: 'earth' }],
      ['()', { fg: 'stone', bg: 'night' }],
      ['░░░░', { fg: 'bark', bg: 'earth' }],
    ],
    [
      ['░░░░', { fg: 'bark', bg: 'earth' }],
      ['  <>', { fg: 'cyan', bg: 'night' }],
    ],
  ],
};
