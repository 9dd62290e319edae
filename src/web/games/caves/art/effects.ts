import { range } from '../../../../engine/grid.ts';
import { fill, glow, oval, type Picture, scatter, star, type Tint } from './brush.ts';

export const BLAST_FRAMES = 12;
export const PUFF_FRAMES = 6;

/** A ring of shapes around the centre, each a slightly different size. */
function ring(distance: number, size: number, turn: number, shape = oval): string {
  return range(7)
    .map((index) => {
      const angle = index * 0.9 + turn;
      const radius = Math.max(0, size * (0.7 + 0.3 * scatter(index)));
      return shape(distance * Math.cos(angle), distance * Math.sin(angle), radius);
    })
    .join('');
}

/** Each successive set of `BLAST_FRAMES` frames is the same burst, rotated a little further. */
function burst(flame: string, core?: Tint): Picture {
  return (context, frame) => {
    const part = ((frame % BLAST_FRAMES) + 0.5) / BLAST_FRAMES;
    const swell = Math.min(1, 0.6 + part * 3);
    const puffs = (size: number): string =>
      ring(swell * 6 + part * 4, 8.4 * swell * size, Math.floor(frame / BLAST_FRAMES));
    const faded = Math.round(part * 9) * 10;
    if (!core) return fill(context, puffs(1 - part ** 2), `${flame} black 45`);
    glow(context, 0, 0, 16, `${flame} transparent ${faded}`);
    fill(context, puffs(1 - part ** 2), `${flame} steel ${faded}`);
    fill(context, puffs(0.82 - part), core);
    fill(context, star(0, 0, Math.max(0, 13 * swell - part * 20)), 'white');
  };
}

const FIRES = [burst('orange', 'yellow'), burst('blue', 'cyan white 60')];
const SMOKES = [burst('stone'), burst('blue')];

/** With `isCalm` (reduced motion), a blast is only smoke, with no flash. */
export function blastOf(leavesDiamond: boolean, isCalm = false): Picture {
  return (isCalm ? SMOKES : FIRES)[Number(leavesDiamond)]!;
}

export const crumbs: Picture = (context, frame) => {
  context.translate(0, frame ** 2 / 9);
  fill(context, ring(7 + frame * 1.3, 1.7 - frame / 5, 0), 'earth ivory 26');
};

export const sparks: Picture = (context, frame) =>
  fill(context, ring(6 + frame * 1.5, 5 - frame / 1.8, frame / 9, star), 'cyan white 75');

export const dust: Picture = (context, frame) => {
  const [distance, y, size] = [8 + frame, 10.5 - frame / 2, 2.6 - frame / 3];
  fill(context, oval(-distance, y, size) + oval(distance, y, size), 'ivory transparent 55');
};
