import type { Command } from 'commander';
import { decodeText } from '../engine/encoding.ts';
import { type Phrase, Problem } from '../engine/phrase.ts';
import type { Progress, Study } from '../engine/study.ts';
import { plainText } from '../engine/text.ts';
import type { Messages } from '../i18n/messages.ts';
import { folderCache } from '../terminal/cache.ts';
import { readBytes } from '../terminal/files.ts';
import { bar, fail, messages, messagesOf, printJson, reportingIn } from './output.ts';

const MAX_MEGABYTES = 4;
const MAX_BYTES = MAX_MEGABYTES * 1024 * 1024;
const PROGRESS_EVERY_MS = 100;

/** One run of `octet solve GAME`. */
export interface Solving {
  /** The file's lines, without their ends. */
  readonly lines: readonly string[];
  readonly json: boolean;
  readonly messages: Messages;
  /** Runs a search. Its progress shows on a terminal, and is wiped when it ends. */
  readonly watch: <Answer>(search: (study: Study) => Promise<Answer>) => Promise<Answer>;
  /** Names a bad puzzle by its line, from 1, and fails the command once the rest is solved. */
  readonly reject: (line: number, fault: Phrase) => void;
}

async function readLines(file: string): Promise<string[]> {
  const bytes = await readBytes(file, MAX_BYTES);
  if (bytes.length > MAX_BYTES)
    throw new Problem('puzzles-too-large', { megabytes: MAX_MEGABYTES });
  const text = decodeText(bytes);
  if (!text.trim()) throw new Problem('no-puzzles');
  return text.split(/\r\n?|\n/);
}

function watchIn({ say }: Messages): Solving['watch'] {
  const { stderr } = process;
  const show = (line: string): void => {
    if (stderr.isTTY) stderr.write(`\r\u001b[K${plainText(line).slice(0, stderr.columns - 1)}`);
  };
  return (search) => {
    let shownAt = performance.now();
    const report = async (progress: Progress): Promise<void> => {
      if (performance.now() - shownAt < PROGRESS_EVERY_MS) return;
      shownAt = performance.now();
      show(
        progress.share === undefined ? say(progress) : `${bar(progress.share)} ${say(progress)}`,
      );
    };
    return search({ cache: folderCache, report }).finally(() => show(''));
  };
}

/** Adds `octet solve GAME [FILE]`, and returns it so that it can be given options of its own. */
export function addPuzzle<Options extends object>(
  solve: Command,
  game: string,
  work: (solving: Solving, options: Options) => Promise<void>,
): Command {
  const { text } = messages;
  return solve
    .command(game)
    .description(text(`command-solve-${game}`))
    .argument('[file]', text(`command-solve-${game}.file`))
    .option('--json', text('option-json'))
    .action(async (named: string | undefined, options: Options & { json?: boolean }) => {
      const own = await messagesOf(game);
      const { json = false } = options;
      const file = named === '-' ? undefined : named;
      const reject = (line: number, fault: Phrase): void => {
        const error = text('puzzle-problem', { line: String(line), cause: own.say(fault) });
        if (json) printJson({ line, error });
        fail(error, file);
      };
      const solving = { json, messages: own, watch: watchIn(own), reject };
      const solveAll = async (): Promise<void> =>
        work({ ...solving, lines: await readLines(file ?? '-') }, options);
      await reportingIn(own, solveAll, file);
    });
}
