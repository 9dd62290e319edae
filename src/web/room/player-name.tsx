import type { VNode } from 'preact';
import type { Row } from '../../play/room/standings.ts';

const CHIP = 'M7 7h10v10H7zM10 3v4M14 3v4M10 17v4M14 17v4M3 10h4M3 14h4M17 10h4M17 14h4';

/** A name, with a mark if it is a program's or a computer's. */
export function PlayerName({ name, tag }: Pick<Row, 'name' | 'tag'>): VNode {
  return (
    <span class="room-name">
      <bdi>{name}</bdi>
      {tag && (
        <svg class="icon" viewBox="0 0 24 24" role="img" aria-label={tag}>
          <title>{tag}</title>
          <path d={CHIP} />
        </svg>
      )}
    </span>
  );
}
