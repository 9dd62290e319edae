import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { expect, test as base } from '@playwright/test';
import xterm from '@xterm/headless';
import { spawn } from 'node-pty';

export const OCTET = path.resolve('dist/node/octet.js');

export const KEYS = {
  up: '\u001b[A',
  down: '\u001b[B',
  right: '\u001b[C',
  left: '\u001b[D',
  enter: '\r',
  // In the kitty protocol's spelling, which cannot run together with the next key.
  escape: '\u001b[27u',
};

/** A program in a real pseudo-terminal, and the screen that an emulator makes of its output. */
export class Console {
  /** Every byte that the program has written. */
  output = '';
  readonly exit: Promise<number>;
  readonly pty;
  readonly emulator;

  constructor(command, words, { home, columns = 80, rows = 24, env = {}, kitty = false }) {
    const {
      NO_COLOR: _off,
      FORCE_COLOR: _on,
      LC_ALL: _all,
      LC_CTYPE: _type,
      LC_MESSAGES: _messages,
      ...inherited
    } = process.env;
    const usual = {
      OCTET_HOME: home,
      LANG: 'C.UTF-8',
      TERM: 'xterm-256color',
      COLORTERM: 'truecolor',
    };
    const size = { cols: columns, rows };
    this.emulator = new xterm.Terminal({ ...size, allowProposedApi: true });
    this.pty = spawn(command, words, {
      ...size,
      cwd: home,
      env: { ...inherited, ...usual, ...env },
    });
    let fed = 0;
    this.pty.onData((data) => {
      this.output += data;
      // Like a terminal with synchronised output, it never shows half a picture.
      const begun = this.output.lastIndexOf('\u001b[?2026h');
      const whole = begun > this.output.lastIndexOf('\u001b[?2026l') ? begun : this.output.length;
      this.emulator.write(this.output.slice(fed, whole));
      fed = Math.max(fed, whole);
      if (kitty && data.includes('\u001b[?u')) this.pty.write('\u001b[?31u');
    });
    this.exit = new Promise((resolve) => this.pty.onExit(({ exitCode }) => resolve(exitCode)));
  }

  get lines() {
    const { rows, buffer } = this.emulator;
    const { active } = buffer;
    return Array.from({ length: rows }, (_, row) =>
      active.getLine(active.baseY + row).translateToString(),
    );
  }

  get screen() {
    return this.lines.join('\n');
  }

  /** The screen, and again from each column where a text may begin, read as running text. */
  #readingsFor(text) {
    const starts = this.lines.map((line) => line.indexOf(text.split(' ')[0])).filter((x) => x > 0);
    const from = (x) => this.lines.map((line) => line.slice(x).trim()).join(' ');
    return [this.screen, ...[...new Set(starts)].map(from)];
  }

  /** Waits until the screen matches a pattern, or holds a text, which may be wrapped at its side. */
  async shows(wanted) {
    const read = () =>
      (typeof wanted === 'string' &&
        this.#readingsFor(wanted).find((each) => each.includes(wanted))) ||
      this.screen;
    await expect.poll(read, { intervals: [20, 20, 50] }).toMatch(wanted);
  }

  async hides(unwanted) {
    await expect.poll(() => this.screen, { intervals: [20, 20, 50] }).not.toMatch(unwanted);
  }

  /** Sends keys by their names in `KEYS`, and anything else as it is. */
  press(...keys) {
    for (const key of keys) this.pty.write(KEYS[key] ?? key);
  }

  /** Asks for a redraw. After any such key, the next press counts even if it repeats the last. */
  look() {
    this.pty.write('\f');
  }

  /** Waits for the end of a game, until its buttons take input. */
  async showsTheEnd() {
    await this.shows(/\[ \S[^\]]* \]/);
  }

  /** Where a text begins on the screen, in columns and rows from 0. */
  find(text) {
    const y = this.lines.findIndex((line) => line.includes(text));
    expect(y, `“${text}” on\n${this.screen}`).not.toBe(-1);
    return { x: this.lines[y].indexOf(text), y };
  }

  /** Presses the mouse at the first point, drags through the others, and lets go. */
  click(...points) {
    const report = (bits, { x, y }, end) =>
      this.pty.write(`\u001b[<${bits};${x + 1};${y + 1}${end}`);
    report(0, points[0], 'M');
    for (const point of points.slice(1)) report(32, point, 'M');
    report(0, points.at(-1), 'm');
  }

  hover({ x, y }) {
    this.pty.write(`\u001b[<35;${x + 1};${y + 1}M`);
  }

  /** Clicks a menu's row back through its values, until it has the wanted one. */
  async choose(label, value) {
    const row = new RegExp(` ${label} +[◂<] (.*) [▸>]`);
    const shown = () => row.exec(this.screen)?.[1];
    await this.shows(row);
    for (let now = shown(); !now.startsWith(value); now = shown()) {
      const y = this.lines.findIndex((line) => row.test(line));
      this.click({ x: this.lines[y].search(/[◂<] /), y });
      await expect.poll(shown, { intervals: [20, 20, 50] }).not.toBe(now);
    }
  }

  async clickOn(text) {
    await this.shows(text);
    this.look();
    this.click(this.find(text));
  }

  resize(columns, rows) {
    this.emulator.resize(columns, rows);
    this.pty.resize(columns, rows);
  }
}

/** Starts a game from the dialog New game, with some of its rows changed and perhaps a seed. */
export async function newGame(term, choices, seed) {
  await term.shows('Menu');
  term.press('n');
  for (const [label, value] of Object.entries(choices)) await term.choose(label, value);
  // The seed is the last row, and Start the first.
  if (seed) term.press('\u001b[F', 'enter', seed, 'enter');
  if (seed) await term.shows(new RegExp(`Seed +${seed} `));
  term.press('\u001b[H', 'enter');
  await term.hides('Way to play');
}

/** `octet('play pegs')` starts the built command. All that one test starts shares a data folder. */
export const withConsole = (test: typeof base) =>
  test.extend({
    // oxlint-disable-next-line no-empty-pattern -- Playwright reads the pattern for dependencies.
    home: async ({}, use) => {
      const home = mkdtempSync(path.join(tmpdir(), 'octet-home-'));
      await use(home);
      rmSync(home, { recursive: true });
    },

    run: async ({ home }, use) => {
      const consoles = [];
      await use((command, words, options) => {
        consoles.push(new Console(command, words, { home, ...options }));
        return consoles.at(-1);
      });
      for (const each of consoles) each.pty.kill('SIGKILL');
      await Promise.all(consoles.map(({ exit }) => exit));
      expect(consoles.flatMap(({ output }) => output.match(/⟦.*?⟧/g) ?? [])).toEqual([]);
    },

    octet: ({ run }, use) =>
      use((line, options) => run(process.execPath, [OCTET, ...line.split(' ')], options)),
  });

export const test = withConsole(base);
export { expect };
