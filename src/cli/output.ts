import { InvalidArgumentError } from 'commander';
import { Problem } from '../engine/message.ts';
import { plainText } from '../engine/text.ts';
import { loadMessages, type Messages } from '../i18n/messages.ts';
import { fileProblem, shownName } from '../terminal/files.ts';
import { widthOf } from '../terminal/text.ts';
import { applyGlobalOptions } from './global-options.ts';

export const BAD_INPUT = 1;
export const WRONG_USAGE = 2;

const BAR_WIDTH = 30;
const BAR_EVERY_MS = 100;

await applyGlobalOptions();
export const messages = await loadMessages();

/** Exits when writing the output fails. A closed pipe, as with `head`, is not an error. */
export function endAtOutputError(error: NodeJS.ErrnoException): never {
  if (error.code !== 'EPIPE')
    fail(messages.text('output-failed', { cause: messages.format(fileProblem(error)) }));
  process.exit();
}

function writeLine(line: string): void {
  process.stdout.write(`${line}\n`);
  // The stream's error event would fire only after the work, which may never yield.
  if (process.stdout.errored) endAtOutputError(process.stdout.errored);
}

/** Waits until the output so far is flushed, so that long work does not outrun its reader. */
export function outputTaken(): Promise<void> {
  return new Promise((resolve) => process.stdout.write('', () => setImmediate(resolve)));
}

/** Prints a line of text. It may quote user input, so escape sequences are removed. */
export function print(line = ''): void {
  writeLine(plainText(line));
}

/** `JSON.stringify` does not escape all of these, although a terminal would interpret them. */
const UNSAFE_IN_JSON = /[\p{Cc}\p{Bidi_Control}\u2028\u2029]/gu;

export function printJson(object: object): void {
  const escaped = (character: string): string =>
    `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`;
  writeLine(JSON.stringify(object).replaceAll(UNSAFE_IN_JSON, escaped));
}

export function printError(line: string): void {
  console.error(`octet: ${plainText(line)}`);
}

/** Prints an error and sets the exit code. The command may still continue with other work. */
export function fail(cause: string, file?: string): void {
  printError(
    file === undefined ? cause : messages.text('file-problem', { file: shownName(file), cause }),
  );
  process.exitCode = BAD_INPUT;
}

/** Runs work. A Problem is formatted and passed to `fail`, with the file's name if given. */
export async function withErrorReport<T>(
  formatter: Pick<Messages, 'format'>,
  work: () => Promise<T>,
  file?: string,
): Promise<T | undefined> {
  try {
    return await work();
  } catch (error) {
    if (!(error instanceof Problem)) throw error;
    fail(formatter.format(error), file);
    return undefined;
  }
}

/** Prints rows with their columns aligned. */
export function printTable(rows: readonly (readonly string[])[]): void {
  const widths: number[] = [];
  for (const row of rows)
    row.forEach((cell, column) => (widths[column] = Math.max(widths[column] ?? 0, widthOf(cell))));
  for (const row of rows) {
    print(
      row
        .map((cell, column) => cell + ' '.repeat(widths[column]! - widthOf(cell)))
        .join('  ')
        .trimEnd(),
    );
  }
}

export function bar(share: number): string {
  return '#'.repeat(Math.floor(BAR_WIDTH * share)).padEnd(BAR_WIDTH, '.');
}

/** Returns a function that draws a progress bar if stderr is a TTY, and erases it at `total`. */
export function progressBar(total: number): (done: number) => void {
  let shownAt = performance.now();
  return (done) => {
    if (!process.stderr.isTTY || (done < total && performance.now() - shownAt < BAR_EVERY_MS))
      return;
    shownAt = performance.now();
    process.stderr.write(
      `\r\u001b[K${done < total ? `${bar(done / total)} ${done}/${total}` : ''}`,
    );
  };
}

/** A parser for an option that takes a whole number. */
export function wholeNumber(min: number, max: number): (text: string) => number {
  return (text) => {
    const value = /^\d+$/.test(text) ? Number(text) : Number.NaN;
    if (value >= min && value <= max) return value;
    throw new InvalidArgumentError(messages.text('not-a-whole-number', { min, max }));
  };
}
