// A win throws the game's own pieces into the air. Each game draws them in its `confetti.tsx`.
import type { ComponentType, VNode } from 'preact';
import { useState } from 'preact/hooks';
import { range } from '../../engine/grid.ts';
import { useLoaded } from '../ui/hooks.ts';
import './celebration.css';

/** Draws one piece within 10 units of the origin. Different indices may give different pieces. */
type Confetti = ComponentType<{ index: number }>;

const CONFETTI = import.meta.glob<Confetti>('../games/*/confetti.tsx', { import: 'Confetti' });
const COUNT = 22;
/** Multiples of this, less their whole parts, spread evenly and in no visible order. */
const GOLDEN = 0.618;

export function Celebration({ game }: { game: string }): VNode | null {
  const [isOver, setOver] = useState(false);
  const { value } = useLoaded(
    async () => ({ Piece: await CONFETTI[`../games/${game}/confetti.tsx`]?.() }),
    [],
  );
  const Piece = value?.Piece;
  if (!Piece || isOver) return null;
  return (
    <div
      class="celebration"
      aria-hidden="true"
      onAnimationEnd={({ target, currentTarget }) => setOver(target === currentTarget)}
    >
      {range(COUNT).map((index) => (
        <svg
          key={index}
          viewBox="-10 -10 20 20"
          style={{ '--across': (2 * index) / (COUNT - 1) - 1, '--luck': (index * GOLDEN) % 1 }}
        >
          <Piece index={index} />
        </svg>
      ))}
    </div>
  );
}
