import type { ComponentChildren, VNode } from 'preact';
import { useRef } from 'preact/hooks';
import { type Grid, pointOf } from '../../../../engine/grid.ts';
import type { Snake } from '../../../../games/snake/snake.ts';
import { prefersReducedMotion } from '../../../theme.ts';
import { useCanvas } from '../../../ui/canvas.ts';
import { drawSnake } from '../body.ts';
import { drawRaspberry } from '../raspberry.ts';
import '../index.ts';
import './field.css';

const GLIDE_MS = 160;

interface FieldProps {
  grid: Grid;
  snake: Snake | undefined;
  raspberries: readonly number[];
  /** The snake glides when this grows by one. */
  steps: number;
  /** Laid over the cells. */
  children?: ComponentChildren;
}

/** The game's field for a lesson. It is as large as its parent's grid or flexbox makes it. */
export function Field({ grid, snake, raspberries, steps, children }: FieldProps): VNode {
  const canvas = useRef<HTMLCanvasElement>(null);
  const last = useRef({ steps, at: -Infinity });
  if (steps !== last.current.steps) {
    const glides = steps === last.current.steps + 1 && !prefersReducedMotion();
    last.current = { steps, at: glides ? performance.now() : -Infinity };
  }

  useCanvas(canvas, (context) => {
    const { width, height } = context.canvas;
    context.clearRect(0, 0, width, height);
    context.scale(width / grid.width, height / grid.height);
    context.translate(0.5, 0.5);
    for (const cell of raspberries) drawRaspberry(context, pointOf(grid, cell), 0.85, false);
    const progress = Math.min(1, (performance.now() - last.current.at) / GLIDE_MS);
    const pose = { seat: 0, progress, bump: 0, isEating: false, hasHalo: false };
    if (snake) drawSnake(context, grid, snake, pose);
  });

  return (
    <div class="lesson-field">
      <div class="garden" style={{ '--columns': grid.width, '--rows': grid.height }}>
        <div>
          <canvas ref={canvas} />
          {children}
        </div>
      </div>
    </div>
  );
}
