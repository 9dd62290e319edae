import type { VNode } from 'preact';
import { range } from '../../engine/grid.ts';
import { MOST_STARS } from '../../engine/level.ts';
import { useMessages } from './hooks.ts';
import './stars.css';

const STAR = 'M12 2.5l2.9 6.2 6.6.9-4.9 4.6 1.3 6.7-5.9-3.3-5.9 3.3 1.3-6.7-4.9-4.6 6.6-.9z';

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
