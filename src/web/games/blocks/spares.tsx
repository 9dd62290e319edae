import type { VNode } from 'preact';
import { useRef } from 'preact/hooks';
import { formOf, type WaitingPiece } from '../../../games/blocks/shapes.ts';
import { themeVersion } from '../../theme.ts';
import { useCanvas } from '../../ui/canvas.ts';
import { tileOf } from './tiles.ts';

/** Measured in the cells of a preview. */
const SLOT_WIDTH = 5;

interface SparesProps {
  /** This is called in every frame, so that a move shows without waiting for Preact to render. */
  spares: () => readonly (WaitingPiece | undefined)[];
  slots: number;
  slotHeight: number;
}

/** The next pieces or the held piece, one under another, each centred in its slot. */
export function Spares({ spares, slots, slotHeight }: SparesProps): VNode {
  const canvas = useRef<HTMLCanvasElement>(null);
  const drawn = useRef('');
  useCanvas(canvas, (context, resized) => {
    const { width, height } = context.canvas;
    const picture = JSON.stringify([spares(), themeVersion()]);
    if (picture === drawn.current && !resized) return;
    drawn.current = picture;
    context.clearRect(0, 0, width, height);
    const size = Math.max(1, Math.floor(width / SLOT_WIDTH));
    spares().forEach((spare, slot) => {
      if (!spare) return;
      const form = formOf(spare);
      const left = Math.round((width - form.width * size) / 2);
      const floor = Math.round(((slot + 0.5) * height) / slots + (form.rows.length * size) / 2);
      for (const { x, y } of form.cells) {
        const top = floor - (y - form.bottom + 1) * size;
        context.drawImage(tileOf(spare.colour, size), left + (x - form.left) * size, top);
      }
    });
  });
  return (
    <div class="blocks-spares" style={{ aspectRatio: SLOT_WIDTH / (0.4 + slots * slotHeight) }}>
      <canvas ref={canvas} />
    </div>
  );
}
