import type { RefObject } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { useLatest } from './hooks.ts';

/**
 * Calls `draw` on every frame, with the canvas sized in device pixels and no transform. If `draw`
 * returns early without clearing, the last frame stays, unless `resized` is true.
 */
export function useCanvas(
  ref: RefObject<HTMLCanvasElement | null>,
  draw: (context: CanvasRenderingContext2D, resized: boolean) => void,
): void {
  const latest = useLatest(draw);
  useLayoutEffect(() => {
    const canvas = ref.current!;
    const context = canvas.getContext('2d')!;
    let size = { width: 0, height: 0 };
    const paint = (): void => {
      const width = Math.round(size.width * devicePixelRatio);
      const height = Math.round(size.height * devicePixelRatio);
      if (width === 0 || height === 0) return;
      const resized = canvas.width !== width || canvas.height !== height;
      if (resized) Object.assign(canvas, { width, height });
      context.save();
      latest.current(context, resized);
      context.restore();
    };
    const observer = new ResizeObserver(([entry]) => {
      size = entry!.contentRect;
      paint();
    });
    observer.observe(canvas);
    // If the browser discards the canvas's content, force a repaint as if it had been resized.
    canvas.addEventListener('contextrestored', () => (canvas.width = 0));
    let frame = requestAnimationFrame(function loop() {
      frame = requestAnimationFrame(loop);
      paint();
    });
    return () => {
      cancelAnimationFrame(frame);
      observer.disconnect();
    };
  }, []);
}

export function disc(
  context: CanvasRenderingContext2D,
  x: number,
  y: number,
  radius: number,
  fill: string | CanvasGradient,
): void {
  context.beginPath();
  context.arc(x, y, radius, 0, 2 * Math.PI);
  context.fillStyle = fill;
  context.fill();
}
