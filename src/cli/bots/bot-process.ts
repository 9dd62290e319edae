import { type ChildProcessWithoutNullStreams, spawn } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { Problem } from '../../engine/message.ts';
import {
  killGroup,
  killProcess,
  killTagged,
  processesTagged,
  TAG_VARIABLE,
} from './process-list.ts';

/** A program's first answer may take this much longer than the others. */
export const STARTUP_MS = 5000;
const MOST_OUTPUT_MB = 1;
const MOST_MEMORY_MB = 512;
const MEMORY_CHECK_MS = 250;
/** A child that has inherited the output keeps it open after the bot has exited. */
const LAST_OUTPUT_MS = 100;

/** How to start a bot's program. */
export interface Launch {
  readonly command: string;
  readonly args: readonly string[];
  readonly cwd?: string | undefined;
  readonly shell?: boolean;
  readonly env?: Readonly<Record<string, string>>;
}

interface Wait {
  /** Returns true if a line's JSON is what is waited for. */
  accept(data: object): boolean;
  reject(problem: Problem): void;
}

function parsed(line: string): object | undefined {
  try {
    return line.trimStart().startsWith('{') ? (JSON.parse(line) as object) : undefined;
  } catch {
    return undefined;
  }
}

/** A running program that exchanges lines of JSON, and is held to the limits on bots. */
export class BotProcess {
  readonly #child: ChildProcessWithoutNullStreams;
  readonly #tag: string;
  readonly #log: (text: string) => void;
  readonly #memoryCheck = setInterval(() => this.#checkMemory(), MEMORY_CHECK_MS);
  readonly #closed: Promise<void>;
  #wait: Wait | undefined;
  #failure: Problem | undefined;
  #partialLine = '';
  /** How many characters it has written since it was last asked. */
  #written = 0;
  #hasAnswered = false;

  /** `log` gets standard error, and every line of output that is not waited for. */
  constructor(
    { command, args, env, ...options }: Launch,
    tag: string,
    log: (text: string) => void,
  ) {
    this.#tag = `${tag}${randomUUID()}`;
    this.#log = log;
    const child = (this.#child = spawn(command, args, {
      ...options,
      env: { ...process.env, ...env, [TAG_VARIABLE]: this.#tag },
      // In a process group of its own, it can be killed with all its children.
      detached: process.platform !== 'win32',
      windowsHide: true,
    }));
    // A write fails if the program has exited, which is reported anyway.
    child.stdin.on('error', () => {});
    child.stdout.setEncoding('utf8').on('data', (text: string) => this.#readOutput(text));
    child.stderr.setEncoding('utf8').on('data', (text: string) => this.#count(text) && log(text));
    child.on('error', ({ code = '' }: NodeJS.ErrnoException) =>
      this.#fail(new Problem('bot-not-started', { program: command, code })),
    );
    this.#closed = new Promise((resolve) => {
      child.on('exit', () => setTimeout(() => setImmediate(resolve), LAST_OUTPUT_MS).unref());
      child.on('close', resolve);
    });
    void this.#closed.then(() => {
      if (this.#partialLine) this.#readOutput('\n');
      this.#fail(new Problem('bot-exited', { status: child.signalCode ?? `${child.exitCode}` }));
    });
  }

  send(message: object): void {
    this.#child.stdin.write(`${JSON.stringify(message)}\n`);
  }

  /**
   * Waits for a line that `read` makes something of, and rejects with a Problem if the bot fails.
   * A greeting does not use up the extra time for the first answer.
   */
  receive<T>(read: (data: object) => T | undefined, ms: number, isGreeting = false): Promise<T> {
    if (this.#failure) return Promise.reject(this.#failure);
    const allowed = this.#hasAnswered ? ms : ms + STARTUP_MS;
    this.#written = 0;
    return new Promise((resolve, reject) => {
      const giveUp = (): void => {
        if (this.#wait === wait) this.#fail(new Problem('bot-late', { ms: allowed }));
      };
      // If Octet itself was held up, an answer may be waiting in the pipe. That is read first.
      const timer = setTimeout(() => setImmediate(giveUp), allowed);
      const wait: Wait = {
        accept: (data) => {
          const value = read(data);
          if (value === undefined) return false;
          clearTimeout(timer);
          this.#hasAnswered ||= !isGreeting;
          resolve(value);
          return true;
        },
        reject(problem) {
          clearTimeout(timer);
          reject(problem);
        },
      };
      this.#wait = wait;
    });
  }

  /** Ends its input, which tells it to exit. */
  endInput(): void {
    this.#child.stdin.end();
  }

  /** Gives it some time to exit by itself, and then kills it. Its log is complete afterwards. */
  async stop(graceMs: number): Promise<void> {
    this.endInput();
    const timer = setTimeout(() => this.#kill(), graceMs);
    await this.#closed;
    clearTimeout(timer);
  }

  #count(text: string): boolean {
    this.#written += text.length;
    if (this.#written <= MOST_OUTPUT_MB * 1e6) return true;
    this.#fail(new Problem('bot-flooded', { megabytes: MOST_OUTPUT_MB }));
    return false;
  }

  #readOutput(text: string): void {
    if (!this.#count(text)) return;
    const lines = text.split('\n');
    lines[0] = this.#partialLine + lines[0];
    this.#partialLine = lines.pop()!;
    for (const line of lines) {
      const data = this.#wait && parsed(line);
      if (data && this.#wait!.accept(data)) this.#wait = undefined;
      else this.#log(`${line}\n`);
    }
  }

  #checkMemory(): void {
    const used = processesTagged(this.#tag).reduce((sum, { kilobytes }) => sum + kilobytes, 0);
    if (used > MOST_MEMORY_MB * 1024)
      this.#fail(new Problem('bot-out-of-memory', { megabytes: MOST_MEMORY_MB }));
  }

  #fail(problem: Problem): void {
    if (this.#failure) return;
    this.#failure = problem;
    this.#kill();
    this.#wait?.reject(problem);
    this.#wait = undefined;
  }

  #kill(): void {
    clearInterval(this.#memoryCheck);
    const { pid, exitCode, signalCode, stdout, stderr } = this.#child;
    const hasEnded = exitCode !== null || signalCode !== null;
    if (pid !== undefined) (hasEnded ? killGroup : killProcess)(pid);
    // After a clean exit, the rare child that has left the group is left to the reaper.
    if (exitCode !== 0) killTagged(this.#tag);
    void this.#closed.then(() => [stdout, stderr].forEach((stream) => stream.destroy()));
  }
}
