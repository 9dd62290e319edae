// Finds the bots in a folder as a course system hands it over.
import { readdir, stat } from 'node:fs/promises';
import path from 'node:path';
import { readBytes } from '../../terminal/files.ts';
import { couldPlayAlone, type FileText, isHelperOf, isLinkedWith } from './helpers.ts';
import { extensionOf, isSourceFile, type Source } from './languages.ts';

const SKIPPED = /^(\.|(__MACOSX|__pycache__|node_modules|venv|Thumbs\.db|desktop\.ini)$)/;
const BUILD_FILES = /^\.(h|hpp|class|o)$/;
/** A script's `#!`, and the first bytes of a program on Linux and on macOS. */
const PROGRAM_START = /^(#!|\x7fELF|\xcf\xfa\xed\xfe)/;
const READ_BYTES = 1_000_000;

export interface Found {
  readonly sources: Source[];
  /** Files that are neither bots nor parts of one. */
  readonly strays: string[];
}

/** The file with its text, if it is source code or a program. */
async function candidateAt(file: string): Promise<FileText | undefined> {
  const info = await stat(file).catch(() => undefined);
  if (!info?.isFile()) return undefined;
  const isSource = isSourceFile(file);
  const bytes = await readBytes(file, isSource ? READ_BYTES : 4).catch(() => new Uint8Array());
  // Some disks mark every file as executable, so that alone says little.
  const isProgram =
    extensionOf(file) === '.exe' ||
    (info.mode & 0o111 && PROGRAM_START.test(String.fromCharCode(...bytes.subarray(0, 4))));
  return isSource || isProgram ? { file, text: new TextDecoder().decode(bytes) } : undefined;
}

function sourceOf(bot: FileText, neighbours: readonly FileText[]): Source {
  const linked = neighbours.filter((each) => isLinkedWith(each, bot));
  return { file: bot.file, helpers: linked.map(({ file }) => file) };
}

/**
 * Searches a folder and its subfolders, in the order of their names. The top folder is shared by
 * the class, so there a pupil cannot hide another's bot by importing it.
 */
export async function findBots(folder: string, isShared = true): Promise<Found> {
  const found: Found = { sources: [], strays: [] };
  const candidates: FileText[] = [];
  const entries = await readdir(folder, { withFileTypes: true });
  for (const entry of entries.sort((a, b) => (a.name < b.name ? -1 : 1))) {
    const file = path.resolve(folder, entry.name);
    if (SKIPPED.test(entry.name)) continue;
    if (entry.isDirectory()) {
      const inside = await findBots(file, false).catch(() => ({ sources: [], strays: [file] }));
      found.sources.push(...inside.sources);
      found.strays.push(...inside.strays);
      continue;
    }
    const candidate = await candidateAt(file);
    if (candidate) candidates.push(candidate);
    else if (!BUILD_FILES.test(extensionOf(file))) found.strays.push(file);
  }
  for (const bot of candidates) {
    const isEntered = isShared && isSourceFile(bot.file) && couldPlayAlone(bot);
    if (isEntered || !candidates.some((other) => isHelperOf(bot, other)))
      found.sources.push(sourceOf(bot, candidates));
  }
  return found;
}

/** A file that was named by itself, with any files beside it that must be compiled with it. */
export async function sourceAt(given: string): Promise<Source> {
  const file = path.resolve(given);
  const folder = path.dirname(file);
  const names = (await readdir(folder)).filter((name) => extensionOf(name) === extensionOf(file));
  const candidates = await Promise.all(
    (extensionOf(file).startsWith('.c') ? names : []).map((name) =>
      candidateAt(path.join(folder, name)),
    ),
  );
  const neighbours = candidates.filter((each) => each !== undefined);
  return sourceOf(neighbours.find((each) => each.file === file) ?? { file, text: '' }, neighbours);
}
