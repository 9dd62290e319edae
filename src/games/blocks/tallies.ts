import type { Figure } from '../../engine/definition.ts';
import type { Keying } from './controls/keying.ts';
import { goalOf, isRace, rowsDone } from './goal.ts';
import { TICK_MS } from './gravity.ts';
import { isStudy } from './practice.ts';
import type { Setup } from './setup.ts';
import type { Well } from './well.ts';

/** How many of something a well has averaged in each so many seconds. */
function rateOf(count: number, { ticks }: Well, seconds: number): number {
  return (count * seconds * 1000) / Math.max(1000, ticks * TICK_MS);
}

/** In pieces a second. */
export function speedOf(well: Well): Figure {
  return { name: 'speed', value: rateOf(well.pieces, well, 1), places: 2 };
}

function attackOf(well: Well): Figure {
  return { name: 'attack', value: rateOf(well.sent, well, 60), places: 1 };
}

/** What a player who trains goes by. */
export function trainingFigures(well: Well, { keys, since, faults }: Keying): Figure[] {
  return [
    speedOf(well),
    { name: 'keys', value: keys / Math.max(1, well.pieces - since), places: 2 },
    attackOf(well),
    { name: 'faults', value: faults.length },
  ];
}

/** The figures beside the well, the chief one first. `keying` is given for a player who trains. */
export function talliesOf(setup: Setup, well: Well, keying?: Keying): Figure[] {
  const counts = (values: Record<string, number>): Figure[] =>
    Object.entries(values).map(([name, value]) => ({ name, value }));
  const { level, lines, score, pieces } = well;
  if (isStudy(setup))
    return counts(setup.task ? { spare: setup.task.pieces - pieces } : { pieces });
  if (setup.style === 'classic') return counts({ level, lines, score });
  if (setup.style === 'research') return counts({ lines, pieces });
  const toGo = isRace(setup) ? counts({ left: Math.max(0, goalOf(setup) - rowsDone(well)) }) : [];
  if (keying) return [...toGo, ...trainingFigures(well, keying)];
  if (setup.wells > 1) return [attackOf(well), speedOf(well)];
  return [...toGo, ...counts({ pieces }), ...(isRace(setup) ? [] : [speedOf(well)])];
}
