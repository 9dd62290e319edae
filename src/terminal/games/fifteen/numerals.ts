import type { Area } from '../../canvas.ts';
import type { ColourName } from '../../colours.ts';
import { drawPixels } from '../../pixels.ts';

/** The digits from 0 to 9, each three pixels wide with one between. */
const FONT = [
  '### ##  ### ### # # ### ### ### ### ###',
  '# #  #    #   # # # #   #     # # # # #',
  '# #  #  ###  ## ### ### ###   # ### ###',
  '# #  #  #     #   #   # # #   # # #   #',
  '### ### ### ###   # ### ###   # ### ###',
];

export function drawNumeral(
  area: Area,
  value: number,
  colour: ColourName,
  background: ColourName,
): void {
  const digits = String(value);
  drawPixels(area.centred(4 * digits.length - 1, 3), background, (x, y) =>
    FONT[y - 1]?.[4 * Number(digits[x >> 2]) + (x % 4)] === '#' ? colour : undefined,
  );
}
