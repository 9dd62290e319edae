import { GARBAGE_COLOUR } from '../../../games/blocks/stack.ts';
import { colour, themeVersion } from '../../theme.ts';
import { TINTS } from './tints.ts';

const cache = new Map<number, OffscreenCanvas>();
let cachedThemeVersion = -1;

export function shadeOf(tint: number, other = 'white', percent = 0): string {
  return colour(`${TINTS[tint]} ${other} ${percent}`);
}

function paint(context: OffscreenCanvasRenderingContext2D, tint: number, size: number): void {
  const gap = Math.max(0.5, Math.round(size / 40));
  const bevel = Math.max(1, Math.round(size * 0.13));
  const half = size / 2 - gap;
  const face = half - bevel;
  context.translate(size / 2, size / 2);
  context.roundRect(-half, -half, 2 * half, 2 * half, size * 0.1);
  context.clip();
  context.fillStyle = shadeOf(tint);
  context.fill();

  // The four bevels, clockwise from the top, lit from the top left.
  for (const light of [48, -20, -38, 22]) {
    context.fillStyle = shadeOf(tint, light > 0 ? 'white' : 'black', Math.abs(light));
    context.fill(new Path2D(`M${-half} ${-half}H${half}L${face} ${-face}H${-face}`));
    context.rotate(Math.PI / 2);
  }
  const sheen = context.createLinearGradient(0, -face, 0, face);
  sheen.addColorStop(0, shadeOf(tint, 'white', 14));
  sheen.addColorStop(1, shadeOf(tint, 'black', 4));
  context.fillStyle = sheen;
  context.fillRect(-face, -face, 2 * face, 2 * face);

  if (tint !== GARBAGE_COLOUR) return;
  const arm = face * 0.45;
  context.strokeStyle = shadeOf(tint, 'black', 35);
  context.lineWidth = size * 0.08;
  context.stroke(new Path2D(`M${-arm} ${-arm}L${arm} ${arm}M${arm} ${-arm}L${-arm} ${arm}`));
}

/** A cached image of one bevelled cell, `size` device pixels wide. */
export function tileOf(tint: number, size: number): OffscreenCanvas {
  if (cachedThemeVersion !== themeVersion() || cache.size > 100) cache.clear();
  cachedThemeVersion = themeVersion();
  const key = size * TINTS.length + tint;
  let tile = cache.get(key);
  if (!tile) {
    tile = new OffscreenCanvas(size, size);
    paint(tile.getContext('2d')!, tint, size);
    cache.set(key, tile);
  }
  return tile;
}
