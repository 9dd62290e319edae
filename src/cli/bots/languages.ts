// How a file of each language becomes a program.
import { execFile } from 'node:child_process';
import { mkdtemp, writeFile } from 'node:fs/promises';
import path from 'node:path';
import { promisify } from 'node:util';
import { pythonMainFor } from '../../arena/starters.ts';
import { Problem } from '../../engine/message.ts';
import { readBytes } from '../../terminal/files.ts';
import type { Launch } from './bot-process.ts';
import PYTHON_LAUNCHER from './launcher.py?raw';
import { TAG_VARIABLE } from './process-list.ts';
import { builtFile, type Workspace } from './workspace.ts';

const COMPILE_MS = 60_000;
const MOST_SOURCE_BYTES = 20_000_000;
const JAVA_OPTIONS = ['-Dfile.encoding=UTF-8', '-XX:+UseSerialGC', '-Xmx384m'];

export interface Source {
  /** An absolute path. */
  readonly file: string;
  /** Files beside it that are parts of it, and no bots themselves. */
  readonly helpers: readonly string[];
}

/** A Problem that has a compiler's output with it. */
export class CompileError extends Problem {
  readonly log: string;

  constructor(log: string) {
    super('bot-not-compiled');
    this.log = log;
  }
}

/** A module is run by Octet's own host program, and does not speak the protocol itself. */
type Built = Launch & { readonly isModule?: boolean };
type Builder = (source: Source, workspace: Workspace) => Promise<Built>;

async function readText(file: string): Promise<string> {
  return new TextDecoder().decode(await readBytes(file, MOST_SOURCE_BYTES));
}

/** Runs the first of some programs that is installed, and returns its output. */
async function runTool(
  names: string[],
  args: string[],
  { tag, folder }: Workspace,
): Promise<string> {
  const options = { timeout: COMPILE_MS, env: { ...process.env, [TAG_VARIABLE]: tag } };
  for (const name of names) {
    try {
      return (await promisify(execFile)(name, args, options)).stdout;
    } catch (error) {
      const { code, stderr } = error as { code?: unknown; stderr: string };
      if (code !== 'ENOENT') throw new CompileError(stderr.replaceAll(folder, '…'));
    }
  }
  throw new Problem('program-missing', { program: names[0]! });
}

/** Python is asked once for its own path and its search path. A league starts it thousands of times. */
let pythonPaths: Promise<string> | undefined;

const python: Builder = async ({ file }, workspace) => {
  const names = process.platform === 'win32' ? ['py', 'python'] : ['python3', 'python'];
  const ask = 'import sys; print(sys.executable, *sys.path, sep="\\n")';
  pythonPaths ??= runTool(names, ['-X', 'utf8', '-c', ask], workspace);
  const [command = '', ...folders] = (await pythonPaths).split(/\r?\n/).filter(Boolean);
  return {
    command,
    args: ['-S', '-B', '-X', 'utf8', '-c', PYTHON_LAUNCHER, file, ...folders],
    env: { PYTHONHASHSEED: '0', OCTET_MAIN: pythonMainFor(await readText(file)) },
  };
};

const javascript: Builder = async ({ file }) => {
  const code = await readText(file);
  const isModule = /\bexports?\b/.test(code) || !/\bstdin\b|readFileSync\(0/.test(code);
  const args = isModule ? [builtFile('module-host'), file] : [file];
  return { command: process.execPath, args: ['--no-warnings', ...args], isModule };
};

const jar: Builder = async ({ file }, workspace) => {
  await runTool(['java'], ['-version'], workspace);
  return { command: 'java', args: [...JAVA_OPTIONS, '-jar', file] };
};

const java: Builder = async ({ file }, workspace) => {
  const text = await readText(file);
  const code = text.replaceAll(/\/\/.*|\/\*[^]*?\*\//g, '');
  const declared = [...code.matchAll(/^(public\s+)?(?:final\s+)?class\s+([\p{L}\w$]+)/gmu)];
  const main = declared.findLast(({ index }) => index < code.search(/\bvoid\s+main\b/))?.[2];
  // Java wants a file to be named after its public class, but course systems rename files.
  const name = declared.find(([, isPublic]) => isPublic)?.[2] ?? main ?? 'Bot';
  const folder = await mkdtemp(path.join(workspace.folder, 'java-'));
  const copy = path.join(folder, `${name}.java`);
  await writeFile(copy, text);
  const options = ['-encoding', 'UTF-8', '-proc:none', '-sourcepath', path.dirname(file)];
  await runTool(
    ['javac'],
    ['-J-XX:TieredStopAtLevel=1', ...options, '-d', folder, copy],
    workspace,
  );
  const prefix = /^\s*package\s+([\w.]+)/m.exec(code)?.[1];
  const className = [prefix, main ?? name].filter(Boolean).join('.');
  return { command: 'java', args: [...JAVA_OPTIONS, '-cp', folder, className] };
};

function compiledWith(compilers: string[], options: string[]): Builder {
  return async ({ file, helpers }, workspace) => {
    const command = path.join(await mkdtemp(path.join(workspace.folder, 'c-')), 'bot.exe');
    await runTool(
      compilers,
      ['-O2', ...options, '-o', command, file, ...helpers, '-lm'],
      workspace,
    );
    return { command, args: [] };
  };
}

const cpp = compiledWith(['c++', 'g++', 'clang++'], ['-std=c++20', '-xc++']);

const BUILDERS: Readonly<Record<string, Builder>> = {
  '.py': python,
  '.js': javascript,
  '.mjs': javascript,
  '.cjs': javascript,
  '.java': java,
  '.jar': jar,
  '.c': compiledWith(['cc', 'gcc', 'clang'], ['-xc']),
  '.cpp': cpp,
  '.cc': cpp,
};

export function extensionOf(file: string): string {
  return path.extname(file).toLowerCase();
}

export function isSourceFile(file: string): boolean {
  return extensionOf(file) in BUILDERS;
}

/** Compiles a file if its language needs that. Any other file is run as it is. Throws a Problem. */
export async function launchOf(source: Source, workspace: Workspace): Promise<Built> {
  return (
    BUILDERS[extensionOf(source.file)]?.(source, workspace) ?? { command: source.file, args: [] }
  );
}
