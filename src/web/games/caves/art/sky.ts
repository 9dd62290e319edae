import { range } from '../../../../engine/grid.ts';
import type { Cave } from '../../../../games/caves/cave.ts';
import { colour, themeVersion } from '../../../theme.ts';
import type { Context } from './brush.ts';

/** The cells that the sky shows through: space, and everything that can move away. */
const OPEN = new Set(' rdNPbBcC');
/** The sky fades out over this many rows. */
const DEPTH = 14;

type Landscape = Pick<Cave, 'width' | 'cells' | 'physics'>;

const skies = new WeakMap<Landscape, Path2D>();
let dusk: { edition: number; light: CanvasGradient } | undefined;

/** The region open to the top edge. It extends slightly behind the ground's uneven edges. */
function skyOf({ width, cells }: Landscape): Path2D {
  const sky = new Path2D();
  const reached = new Set(range(width));
  for (const cell of reached) {
    const [x, y] = [cell % width, Math.floor(cell / width)];
    if (y >= DEPTH || !OPEN.has(cells[cell]!)) continue;
    sky.rect(x - 0.15, y - 0.15, 1.3, 1.3);
    reached.add(cell + width).add(cell - width);
    if (x > 0) reached.add(cell - 1);
    if (x < width - 1) reached.add(cell + 1);
  }
  return sky;
}

/** Draws the evening sky over a classic cave that has no roof. */
export function drawSky(context: Context, cave: Landscape, size: number): void {
  if (cave.physics) return;
  if (!skies.has(cave)) skies.set(cave, skyOf(cave));
  if (dusk?.edition !== themeVersion()) {
    dusk = { edition: themeVersion(), light: context.createLinearGradient(0, 0, 0, DEPTH) };
    dusk.light.addColorStop(0, colour('blue black 66'));
    dusk.light.addColorStop(0.4, colour('blue black 48'));
    dusk.light.addColorStop(1, colour('blue transparent 99'));
  }
  context.save();
  context.scale(size, size);
  context.fillStyle = dusk.light;
  context.fill(skies.get(cave)!);
  context.restore();
}
