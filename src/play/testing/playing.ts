// Moves for tests that run on Vitest's fake timers.
import { vi } from 'vitest';
import type { Fifteen } from '../../games/fifteen/index.ts';
import { solveInStages } from '../../games/fifteen/solver/steady.ts';
import type { GameController } from '../game-controller.ts';

export function tap({ session }: Pick<GameController, 'session'>, ...buttons: string[]): void {
  for (const button of buttons) {
    for (const kind of ['press', 'release'] as const) session.send({ kind, button });
  }
}

/** Makes some moves in Fifteen, wherever the gap is. */
export function shuffleAbout(controller: GameController): void {
  for (let round = 0; round < 8; round++) tap(controller, 'up', 'left', 'down', 'right');
}

/** Solves Fifteen, and waits until the result has been entered. */
export async function solve({ session }: GameController<Fifteen>, msPerMove = 100): Promise<void> {
  const size = Math.sqrt(session.view.tiles.length);
  for (const cell of solveInStages(session.view.tiles)) {
    session.send({ kind: 'point', phase: 'tap', x: cell % size, y: Math.floor(cell / size) });
    await vi.advanceTimersByTimeAsync(msPerMove);
  }
  await vi.dynamicImportSettled();
}
