import { spawnSync, type SpawnSyncOptions } from 'node:child_process';
import path from 'node:path';

export const OCTET = path.resolve('dist/node/octet.js');

export interface Ran {
  readonly status: number | null;
  readonly stdout: string;
  readonly stderr: string;
  /** The output of `--json`. */
  readonly json: () => unknown[];
}

/** For tests: runs a script in Node to its end. */
export function runNode(words: readonly string[], options: SpawnSyncOptions = {}): Ran {
  const { status, stdout, stderr } = spawnSync(process.execPath, words, {
    ...options,
    encoding: 'utf8',
  });
  const json = (): unknown[] =>
    stdout
      .trim()
      .split('\n')
      .map((line): unknown => JSON.parse(line));
  return { status, stdout, stderr, json };
}
