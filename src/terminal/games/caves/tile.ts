import type { Colour, ColourName, Style } from '../../colours.ts';

/** The cave's background colour, whatever the terminal's own background is. */
export const DARK: ColourName = 'night';

export interface Tile {
  /** Two ASCII characters that are unique to the element. */
  readonly shape: string;
  /** Replacements for `shape` in a Unicode terminal: `mono` without colour, `rich` with it. */
  readonly mono: string;
  readonly rich: string;
  readonly style: Style;
  /** Replaces `style` in a 16-colour terminal. */
  readonly coarse?: Style;
  /** Two rows of four columns, for a large window. The default repeats `rich` four times. */
  readonly large?: readonly [upper: string, lower: string, style?: Style | undefined];
  /** The colour and the single character used when the cave is scaled down. */
  readonly colour: Colour;
  readonly mark: string;
}

export function tile(
  shape: string,
  fg: ColourName,
  bg: ColourName = DARK,
  more: Partial<Tile> = {},
): Tile {
  const style = { fg, bg, bold: true };
  return {
    shape,
    mono: shape,
    rich: shape,
    mark: shape[0]!,
    style,
    colour: bg === DARK ? fg : bg,
    ...more,
  };
}

/** Terrain is not bold, so that objects stand out. */
export function ground(
  shape: string,
  mono: string,
  rich: string,
  fg: ColourName,
  bg: ColourName,
): Tile {
  return tile(shape, fg, bg, { mono, rich, style: { fg, bg } });
}

/** A single object, which is framed and not repeated at double size. */
export function thing(shape: string, fg: ColourName, bg: ColourName = DARK): Tile {
  return tile(shape, fg, bg, { large: [`┌${shape}┐`, '└──┘'] });
}

/** One tile for each heading. */
export function creature(letter: string, bg: ColourName): Tile[] {
  const shapes = [`${letter}▲`, `${letter}▶`, `${letter}▼`, `◀${letter}`];
  const plain = [`${letter}^`, `${letter}>`, `${letter}v`, `<${letter}`];
  return shapes.map((rich, heading) =>
    tile(plain[heading]!, 'black', bg, { rich, mark: letter, large: ['\\oo/', `/${rich}\\`] }),
  );
}

/** The four wedges of a material. Its own sign is on the side that is filled. */
export function slopes(top: string, bottom: string, colour: ColourName): Tile[] {
  const shapes = [`${top}\\`, `/${top}`, `\\${bottom}`, `${bottom}/`];
  const large = [
    ['█▄  ', '███▄'],
    ['  ▄█', '▄███'],
    ['▀███', '  ▀█'],
    ['███▀', '█▀  '],
  ] as const;
  return shapes.map((shape, index) => tile(shape, colour, DARK, { large: large[index]! }));
}

/** The two halves of a blast, with the sign of what it leaves. */
export function blast(leaves: string): Tile[] {
  return [tile(`*${leaves}`, 'red', 'yellow'), tile(`+${leaves}`, 'orange')];
}
