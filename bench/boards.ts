import { existsSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { Match } from '../src/engine/match.ts';
import { SILENT_SEARCH } from '../src/engine/testing/search.ts';
import { parseBoard, type Tiles } from '../src/games/fifteen/board.ts';
import { rules } from '../src/games/fifteen/rules.ts';
import type { Solver } from '../src/games/fifteen/solver/index.ts';

export interface Case {
  readonly tiles: Tiles;
  /** The length of its shortest solution, where that is known. */
  readonly shortest?: number;
}

/** The boards of a file with a header and the columns id, board and length; none if it is missing. */
export function casesIn(name: string): Case[] {
  const file = path.resolve(process.env.OCTET_BENCH_DATA ?? '../shared/data', name);
  if (!existsSync(file)) {
    console.log(`  NOT MEASURED: ${file} is missing. OCTET_BENCH_DATA names its folder.`);
    return [];
  }
  const [, ...rows] = readFileSync(file, 'utf8').trim().split('\n');
  return rows.map((row) => {
    const [, board = '', shortest] = row.split('\t');
    return { tiles: parseBoard(board), shortest: Number(shortest) };
  });
}

/** Seconds of processor time. */
export async function timed<Answer>(work: () => Promise<Answer>): Promise<[number, Answer]> {
  const start = process.cpuUsage();
  const answer = await work();
  const { user, system } = process.cpuUsage(start);
  return [(user + system) / 1e6, answer];
}

/** Solves each board, and throws unless the rules accept the solution and its length is right. */
export async function solveAll(
  solver: Solver,
  cases: readonly Case[],
): Promise<{ seconds: number; nodes: number; moves: number }[]> {
  const runs = [];
  for (const { tiles, shortest } of cases) {
    const [seconds, { cells, nodes }] = await timed(() => solver.solve(tiles, SILENT_SEARCH));
    const match = new Match(rules, { size: 4, deal: 'random', tiles }, '');
    for (const cell of cells) match.act(0, cell);
    const moves = shortest ?? cells.length;
    if (match.result?.scores[0] !== moves) throw new Error(`Wrong solution of ${tiles.join(' ')}`);
    runs.push({ seconds, nodes, moves });
  }
  return runs;
}

export const sum = (values: readonly number[]): number => values.reduce((a, b) => a + b, 0);
