import { writeSync } from 'node:fs';
import type { Grid } from '../engine/grid.ts';
import type { Display } from './canvas.ts';
import type { Depth } from './colours.ts';
import { InputReader } from './input-reader.ts';
import type { TerminalEvent } from './input.ts';

/** An arrow key's sequence can arrive in parts, so a lone Escape counts only after this delay. */
const ESCAPE_WAIT_MS = 60;
const LARGE_FRAME_LENGTH = 256;

/**
 * Switches to the alternate screen, hides the cursor and turns off wrapping. Enables mouse and
 * focus reports, bracketed paste and the kitty keyboard protocol, then queries support for that.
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
  /** Called when the screen needs a full repaint: after a resize, or on resuming from the shell. */
  reset(): void;
  suspend(): void;
}

export function displayOf(forceAscii: boolean): Display {
  const { LC_ALL, LC_CTYPE, LANG, NO_COLOR } = process.env;
  const locale = LC_ALL || LC_CTYPE || LANG || '';
  const isOtherEncoding = /^(C|POSIX)$|\.(?!utf-?8)/i.test(locale);
  // Node assumes no colour when CI is set, but this is a real terminal. It also treats an empty
  // NO_COLOR as set. So both are hidden from it.
  const { CI: _ci, NO_COLOR: _off, ...env } = process.env;
  const depth = NO_COLOR ? 1 : (process.stdout.getColorDepth(env) as Depth);
  return { depth, ascii: forceAscii || isOtherEncoding };
}

/** Puts the terminal in full-screen raw mode, and restores it however the process ends. */
export class Tty {
  readonly #listener: Listener;
  readonly #reader = new InputReader();
  #isActive = false;
  #isClosed = false;
  #escapeTimer: ReturnType<typeof setTimeout> | undefined;

  constructor(listener: Listener) {
    this.#listener = listener;
    const hangUp = (): never => {
      this.#isClosed = true;
      process.exit(1);
    };
    process.stdin.on('data', (chunk: Buffer) => this.#emit(this.#reader.read(chunk)));
    // Any of these may be the first sign that the window has been closed.
    process.stdin.on('error', hangUp).on('end', hangUp);
    process.stdout.prependListener('error', hangUp);
    process.on('SIGHUP', hangUp);
    process.stdout.on('resize', () => listener.reset());
    process.on('exit', () => this.#onExit());
    // Restore the screen before Node prints the error, or it vanishes with the alternate screen.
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
    if (text && this.#isActive) process.stdout.write(text);
  }

  /** A large frame may arrive in parts, so the terminal is asked to show it only once complete. */
  show(frame: string): void {
    this.write(
      frame.length > LARGE_FRAME_LENGTH ? csi(['?2026h']) + frame + csi(['?2026l']) : frame,
    );
  }

  /** Hands the terminal to the shell until the process is continued. */
  suspend(): void {
    if (process.platform === 'win32') return;
    this.#listener.suspend();
    this.#leave();
    process.once('SIGCONT', () => {
      this.#enter();
      // The window may have been resized meanwhile, and Node rereads its size only on SIGWINCH.
      process.kill(process.pid, 'SIGWINCH');
      this.#listener.reset();
    });
    // Stop the whole process group, as Ctrl-Z does: npm may be between Octet and the shell.
    process.kill(0, 'SIGSTOP');
  }

  #enter(): void {
    this.#isActive = true;
    process.stdin.setRawMode(true);
    this.write(csi(ENTER));
  }

  #leave(): void {
    if (!this.#isActive) return;
    this.#isActive = false;
    try {
      writeSync(process.stdout.fd, csi(LEAVE));
      process.stdin.setRawMode(false);
    } catch {
      this.#isClosed = true;
    }
  }

  /**
   * Node resets the terminal on exit, and crashes if the terminal has closed. In that case the
   * process, which has already saved, dies by SIGHUP as it would without a handler.
   */
  #onExit(): void {
    this.#leave();
    if (!this.#isClosed || process.platform === 'win32') return;
    process.removeAllListeners('SIGHUP');
    process.kill(process.pid, 'SIGHUP');
  }

  #emit(events: readonly TerminalEvent[]): void {
    clearTimeout(this.#escapeTimer);
    if (this.#reader.isWaiting)
      this.#escapeTimer = setTimeout(() => this.#emit(this.#reader.flush()), ESCAPE_WAIT_MS);
    for (const event of events) this.#listener.event(event);
  }
}
