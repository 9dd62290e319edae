const TINTS = [
  'var(--seat-0)',
  'var(--seat-1)',
  'var(--seat-2)',
  'var(--seat-3)',
  'color-mix(in oklab, var(--seat-0), var(--seat-1))',
  'color-mix(in oklab, var(--seat-1), var(--seat-3))',
];

/** The style that gives an element a bot's colour. */
export function tint(colour: number): Record<string, string> {
  return { '--tint': TINTS[colour % TINTS.length]! };
}
