import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import type { Hosted } from '../e2e/hosting.ts';

/** The memory and the processor time of some servers together. */
export function usageOf(...servers: Hosted[]): { megabytes: number; cpuSeconds: number } {
  const usage = { megabytes: 0, cpuSeconds: 0 };
  for (const {
    process: { pid },
  } of servers) {
    const output = execFileSync('ps', ['-o', 'rss=,time=', '-p', `${pid}`], { encoding: 'utf8' });
    const [kilobytes = '', time = ''] = output.trim().split(/\s+/);
    usage.cpuSeconds += time.split(':').reduce((sum, part) => sum * 60 + Number(part), 0);
    usage.megabytes += (Number(kilobytes) * 1024) / 1e6;
  }
  return usage;
}

export async function inFolder<T>(work: (folder: string) => Promise<T>): Promise<T> {
  const folder = mkdtempSync(path.join(tmpdir(), 'octet-bench-'));
  return work(folder).finally(() => rmSync(folder, { recursive: true }));
}
