import type { LauncherCard } from '../catalogue.ts';

export const launcherCard: LauncherCard = {
  accent: 'raspberry',
  emblem: [
    [
      ['  ', { bg: 'night' }],
      ['[]', { bg: 'purple' }],
      ['  ', { bg: 'night' }],
      ['[]', { bg: 'cyan' }],
    ],
    [
      ['[][][]', { bg: 'purple' }],
      ['[]', { bg: 'cyan' }],
    ],
  ],
};
