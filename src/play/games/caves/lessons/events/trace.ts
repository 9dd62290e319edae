import { stepClassic, startClassic } from '../../../../../games/caves/classic/step.ts';
import { symbolsOf } from '../../../../../games/caves/elements.ts';
import type { Frame } from '../../../../lessons/lesson.ts';
import { caveOf, PHASES, type Turn, turnsOf } from './claims.ts';
import { type Drawing, GRID } from './position.ts';

export interface Scene {
  readonly cells: string;
  /** The turns that have been taken so far. */
  readonly turns: readonly Turn[];
  /** The cave once the events have been carried out. */
  readonly after?: string;
}

export function nameOf(cell: number): string {
  return `${'ABCDE'[cell % GRID.width]}${Math.floor(cell / GRID.width) + 1}`;
}

export function ownerOf({ turns }: Scene, cell: number): Turn | undefined {
  return turns.find(({ won }) => won.includes(cell));
}

function captionOf({ won, lost, isBlast }: Turn): string {
  if (isBlast) return 'say-blast';
  if (lost.length === 0) return 'say-claims';
  return won.length === 0 ? 'say-loses' : 'say-swerves';
}

export function* eventsTrace(drawing: Drawing): Generator<Frame<Scene>> {
  const { cells } = drawing;
  const { turns } = turnsOf(drawing);
  yield { scene: { cells, turns: [] }, say: { id: 'say-empty' }, line: 1 };
  for (const [index, turn] of turns.entries()) {
    const { phase, cell, won, lost } = turn;
    const values = {
      phase,
      cell: nameOf(cell),
      won: won.map(nameOf).join(', '),
      lost: lost.map(nameOf).join(', '),
    };
    const scene = { cells, turns: turns.slice(0, index + 1) };
    yield { scene, say: { id: captionOf(turn), values }, line: 2 + PHASES.indexOf(phase) };
  }
  const run = startClassic(caveOf(drawing));
  stepClassic(run, drawing.move);
  const say = { id: run.fate ? 'say-fatal' : 'say-done' };
  yield { scene: { cells, turns, after: symbolsOf(run.cells) }, say, line: 6 };
}
