// Every bot is started with a tag in its environment, which its children inherit. So they can be
// found even after they have left their parent and its process group.
import { spawnSync } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';

export const TAG_VARIABLE = 'OCTET_BOT';

export interface ListedProcess {
  readonly pid: number;
  readonly kilobytes: number;
}

function listOnLinux(entry: string): ListedProcess[] {
  return readdirSync('/proc').flatMap((pid) => {
    try {
      if (!/^\d+$/.test(pid) || !readFileSync(`/proc/${pid}/environ`).includes(entry)) return [];
      const resident = /^VmRSS:\s*(\d+)/m.exec(readFileSync(`/proc/${pid}/status`, 'latin1'));
      return [{ pid: Number(pid), kilobytes: Number(resident?.[1] ?? 0) }];
    } catch {
      // It has just ended, or it is another user's.
      return [];
    }
  });
}

function listOnMac(entry: string): ListedProcess[] {
  const options = { encoding: 'utf8', maxBuffer: Infinity } as const;
  return spawnSync('ps', ['-xEww', '-o', 'pid=,rss=,command='], options)
    .stdout.split('\n')
    .filter((line) => line.includes(entry))
    .map((line) => line.trim().split(/\s+/, 2).map(Number))
    .map(([pid, kilobytes]) => ({ pid: pid!, kilobytes: kilobytes! }));
}

/** The processes whose tag begins with this text. Only Linux and macOS can tell. */
export function processesTagged(tag: string): ListedProcess[] {
  const entry = `${TAG_VARIABLE}=${tag}`;
  if (process.platform === 'linux') return listOnLinux(entry);
  return process.platform === 'darwin' ? listOnMac(entry) : [];
}

function kill(target: number): void {
  try {
    process.kill(target, 'SIGKILL');
  } catch {
    // It has ended already.
  }
}

/** Kills the process group that a process leads, or led until it ended. */
export function killGroup(pid: number): void {
  if (process.platform !== 'win32') kill(-pid);
}

/** Kills a running process, with its group if it leads one. */
export function killProcess(pid: number): void {
  if (process.platform === 'win32') spawnSync('taskkill', ['/F', '/T', '/PID', `${pid}`]);
  killGroup(pid);
  kill(pid);
}

export function killTagged(tag: string): void {
  const killed = new Set<number>();
  // A process may start another between the listing and its end.
  for (let count = -1; killed.size > count;) {
    count = killed.size;
    for (const { pid } of processesTagged(tag)) {
      killProcess(pid);
      killed.add(pid);
    }
  }
}
