import type { VNode } from 'preact';
import { range } from '../../engine/grid.ts';
import { MOST_STARS } from '../../engine/level.ts';
import { useMessages } from './hooks.ts';
import { STAR } from './icons.tsx';
import './stars.css';

export function Stars({ count }: { count: number }): VNode {
  return (
    <span class="stars" role="img" aria-label={useMessages().text('stars', { count })}>
      {range(MOST_STARS).map((index) => (
        <svg
          key={index}
          viewBox="0 0 24 24"
          data-won={index < count || undefined}
          style={{ '--index': index }}
        >
          <path d={STAR} />
        </svg>
      ))}
    </span>
  );
}
