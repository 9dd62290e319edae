// Turns what the user has named into bots that are ready to play.
import { stat } from 'node:fs/promises';
import { availableParallelism } from 'node:os';
import path from 'node:path';
import type { Contest } from '../../arena/contest.ts';
import { builtInIds } from '../../arena/players.ts';
import { because, Problem } from '../../engine/message.ts';
import { plainText } from '../../engine/text.ts';
import { fileProblem } from '../../terminal/files.ts';
import { findBots, sourceAt } from './find-bots.ts';
import { CompileError, launchOf, type Source } from './languages.ts';
import { type Runnable, withoutFolder } from './program.ts';
import { speaksTbp } from './tbp.ts';
import type { Workspace } from './workspace.ts';

interface Named {
  readonly name: string;
  /** Its path within the folder in which it was found, which may tell whose it is. */
  readonly file?: string | undefined;
}

/** A bot as it was named: a built-in id, a file, or a command for the shell. */
export type Entry = Named &
  (
    | { readonly builtIn: string }
    | { readonly source: Source; readonly cwd?: string }
    | { readonly command: string }
  );

/** It is plain data, to be sent to a worker. */
export interface Entrant extends Named {
  /** A built-in bot's id, or a program. */
  readonly bot: string | Runnable;
}

async function isFolder(given: string): Promise<boolean> {
  try {
    return (await stat(given)).isDirectory();
  } catch (error) {
    throw new Problem('bot-unreadable', { ...because(fileProblem(error)), bot: given });
  }
}

/** The bots in a file or a folder. One that is found in a folder runs there. */
export async function entriesAt(given: string): Promise<{ entries: Entry[]; strays: string[] }> {
  const nameOf = ({ file }: Source): string => path.basename(file).normalize();
  if (!(await isFolder(given))) {
    const source = await sourceAt(given);
    return { entries: [{ name: nameOf(source), source }], strays: [] };
  }
  const { sources, strays } = await findBots(given).catch((error: unknown) => {
    throw new Problem('bot-unreadable', { ...because(fileProblem(error)), bot: given });
  });
  if (sources.length === 0) throw new Problem('no-bots-in', { folder: given });
  const entries = sources.map((source) => ({
    name: nameOf(source),
    file: path.relative(given, source.file).normalize().replaceAll(path.sep, '/'),
    source,
    cwd: path.dirname(source.file),
  }));
  return { entries, strays };
}

/** The bots that a list of ids, paths and names of `commands` stands for, and the other commands. */
export async function entriesNamed(
  contest: Contest,
  names: readonly string[],
  commands: ReadonlyMap<string, string> = new Map(),
): Promise<Entry[]> {
  const ids = await builtInIds(contest);
  const entries: Entry[] = [];
  for (const name of [...names, ...[...commands.keys()].filter((key) => !names.includes(key))]) {
    const command = commands.get(name);
    if (command !== undefined) entries.push({ name, command });
    else if (ids.includes(name)) entries.push({ name, builtIn: name });
    else if (/[./\\]/.test(name) || (await stat(name).catch(() => undefined)))
      entries.push(...(await entriesAt(name)).entries);
    else throw new Problem('unknown-bot', { bot: name, bots: ids.join(', ') });
  }
  return entries;
}

/** What tables call a bot. */
export function labelOf({ name, file = '' }: Named): string {
  return plainText(file.length > name.length ? file : name);
}

/** Drops a bot that is named twice. Files of the same name get as much of their path as differs. */
export function distinct(entries: readonly Entry[]): Entry[] {
  const keyOf = (entry: Entry): string => ('source' in entry ? entry.source.file : entry.name);
  const unique = [...new Map(entries.map((entry) => [keyOf(entry), entry])).values()];
  const tailOf = (entry: Entry, parts: number): string =>
    keyOf(entry).normalize().split(path.sep).slice(-parts).join('/');
  return unique.map((entry) => {
    if (!('source' in entry)) return entry;
    const clashes = (parts: number): boolean =>
      unique.some((other) => other !== entry && tailOf(other, parts) === tailOf(entry, parts));
    let parts = 1;
    while (clashes(parts) && parts < entry.source.file.length) parts++;
    return { ...entry, name: tailOf(entry, parts) };
  });
}

async function entrantOf(entry: Entry, contest: Contest, workspace: Workspace): Promise<Entrant> {
  const { name, file } = entry;
  if ('builtIn' in entry) return { name, bot: entry.builtIn };
  try {
    const { isModule, ...launch } =
      'command' in entry
        ? { command: entry.command, args: [], shell: true, isModule: false }
        : { ...(await launchOf(entry.source, workspace)), cwd: entry.cwd };
    if (isModule) return { name, file, bot: { speaks: 'module', launch } };
    const isTbp =
      contest.definition.rules.id === 'blocks' && (await speaksTbp(launch, workspace.tag));
    return { name, file, bot: { speaks: isTbp ? 'tbp' : 'octet', launch } };
  } catch (error) {
    const { id, values } = error instanceof Problem ? error : fileProblem(error);
    const log =
      error instanceof CompileError
        ? withoutFolder(error.log, 'cwd' in entry ? entry.cwd : undefined)
        : '';
    return { name, file, bot: { speaks: 'nothing', reason: { id, values }, log } };
  }
}

/** Compiles what needs it, on all cores. A bot that cannot be run is entered, and will forfeit. */
export async function prepare(
  entries: readonly Entry[],
  contest: Contest,
  workspace: Workspace,
): Promise<Entrant[]> {
  const entrants: Entrant[] = [];
  const queue = entries.entries();
  const work = async (): Promise<void> => {
    for (const [index, entry] of queue)
      entrants[index] = await entrantOf(entry, contest, workspace);
  };
  await Promise.all(Array.from({ length: availableParallelism() }, work));
  return entrants;
}
