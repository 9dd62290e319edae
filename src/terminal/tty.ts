import { writeSync } from 'node:fs';
import type { Grid } from '../engine/grid.ts';
import type { Display } from './canvas.ts';
import type { Depth } from './colours.ts';
import { InputReader } from './input-reader.ts';
import type { TerminalEvent } from './input.ts';

/** Arrows can arrive split, so a lone Escape counts only after this long. */
const ESCAPE_WAIT_MS = 60;
const LONG_PICTURE = 256;

/**
 * The other screen, no cursor, no wrapping, the mouse with its motion, focus reports, marked pastes,
 * and the kitty keyboard protocol with the question whether the terminal has it.
 */
const ENTER = [
  '?1049h',
  '?25l',
  '?7l',
  '?1002h',
  '?1003h',
  '?1006h',
  '?1004h',
  '?2004h',
  '>31u',
  '?u',
];
const LEAVE = [
  '<u',
  '?2004l',
  '?1004l',
  '?1006l',
  '?1003l',
  '?1002l',
  '?7h',
  '0m',
  '?25h',
  '?1049l',
];
const SIGNALS = { SIGINT: 2, SIGQUIT: 3, SIGTERM: 15 };

const csi = (codes: string[]): string => codes.map((code) => `\u001b[${code}`).join('');

export interface Listener {
  event(event: TerminalEvent): void;
  /** The window has a new size, or has come back from the shell, and its picture is lost. */
  reset(): void;
  suspend(): void;
}

export function displayOf(forceAscii: boolean): Display {
  const { LC_ALL, LC_CTYPE, LANG, NO_COLOR } = process.env;
  const locale = LC_ALL || LC_CTYPE || LANG || '';
  const isOtherEncoding = /^(C|POSIX)$|\.(?!utf-?8)/i.test(locale);
  // Node takes any build server for a log without colours, but this is a terminal.
  // It also takes an empty NO_COLOR for a set one.
  const { CI: _ci, NO_COLOR: _off, ...env } = process.env;
  const depth = NO_COLOR ? 1 : (process.stdout.getColorDepth(env) as Depth);
  return { depth, ascii: forceAscii || isOtherEncoding };
}

/** The terminal, taken over. However the process ends, it is given back as it was found. */
export class Tty {
  readonly #listener: Listener;
  readonly #reader = new InputReader();
  #isTaken = false;
  #isGone = false;
  #wait: ReturnType<typeof setTimeout> | undefined;

  constructor(listener: Listener) {
    this.#listener = listener;
    const hangUp = (): never => {
      this.#isGone = true;
      process.exit(1);
    };
    process.stdin.on('data', (chunk: Buffer) => this.#pass(this.#reader.read(chunk)));
    // Any of these may be the first sign that the window has been closed.
    process.stdin.on('error', hangUp).on('end', hangUp);
    process.stdout.prependListener('error', hangUp);
    process.on('SIGHUP', hangUp);
    process.stdout.on('resize', () => listener.reset());
    process.on('exit', () => this.#end());
    // Before Node prints the error, which would vanish with the other screen.
    process.on('uncaughtExceptionMonitor', () => this.#leave());
    for (const [signal, number] of Object.entries(SIGNALS)) {
      process.on(signal, () => process.exit(128 + number));
    }
    process.on('SIGTSTP', () => this.suspend());
    this.#enter();
  }

  get size(): Grid {
    return { width: process.stdout.columns || 80, height: process.stdout.rows || 24 };
  }

  write(text: string): void {
    if (text && this.#isTaken) process.stdout.write(text);
  }

  /** A long picture may arrive in parts, so the terminal is asked to show it only when it is whole. */
  show(picture: string): void {
    this.write(
      picture.length > LONG_PICTURE ? csi(['?2026h']) + picture + csi(['?2026l']) : picture,
    );
  }

  /** Hands the terminal to the shell until the process is continued. */
  suspend(): void {
    if (process.platform === 'win32') return;
    this.#listener.suspend();
    this.#leave();
    process.once('SIGCONT', () => {
      this.#enter();
      // The window may have changed meanwhile, and Node asks only when it is signalled.
      process.kill(process.pid, 'SIGWINCH');
      this.#listener.reset();
    });
    // The whole job stops, as it would by the key: npm may stand between Octet and the shell.
    process.kill(0, 'SIGSTOP');
  }

  #enter(): void {
    this.#isTaken = true;
    process.stdin.setRawMode(true);
    this.write(csi(ENTER));
  }

  #leave(): void {
    if (!this.#isTaken) return;
    this.#isTaken = false;
    try {
      writeSync(process.stdout.fd, csi(LEAVE));
      process.stdin.setRawMode(false);
    } catch {
      this.#isGone = true;
    }
  }

  /**
   * Node's own exit resets the terminal, and crashes if that has gone. So the process, which has
   * saved by now, ends by the signal, as it would without a handler.
   */
  #end(): void {
    this.#leave();
    if (!this.#isGone || process.platform === 'win32') return;
    process.removeAllListeners('SIGHUP');
    process.kill(process.pid, 'SIGHUP');
  }

  #pass(events: readonly TerminalEvent[]): void {
    clearTimeout(this.#wait);
    if (this.#reader.isWaiting)
      this.#wait = setTimeout(() => this.#pass(this.#reader.flush()), ESCAPE_WAIT_MS);
    for (const event of events) this.#listener.event(event);
  }
}
