import type { Area } from '../canvas.ts';
import type { ColourName } from '../colours.ts';
import { shorten } from '../text.ts';

/** Draws an empty, centred box with a title, and returns its inner area of the given size. */
export function dialogBox(
  area: Area,
  title: string,
  width: number,
  height: number,
  accent?: ColourName,
): Area {
  const box = area.centred(width + 4, height + 2).fill();
  box.onMouse(() => {});
  const inside = box.frame({ fg: accent }).inset(1, 0);
  box.put(2, 0, ` ${shorten(title, width - 2)} `, { fg: accent, bold: true });
  return inside;
}
