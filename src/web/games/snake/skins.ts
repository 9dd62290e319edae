/** A snake's colour, and the pattern along its back that tells it apart without colour. */
export interface Skin {
  readonly token: string;
  /** The pattern's colour is the skin's, with so many per cent of another mixed in. */
  readonly ink: readonly [other: string, percent: number];
  /** These are in cells. */
  readonly width: number;
  readonly dashes: readonly number[];
  readonly cap: 'round' | 'butt';
}

/** By seat: spots, stripes, a line, dashes, bands, double rings, dark spots and beads. */
export const SKINS: readonly Skin[] = [
  { token: 'green', ink: ['yellow', 62], width: 0.26, dashes: [0.06, 0.74], cap: 'round' },
  { token: 'blue', ink: ['white', 62], width: 0.6, dashes: [0.16, 0.64], cap: 'butt' },
  { token: 'orange', ink: ['black', 62], width: 0.16, dashes: [], cap: 'round' },
  { token: 'pink', ink: ['white', 85], width: 0.2, dashes: [0.6, 0.55], cap: 'round' },
  { token: 'purple', ink: ['black', 55], width: 0.62, dashes: [0.6, 0.6], cap: 'butt' },
  { token: 'teal', ink: ['black', 65], width: 0.62, dashes: [0.1, 0.14, 0.1, 0.8], cap: 'butt' },
  { token: 'yellow', ink: ['black', 75], width: 0.4, dashes: [0.01, 0.9], cap: 'round' },
  { token: 'steel', ink: ['white', 90], width: 0.16, dashes: [0.01, 0.3], cap: 'round' },
];
