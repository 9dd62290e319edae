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
import { bar, complain, fail, messages, outputTaken, printJson, reportingIn } from './output.ts';

const MAX_MEGABYTES = 4;
const MAX_BYTES = MAX_MEGABYTES * 1024 * 1024;
const PROGRESS_EVERY_MS = 100;
/** After so many unreadable puzzles in a row a file is given up: at its top, and further on. */
const MOST_ERRORS = { atTop: 10, later: 100 };

interface CommonOptions {
  json?: boolean;
  encoding?: string;
}

/** One run of `octet solve GAME`. */
export interface Solving {
  /** The file's lines, without their ends. */
  readonly lines: readonly string[];
  readonly json: boolean;
  readonly messages: Messages;
  /** Runs a search. Its progress shows on a terminal, and is wiped when it ends. */
  readonly watch: <Answer>(
    search: (searchContext: SearchContext) => Promise<Answer>,
  ) => Promise<Answer>;
  /** Names an unreadable puzzle by its line, from 1. Throws a Problem after too many in a row. */
  readonly reject: (line: number, fault: Message) => void;
  /** Names a puzzle that was read but has no answer. Both fail the command once the rest is solved. */
  readonly decline: (line: number, fault: Message) => void;
  /** Tells on standard error how a line was read, where that is not plain. */
  readonly remark: (line: number, note: Message) => void;
}

async function readPuzzles(file: string): Promise<Uint8Array> {
  const bytes = await readBytes(file, MAX_BYTES);
  if (bytes.length > MAX_BYTES)
    throw new Problem('puzzles-too-large', { megabytes: MAX_MEGABYTES });
  if (isBinary(bytes)) throw new Problem('puzzles-not-text');
  return bytes;
}

function watchIn({ format }: Messages): Solving['watch'] {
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
  own: Messages,
  { json = false, encoding = 'utf-8' }: CommonOptions,
  work: (solving: Solving) => Promise<void>,
): Promise<void> {
  const { text, format } = own;
  const bytes = await readPuzzles(file ?? '-');
  const lines = decodeText(bytes, encoding).split(/\r\n?|\n/);
  const garbling = garblingIn(bytes);
  const watch = watchIn(own);
  let [puzzles, errorsInRow] = [0, 0];

  const atLine = (line: number, cause: string): string =>
    text('puzzle-problem', { line: String(line), cause });
  const tellError = (line: number, fault: Message): void => {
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
    messages: own,
    async watch(search) {
      countPuzzle();
      await outputTaken();
      return watch(search);
    },
    reject(line, fault) {
      const isGarbled = garbling.test(Object.values(fault.values ?? {}).join());
      tellError(line, isGarbled ? { id: 'garbled', values: { encoding } } : fault);
      if (++errorsInRow === (puzzles === 0 ? MOST_ERRORS.atTop : MOST_ERRORS.later))
        throw new Problem('puzzles-given-up', { line: String(line) });
    },
    decline(line, fault) {
      countPuzzle();
      tellError(line, fault);
    },
    remark(line, note) {
      const cause = atLine(line, format(note));
      complain(file === undefined ? cause : text('file-problem', { file: shownName(file), cause }));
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
    .action(async (named: string | undefined, options: Options & CommonOptions) => {
      const own = await loadMessages(game);
      const file = named === '-' ? undefined : named;
      const solveAll = (): Promise<void> =>
        solveFile(file, own, options, (solving) => work(solving, options));
      await reportingIn(own, solveAll, file);
    });
}
