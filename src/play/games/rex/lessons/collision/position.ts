import { Problem } from '../../../../../engine/message.ts';

export interface Position {
  /** In degrees, clockwise from the line to the white ball. */
  readonly aim: number;
  /** In per cent. */
  readonly strength: number;
  /** How often the simulation with fixed steps looks at the balls. */
  readonly stepMs: number;
}

/** Within these, the red ball always reaches the white one. */
export const LIMITS = {
  aim: { min: -20, max: 20 },
  strength: { min: 40, max: 100 },
  stepMs: { min: 10, max: 200 },
};

export function write({ aim, strength, stepMs }: Position): string {
  return [aim, strength, stepMs].join('_');
}

export function read(text: string): Position {
  if (!/^-?\d+_\d+_\d+$/.test(text)) throw new Problem('position-damaged');
  const [aim = 0, strength = 0, stepMs = 0] = text.split('_').map(Number);
  const position = { aim, strength, stepMs };
  if (Math.abs(aim) > LIMITS.aim.max) throw new Problem('shot-misses');
  for (const name of ['strength', 'stepMs'] as const) {
    const { min, max } = LIMITS[name];
    if (position[name] < min || position[name] > max)
      throw new Problem(`bad-${name.toLowerCase()}`, { min, max });
  }
  return position;
}
