import type { Messages } from '../../i18n/messages.ts';
import type { Stage } from '../../play/stage.ts';
import type { Area } from '../canvas.ts';
import { wrap } from '../text.ts';

/** Tells the people on this device that the round goes on without them, on an area's last rows. */
export function drawOutNote(area: Area, stage: Stage, { text }: Messages): void {
  if (!stage.arePeopleOut) return;
  const lines = wrap(text('you-are-out', { left: stage.toAct.length }), area.width - 2);
  lines.forEach((line, y) =>
    area.centre(area.height - lines.length + y, ` ${line} `, { bold: true, inverse: true }),
  );
}
