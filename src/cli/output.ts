import { InvalidArgumentError } from 'commander';
import { Problem } from '../engine/phrase.ts';
import { plainText } from '../engine/text.ts';
import { loadMessages, type Messages } from '../i18n/messages.ts';
import { shownName } from '../terminal/files.ts';
import { speakAsAsked } from './language.ts';

export const BAD_INPUT = 1;
export const WRONG_USAGE = 2;

const BAR_WIDTH = 30;
const BAR_EVERY_MS = 100;

await speakAsAsked();
export const messages = await loadMessages('cli', await loadMessages('shell'));

export function messagesOf(game: string): Promise<Messages> {
  return loadMessages(game, messages);
}

/** A line for people. It may quote a user's text, so no escape sequence gets through. */
export function print(line = ''): void {
  console.log(plainText(line));
}

export function printJson(object: object): void {
  console.log(JSON.stringify(object));
}

export function complain(line: string): void {
  console.error(`octet: ${plainText(line)}`);
}

/** Fails the command, which may still go on with other work. */
export function fail(cause: string, file?: string): void {
  complain(
    file === undefined ? cause : messages.text('file-problem', { file: shownName(file), cause }),
  );
  process.exitCode = BAD_INPUT;
}

/** Runs work, and fails at a Problem: in the words of `own`, and under the name of any file. */
export async function reportingIn<T>(
  own: Pick<Messages, 'say'>,
  work: () => Promise<T>,
  file?: string,
): Promise<T | undefined> {
  try {
    return await work();
  } catch (error) {
    if (!(error instanceof Problem)) throw error;
    fail(own.say(error), file);
    return undefined;
  }
}

/** Rows with their columns lined up. */
export function printTable(rows: readonly (readonly string[])[]): void {
  const width = (column: number): number =>
    Math.max(...rows.map((row) => row[column]?.length ?? 0));
  for (const row of rows) {
    print(
      row
        .map((cell, column) => cell.padEnd(width(column)))
        .join('  ')
        .trimEnd(),
    );
  }
}

export function bar(share: number): string {
  return '#'.repeat(Math.floor(BAR_WIDTH * share)).padEnd(BAR_WIDTH, '.');
}

/** Returns the function that shows progress, if a person is watching. At `total` the bar goes. */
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
