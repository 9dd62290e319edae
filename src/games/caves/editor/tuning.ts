import { AMOUNTS, CERTAIN, type Physics, type Range } from '../community/physics.ts';

/** The numbers of community physics on offer, and what must be set for each to count. */
const TUNABLE: Partial<Record<keyof typeof AMOUNTS, Partial<Physics>>> = {
  frameMs: { scheduling: 'ms' },
  diamondValue: {},
  extraDiamondValue: {},
  pushChance: {},
  amoebaSeconds: {},
  amoebaLimit: {},
  magicSeconds: {},
  slimeChance: { slimePredictable: false },
};

/** One of those numbers as an author sees it: a chance is in per cent. */
export interface Dial {
  readonly name: string;
  readonly min: number;
  readonly max: number;
  readonly value: number;
  readonly turnedTo: (value: number) => Physics;
}

export function dialsOf(physics: Physics): Dial[] {
  return (Object.keys(TUNABLE) as (keyof typeof TUNABLE)[]).map((name) => {
    const unit = name.endsWith('Chance') ? CERTAIN / 100 : 1;
    const [, most, least = 0]: Range = AMOUNTS[name];
    return {
      name,
      min: least,
      max: most / unit,
      value: Math.round(physics[name] / unit),
      turnedTo: (value) => ({ ...physics, ...TUNABLE[name], [name]: value * unit }),
    };
  });
}
