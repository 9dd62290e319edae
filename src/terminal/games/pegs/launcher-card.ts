import type { LauncherCard } from '../catalogue.ts';

export const launcherCard: LauncherCard = {
  accent: 'teal',
  emblem: [[['  ● ● ● ', { fg: 'teal', bg: 'wood' }]], [['  ● · ● ', { fg: 'teal', bg: 'wood' }]]],
};
