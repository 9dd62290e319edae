import { MOST_STARS } from '../../engine/level.ts';

export function starsText(count: number): string {
  return '★'.repeat(count).padEnd(MOST_STARS, '·');
}
