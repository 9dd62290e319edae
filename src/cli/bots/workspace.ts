import { spawn } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { mkdtemp } from 'node:fs/promises';
import { constants, tmpdir } from 'node:os';
import path from 'node:path';
import { fileURLToPath } from 'node:url';

const SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;

/** What the bots of one command share. */
export interface Workspace {
  /** The start of the tag of every process that the command starts for a bot. */
  readonly tag: string;
  /** A temporary folder for compiled bots. */
  readonly folder: string;
  /** Registers what must be stopped before the clean-up, since it could start more processes. */
  beforeCleanUp(stop: () => Promise<void>): void;
}

/** The path of one of the build's other entry points. */
export function builtFile(name: string): string {
  return fileURLToPath(new URL(`${name}.js`, import.meta.url));
}

/** Runs work that starts bots. However it ends, no process and no temporary file is left. */
export async function inWorkspace<T>(work: (workspace: Workspace) => Promise<T>): Promise<T> {
  const tag = `${randomUUID()}/`;
  const folder = await mkdtemp(path.join(tmpdir(), 'octet-bots-'));
  const reaper = spawn(process.execPath, [builtFile('reaper'), tag, folder], {
    detached: true,
    windowsHide: true,
    stdio: ['pipe', 'ignore', 'ignore'],
  });
  const reaped = once(reaper, 'exit');
  const stops: (() => Promise<void>)[] = [];
  const cleanUp = async (): Promise<void> => {
    await Promise.all(stops.splice(0).map((stop) => stop()));
    reaper.stdin.end();
    await reaped;
  };

  let interruption: Promise<never> | undefined;
  const interrupt = (signal: (typeof SIGNALS)[number]): void => {
    interruption ??= cleanUp().then(() => process.exit(128 + constants.signals[signal]));
  };
  for (const signal of SIGNALS) process.on(signal, interrupt);
  try {
    return await work({ tag, folder, beforeCleanUp: (stop) => void stops.push(stop) });
  } finally {
    // Work that was interrupted must not go on to report its failure, or half a table.
    await (interruption ?? cleanUp());
    for (const signal of SIGNALS) process.off(signal, interrupt);
  }
}
