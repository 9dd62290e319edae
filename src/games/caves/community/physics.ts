import type { Extras } from './extras.ts';

export const SCHEDULINGS = ['ms', 'bd1', 'bd2', 'plck', 'crdr7', 'bd1atari', 'bd2ckatari'] as const;
/** Chances are counted in millionths. */
export const CERTAIN = 1_000_000;

export type Range = readonly [usual: number, most: number, least?: number];

/** The whole numbers of a community cave, each with its `Range`. */
export const AMOUNTS = {
  diamondValue: [0, 9999],
  extraDiamondValue: [0, 9999],
  /** Points for each second left. */
  timeValue: [1, 9999],
  frameMs: [200, 5000, 20],
  /** Sets the length of a frame under every scheduling but `ms`. */
  delay: [0, 255],
  hatchFrames: [21, 9999],
  hatchSeconds: [2, 9999],
  pushChance: [250_000, CERTAIN],
  amoebaSeconds: [999, 9999],
  amoebaChance: [31_250, CERTAIN],
  amoebaFastChance: [250_000, CERTAIN],
  amoebaLimit: [200, CERTAIN],
  magicSeconds: [999, 9999],
  slimeMask: [0, 255],
  slimeChance: [CERTAIN, CERTAIN],
  /** The C64 generator, as drawing the cave left it. */
  slimeSeed: [30, 0xffff],
  /** The play generator's seed, and how many words drawing the cave took from it. */
  seed: [1, 0xffff_ffff],
  drawn: [0, CERTAIN],
} as const;

export const SWITCHES = {
  intermission: false,
  /** A second lasts 1200 ms. */
  pal: false,
  amoebaTimedAtOnce: true,
  amoebaWaits: false,
  magicStopsAmoeba: true,
  magicZeroIsEndless: true,
  magicWaits: false,
  magicBreaksScan: false,
  slimePredictable: true,
  lineShift: false,
  scansBorder: true,
  shortBlasts: true,
  diagonals: false,
  /** Of several players, the view follows the first rather than the last. */
  firstLeads: true,
};

/** All that tunes the community's rules, for one cave at one level. */
export type Physics = Readonly<
  Record<keyof typeof AMOUNTS, number> &
    Record<keyof typeof SWITCHES, boolean> & {
      scheduling: (typeof SCHEDULINGS)[number];
      extras?: Partial<Extras> | undefined;
    }
>;

export function mapValues<Key extends string, From, To>(
  table: Readonly<Record<Key, From>>,
  change: (value: From, key: string) => To,
): Record<Key, To> {
  const entries = Object.entries<From>(table).map(([key, value]) => [key, change(value, key)]);
  return Object.fromEntries(entries) as Record<Key, To>;
}

export const USUAL_PHYSICS: Physics = {
  ...mapValues(AMOUNTS, ([usual]) => usual),
  ...SWITCHES,
  scheduling: 'ms',
};

export function secondMs({ pal }: Physics): number {
  return pal ? 1200 : 1000;
}
