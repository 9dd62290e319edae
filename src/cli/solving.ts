import type { Command } from 'commander';
import { decodeText } from '../engine/encoding.ts';
import { isBinary } from '../engine/file-kind.ts';
import { garblingIn } from '../engine/garbled.ts';
import { type Message, Problem } from '../engine/message.ts';
import type { Progress, SearchContext } from '../engine/search.ts';
import { plainText } from '../engine/text.ts';
import { loadMessages, type Messages } from '../i18n/messages.ts';
import { folderCache } from '../terminal/cache.ts';
import { readBytes, shownName } from '../terminal/files.ts';
import { encodingOption } from './encoding-option.ts';
import {
  bar,
  fail,
  messages,
  outputTaken,
  printError,
  printJson,
  withErrorReport,
} from './output.ts';

const MAX_MEGABYTES = 4;
const MAX_BYTES = MAX_MEGABYTES * 1024 * 1024;
const PROGRESS_EVERY_MS = 100;
/** Give up on a file after this many unreadable puzzles in a row, at its start or later on. */
const MAX_ERRORS_IN_ROW = { atTop: 10, later: 100 };

interface CommonOptions {
  json?: boolean;
  encoding?: string;
}

/** One run of `octet solve GAME`. */
export interface Solving {
  /** The file's lines, without line endings. */
  readonly lines: readonly string[];
  readonly json: boolean;
  readonly messages: Messages;
  /** Runs a search. Its progress is shown on a terminal, and erased when it ends. */
  readonly watch: <Answer>(
    search: (searchContext: SearchContext) => Promise<Answer>,
  ) => Promise<Answer>;
  /** Reports an unreadable puzzle by its 1-based line. Throws a Problem after too many in a row. */
  readonly reportUnreadable: (line: number, fault: Message) => void;
  /** Reports a readable puzzle with no answer. Both kinds fail the command at the end. */
  readonly reportUnanswered: (line: number, fault: Message) => void;
  /** Prints a note to stderr about how a line was interpreted, where that is not obvious. */
  readonly remark: (line: number, note: Message) => void;
}

async function readPuzzles(file: string): Promise<Uint8Array> {
  const bytes = await readBytes(file, MAX_BYTES);
  if (bytes.length > MAX_BYTES)
    throw new Problem('puzzles-too-large', { megabytes: MAX_MEGABYTES });
  if (isBinary(bytes)) throw new Problem('puzzles-not-text');
  return bytes;
}

function createWatch({ format }: Messages): Solving['watch'] {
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
        progress.share === undefined
          ? format(progress)
          : `${bar(progress.share)} ${format(progress)}`,
      );
    };
    return search({ cache: folderCache, report }).finally(() => show(''));
  };
}

async function solveFile(
  file: string | undefined,
  gameMessages: Messages,
  { json = false, encoding = 'utf-8' }: CommonOptions,
  work: (solving: Solving) => Promise<void>,
): Promise<void> {
  const { text, format } = gameMessages;
  const bytes = await readPuzzles(file ?? '-');
  const lines = decodeText(bytes, encoding).split(/\r\n?|\n/);
  const garbling = garblingIn(bytes);
  const watch = createWatch(gameMessages);
  let [puzzles, errorsInRow] = [0, 0];

  const atLine = (line: number, cause: string): string =>
    text('puzzle-problem', { line: String(line), cause });
  const reportError = (line: number, fault: Message): void => {
    const error = atLine(line, format(fault));
    fail(error, file);
    if (json) printJson({ line, error });
  };
  const countPuzzle = (): void => {
    puzzles++;
    errorsInRow = 0;
  };

  await work({
    lines,
    json,
    messages: gameMessages,
    async watch(search) {
      countPuzzle();
      await outputTaken();
      return watch(search);
    },
    reportUnreadable(line, fault) {
      const isGarbled = garbling.test(Object.values(fault.values ?? {}).join());
      reportError(line, isGarbled ? { id: 'garbled', values: { encoding } } : fault);
      if (++errorsInRow === (puzzles === 0 ? MAX_ERRORS_IN_ROW.atTop : MAX_ERRORS_IN_ROW.later))
        throw new Problem('puzzles-given-up', { line: String(line) });
    },
    reportUnanswered(line, fault) {
      countPuzzle();
      reportError(line, fault);
    },
    remark(line, note) {
      const cause = atLine(line, format(note));
      printError(
        file === undefined ? cause : text('file-problem', { file: shownName(file), cause }),
      );
    },
  });
  if (puzzles + errorsInRow === 0) throw new Problem('no-puzzles');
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
    .addOption(encodingOption())
    .action(async (fileArgument: string | undefined, options: Options & CommonOptions) => {
      const gameMessages = await loadMessages(game);
      const file = fileArgument === '-' ? undefined : fileArgument;
      const solveAll = (): Promise<void> =>
        solveFile(file, gameMessages, options, (solving) => work(solving, options));
      await withErrorReport(gameMessages, solveAll, file);
    });
}
