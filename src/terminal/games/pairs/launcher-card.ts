import type { LauncherCard } from '../catalogue.ts';

export const launcherCard: LauncherCard = {
  accent: 'purple',
  emblem: [
    [
      ['▒▒▒ ', { fg: 'purple' }],
      [' ◆◆ ', { fg: 'plum', bg: 'white' }],
    ],
    [
      [' ◆◆ ', { fg: 'plum', bg: 'white' }],
      [' ▒▒▒', { fg: 'purple' }],
    ],
  ],
};
