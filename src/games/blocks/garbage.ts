import { announce } from '../../engine/game.ts';
import { ticksIn } from './gravity.ts';
import { raise } from './stack.ts';
import { gapOf } from './supply.ts';
import type { Side } from './well.ts';

/** The flood comes in waves, which grow by a row after each few. */
const WAVE_TICKS = 360;
const WAVES_PER_ROW = 4;

/** An attack first cancels what is on its way here, oldest first. The rest goes out. */
export function attack({ setup, well, outbox }: Side, strength: number): void {
  let rows = strength;
  well.sent += rows;
  while (rows > 0 && well.incoming[0]) {
    const cancelled = Math.min(rows, well.incoming[0].rows);
    rows -= cancelled;
    well.incoming[0].rows -= cancelled;
    if (well.incoming[0].rows === 0) well.incoming.shift();
  }
  // In a dig each has the same rows to clear.
  if (rows > 0 && !setup.dig) outbox.push(rows);
}

function schedule({ setup, well, seat, events }: Side, rows: number): void {
  well.incoming.push({ rows, due: well.ticks + ticksIn(setup.garbageMs) });
  announce(events, { kind: 'warning', seat, rows });
}

/** Brings the flood's next wave, if one is due at this tick. */
export function flood(side: Side): void {
  const { setup, well } = side;
  if (!setup.floodSeconds) return;
  const wave = (well.ticks - ticksIn(setup.floodSeconds * 1000)) / WAVE_TICKS;
  if (wave >= 0 && Number.isInteger(wave)) schedule(side, 1 + Math.floor(wave / WAVES_PER_ROW));
}

/** Online an attack arrives when its receiver's log says so, lest it change that well's past. */
export function dispatch(side: Side, rows: number): void {
  const { setup, well, transit } = side;
  if (setup.transitMs) transit.push({ rows, due: well.ticks + ticksIn(setup.transitMs) });
  else schedule(side, rows);
}

/** Takes in the oldest attack that is in transit. False if there is none. */
export function receive(side: Side): boolean {
  const first = side.transit.shift();
  if (first) schedule(side, first.rows);
  return first !== undefined;
}

/** Lets in the garbage that is due. The rows of one attack share their gap. */
export function admitGarbage({ setup, well, supply, seat, events }: Side): void {
  let risen = 0;
  while (well.incoming[0] && well.incoming[0].due <= well.ticks) {
    const { rows } = well.incoming.shift()!;
    if (!raise(well.stack, rows, gapOf(setup, supply))) well.ending = 'pushed-out';
    risen += rows;
  }
  if (risen > 0) announce(events, { kind: 'rise', seat, rows: risen });
}
