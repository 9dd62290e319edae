import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { text } from 'node:stream/consumers';
import { OCTET, type Ran } from './run.ts';

/** A temporary folder, in which a test writes bots and runs the command. */
export class BotFolder {
  readonly path = mkdtempSync(path.join(tmpdir(), 'octet-class-'));

  write(files: Readonly<Record<string, string | Uint8Array>>): this {
    for (const [name, content] of Object.entries(files)) {
      mkdirSync(path.dirname(this.at(name)), { recursive: true });
      writeFileSync(this.at(name), content, { mode: 0o755 });
    }
    return this;
  }

  at(name: string): string {
    return path.join(this.path, name);
  }

  /** Runs `octet`. The words of `line` are parted by spaces, and those of `more` are whole. */
  async octet(line: string, more: string[] = [], env = process.env): Promise<Ran> {
    const words = [OCTET, ...line.split(' '), ...more];
    const child = spawn(process.execPath, words, { cwd: this.path, env });
    const [stdout, stderr] = await Promise.all([
      text(child.stdout),
      text(child.stderr),
      once(child, 'close'),
    ]);
    const json = (): unknown[] =>
      stdout
        .trim()
        .split('\n')
        .map((each): unknown => JSON.parse(each));
    return { status: child.exitCode, stdout, stderr, json };
  }

  remove(): void {
    rmSync(this.path, { recursive: true, force: true });
  }
}

/** A JavaScript program that speaks the protocol. `onTurn` may return an action, or do mischief. */
export function program(onTurn = ''): string {
  return `const fs = require('node:fs'), { spawn } = require('node:child_process');
let move = 0;
const first = (name) => !fs.existsSync(name) && !fs.writeFileSync(name, '');
require('node:readline').createInterface(process.stdin).on('line', (line) => {
  const { type, legal } = JSON.parse(line);
  if (type === 'start') move = 0;
  if (type !== 'turn') return;
  move++;
  const action = (() => { ${onTurn} })();
  if (action !== false) console.log(JSON.stringify({ action: action === undefined ? legal[0] : action }));
});`;
}
