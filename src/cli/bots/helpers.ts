// Tells the files that are parts of a bot from the files that are bots.
import path from 'node:path';
import { extensionOf, isSourceFile } from './languages.ts';

export interface FileText {
  readonly file: string;
  /** The start of its content. */
  readonly text: string;
}

/** A pupil's file of one of these names is not what the others import. */
const PYTHON_LIBRARY = /^(random|json|sys|os|math|time|copy|collections|itertools|heapq)$/;
const C_SOURCE = /^\.(c|cpp|cc)$/;
/** What only a whole bot has, in any of the languages. */
const ENTRY_POINT =
  /\bstdin\b|\binput\s*\(|^def turn\b|\bmain\s*\(|\bexports?\b.*\b(turn|default)\b/m;

function stemOf(file: string): string {
  return path.parse(file).name;
}

/** A pattern that matches a file's name without its extension. */
function patternFor(file: string): string {
  return stemOf(file).replaceAll(/[.*+?^${}()|[\]\\]/g, '\\$&');
}

export function couldPlayAlone({ text }: FileText): boolean {
  return ENTRY_POINT.test(text);
}

/** Whether a C or C++ file must be compiled with a bot, which includes its header. */
export function isLinkedWith(helper: FileText, bot: FileText): boolean {
  const includes = new RegExp(`#\\s*include\\s*"${patternFor(helper.file)}\\.h(pp)?"`);
  const areBothC = [helper, bot].every(({ file }) => C_SOURCE.test(extensionOf(file)));
  return helper.file !== bot.file && areBothC && !couldPlayAlone(helper) && includes.test(bot.text);
}

/** Whether a file is used by, or was compiled from, another one beside it. */
export function isHelperOf(helper: FileText, bot: FileText): boolean {
  if (helper === bot) return false;
  const name = patternFor(helper.file);
  const has = (pattern: string): boolean => new RegExp(pattern, 'm').test(bot.text);
  if (!isSourceFile(helper.file)) {
    const isBuilt = [stemOf(bot.file), 'a'].includes(stemOf(helper.file));
    return isBuilt && !helper.text.startsWith('#!') && C_SOURCE.test(extensionOf(bot.file));
  }
  switch (extensionOf(helper.file)) {
    case '.py':
      return (
        extensionOf(bot.file) === '.py' &&
        !PYTHON_LIBRARY.test(name) &&
        has(`^\\s*(from\\s+|import\\s+([\\w.]+\\s*,\\s*)*)${name}\\b`)
      );
    case '.java':
      return !couldPlayAlone(helper) && !has(`class\\s+${name}\\b`) && has(`\\b${name}\\s*[.(<]`);
    default:
      return (
        isLinkedWith(helper, bot) ||
        has(`['"]\\./${name}(\\.[cm]?js)?['"]|#\\s*include\\s*"${name}\\.c(pp|c)?"`)
      );
  }
}
