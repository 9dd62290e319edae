// Finds the bots in a folder as a course system hands it over.
import { readdir, stat } from 'node:fs/promises';
import path from 'node:path';
import { readBytes } from '../../terminal/files.ts';
import { extensionOf, isSourceFile, type Source } from './languages.ts';

const SKIPPED = /^(\.|(__MACOSX|__pycache__|node_modules|venv|Thumbs\.db|desktop\.ini)$)/;
/** A script's `#!`, and the first bytes of a program on Linux and on macOS. */
const PROGRAM_START = /^(#!|\x7fELF|\xcf\xfa\xed\xfe)/;
const READ_BYTES = 1_000_000;
const READS_INPUT = /\bstdin\b|\binput\s*\(/;

interface Candidate {
  readonly file: string;
  readonly text: string;
}

export interface Found {
  readonly sources: Source[];
  /** Files that are neither bots nor parts of one. */
  readonly strays: string[];
}

function stemOf(file: string): string {
  return path.parse(file).name;
}

/** Whether a file is a part of another one beside it, and not a bot of its own. */
function isHelperOf(helper: Candidate, bot: Candidate): boolean {
  const extension = extensionOf(helper.file);
  if (helper === bot) return false;
  if (/^\.[cm]?js$/.test(extension))
    return new RegExp(`['"]\\./${escaped(stemOf(helper.file))}(\\.[cm]?js)?['"]`).test(bot.text);
  // A program that was compiled from the source beside it.
  if (!isSourceFile(helper.file))
    return (
      !helper.text.startsWith('#!') &&
      /^\.(c|cpp|cc)$/.test(extensionOf(bot.file)) &&
      [stemOf(bot.file), 'a'].includes(stemOf(helper.file))
    );
  if (extension !== extensionOf(bot.file) || extension === '.jar') return false;
  const name = escaped(stemOf(helper.file));
  if (extension === '.py') {
    const isImported = new RegExp(`^\\s*(import|from)\\s[\\w\\s,]*?\\b${name}\\b`, 'm').test(
      bot.text,
    );
    // One pupil's `random.py` is a bot, although everybody imports `random`.
    return isImported && !(READS_INPUT.test(helper.text) && READS_INPUT.test(bot.text));
  }
  return !/\bmain\s*\(/.test(helper.text) && new RegExp(`\\b${name}\\b`).test(bot.text);
}

function escaped(text: string): string {
  return text.replaceAll(/[.*+?^${}()|[\]\\]/g, '\\$&');
}

/** The file with its text, if it is source code or a program. */
async function candidateAt(file: string): Promise<Candidate | undefined> {
  const info = await stat(file).catch(() => undefined);
  if (!info?.isFile()) return undefined;
  const isSource = isSourceFile(file);
  const bytes = await readBytes(file, isSource ? READ_BYTES : 4).catch(() => []);
  const text = Buffer.from(bytes).toString('latin1');
  // Some disks mark every file as executable, so that alone says little.
  const isProgram = extensionOf(file) === '.exe' || (info.mode & 0o111 && PROGRAM_START.test(text));
  return isSource || isProgram ? { file, text } : undefined;
}

/** Searches a folder and its subfolders, in the order of their names. */
export async function findBots(folder: string): Promise<Found> {
  const found: Found = { sources: [], strays: [] };
  const candidates: Candidate[] = [];
  const entries = await readdir(folder, { withFileTypes: true });
  for (const entry of entries.sort((a, b) => (a.name < b.name ? -1 : 1))) {
    const file = path.resolve(folder, entry.name);
    if (SKIPPED.test(entry.name)) continue;
    if (entry.isDirectory()) {
      const { sources, strays } = await findBots(file).catch(() => ({
        sources: [],
        strays: [file],
      }));
      found.sources.push(...sources);
      found.strays.push(...strays);
      continue;
    }
    const candidate = await candidateAt(file);
    if (candidate) candidates.push(candidate);
    else if (!/^\.(h|hpp|class|o)$/.test(extensionOf(file))) found.strays.push(file);
  }
  for (const bot of candidates) {
    if (candidates.some((other) => isHelperOf(bot, other))) continue;
    const helpers = candidates.filter((each) => isSourceFile(each.file) && isHelperOf(each, bot));
    found.sources.push({ file: bot.file, helpers: helpers.map(({ file }) => file) });
  }
  return found;
}

/** A file that was named by itself, with the parts of it that lie beside it. */
export async function sourceAt(file: string): Promise<Source> {
  const resolved = path.resolve(file);
  const bot = /^\.(c|cpp|cc)$/.test(extensionOf(file)) ? await candidateAt(resolved) : undefined;
  if (!bot) return { file: resolved, helpers: [] };
  const folder = path.dirname(resolved);
  const helpers: string[] = [];
  for (const name of await readdir(folder)) {
    if (extensionOf(name) !== extensionOf(file) || name === path.basename(file)) continue;
    const other = await candidateAt(path.join(folder, name));
    if (other && isHelperOf(other, bot)) helpers.push(other.file);
  }
  return { file: resolved, helpers };
}
