import type { VNode } from 'preact';
import { miniatureOf } from '../games/catalogue.ts';

export function Miniature({ game }: { game: string }): VNode {
  const Picture = miniatureOf(game);
  return (
    <svg class="miniature" viewBox="0 0 160 100" aria-hidden="true">
      <Picture />
    </svg>
  );
}
