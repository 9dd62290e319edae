import type { Loader, PageProps } from './game-ui.ts';

/** The pages that every game has, besides its match. */
export const GAME_PAGES: Record<string, Loader<PageProps>> = {
  watch: () => import('./pages/watch.tsx'),
  course: () => import('./course/page.tsx'),
  online: () => import('./online/page.tsx'),
  tournament: () => import('./tournament/page.tsx'),
  workshop: () => import('./workshop/page.tsx'),
  learn: () => import('./lessons/page.tsx'),
  rules: () => import('./pages/rules.tsx'),
};
