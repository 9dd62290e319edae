import type { ComponentType } from 'preact';

export type Sketch = ComponentType<{ sketch: unknown }>;

const SKETCHES = import.meta.glob<Sketch>('./games/*/sketch.tsx', { import: 'Sketch' });

/** The component that draws a game's small board, from what its `room.sketch` returns. */
export async function loadSketch(game: string): Promise<Sketch | undefined> {
  return SKETCHES[`./games/${game}/sketch.tsx`]?.();
}
