import { SILENT_SEARCH } from '../../src/engine/testing/search.ts';
import { Solver } from '../../src/games/fifteen/solver/index.ts';
import { casesIn, solveAll } from '../boards.ts';
import type { Suite } from '../report.ts';

export const run: Suite = async (report) => {
  const solver = new Solver();
  for (const [index, each] of casesIn('fifteen-80-moves.tsv').entries()) {
    await solver.prepare(SILENT_SEARCH, 'large');
    const { seconds, nodes } = (await solveAll(solver, [each]))[0]!;
    const note = `${nodes.toLocaleString('en')} positions`;
    report({ name: `board ${index + 1} of 80 moves`, value: seconds, unit: 's', note });
  }
};
