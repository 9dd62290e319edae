import { encode } from 'uqr';
import type { Area } from '../canvas.ts';
import { drawPixels } from '../pixels.ts';

/** The QR code of a longer link is larger than any window. */
const MAX_LINK_LENGTH = 1000;

export interface QrCode {
  readonly width: number;
  readonly height: number;
  draw(area: Area): void;
}

/** A link's QR code, if it can be shown within an area. */
export function qrCodeWithin(area: Area, link: string): QrCode | undefined {
  if (area.canvas.display.ascii || link.length > MAX_LINK_LENGTH) return undefined;
  const { size: width, data } = encode(link, { border: 2 });
  const height = Math.ceil(width / 2);
  if (width > area.width || height > area.height) return undefined;
  // Without colour the light squares are drawn, which suits the usual dark terminal.
  const draw = (at: Area): void =>
    drawPixels(at.part(0, 0, width, height), 'black', (x, y) => (data[y]?.[x] ? 'black' : 'white'));
  return { width, height, draw };
}
