import path from 'node:path';
import { type Command, InvalidArgumentError } from 'commander';
import { lookUp } from '../engine/definition.ts';
import { Problem } from '../engine/message.ts';
import type { Sides } from '../games/pairs/columns.ts';
import type { Choices, Reading } from '../games/pairs/deck-file.ts';
import { unpackDeck } from '../games/pairs/deck-link.ts';
import { MAX_DECK_BYTES } from '../games/pairs/deck.ts';
import { loadMessages, type Messages } from '../i18n/messages.ts';
import { linkPayloadIn, readBytes } from '../terminal/files.ts';
import { encodingOption } from './encoding-option.ts';
import { fail, messages, print, printJson, printTable, withErrorReport } from './output.ts';

interface Options {
  json?: boolean;
  columns?: readonly [string, string];
  heading?: boolean;
  separator?: string;
  encoding?: string;
}

type Report = Pick<Reading, 'deck' | 'lines' | 'notes' | 'fault'>;

function twoColumns(text: string): readonly [string, string] {
  const [front, back, ...more] = text.split(',').map((each) => each.trim());
  if (front && back && more.length === 0) return [front, back];
  throw new InvalidArgumentError(messages.text('not-two-columns'));
}

/** Finds the indexes of two columns, each given by its 1-based number or its header name. */
function sidesOf({ columns }: Reading, [front, back]: readonly [string, string]): Sides {
  const indexOf = (wanted: string): number => {
    const column =
      columns.find(({ index }) => String(index + 1) === wanted) ??
      columns.find(({ name }) => name.toLowerCase() === wanted.toLowerCase());
    if (column) return column.index;
    const known = columns.map(({ index, name }) => `${index + 1} ${name}`.trim()).join(', ');
    throw new Problem('no-such-column', { column: wanted, known });
  };
  return [indexOf(front), indexOf(back)];
}

async function readWordList(file: string, defaultName: string, options: Options): Promise<Report> {
  const [{ readDeck }, { NAMED_SIGNS }] = await Promise.all([
    import('../games/pairs/deck-file.ts'),
    import('../games/pairs/separators.ts'),
  ]);
  const { encoding, heading, columns, separator } = options;
  const bytes = await readBytes(file, MAX_DECK_BYTES);
  const name = file === '-' ? defaultName : path.parse(file).name;
  const choices: Choices = {
    encoding,
    hasHeading: heading,
    separator: separator && (lookUp(NAMED_SIGNS, separator) ?? separator),
  };
  const reading = readDeck(bytes, name, choices);
  if (reading.garbledLine !== undefined) {
    const cause = messages.text('garbled', { encoding: encoding ?? 'utf-8' });
    throw new Problem('puzzle-problem', { line: String(reading.garbledLine), cause });
  }
  return columns
    ? readDeck(bytes, name, { ...choices, sides: sidesOf(reading, columns) })
    : reading;
}

async function readLink(packed: string): Promise<Report> {
  const deck = await unpackDeck(packed);
  const lines = deck.pairs.map((pair, index) => ({ line: index + 1, cells: pair, pair }));
  return { deck, lines, notes: [], fault: undefined };
}

function show({ text, format }: Messages, { deck, lines, notes }: Report, json = false): void {
  const allNotes = [...notes, ...lines.flatMap(({ note }) => note ?? [])].map(format);
  if (json) return printJson({ name: deck.name, pairs: deck.pairs, notes: allNotes });
  print(`${deck.name}: ${text('deck-count', { count: deck.pairs.length })}`);
  if (deck.pairs.length > 0) {
    print();
    printTable([
      [text('column-line'), text('deck-front'), text('deck-back')],
      ...lines.flatMap(({ line, pair }) => (pair ? [[String(line), ...pair]] : [])),
    ]);
  }
  if (allNotes.length > 0) print();
  for (const note of allNotes) print(note);
}

async function check(file: string | undefined, options: Options): Promise<void> {
  const gameMessages = await loadMessages('pairs');
  const fileName = file === '-' ? undefined : file;
  const work = async (): Promise<void> => {
    const packed = linkPayloadIn(fileName ?? '');
    const report = await (packed === undefined
      ? readWordList(fileName ?? '-', gameMessages.text('deck-unnamed'), options)
      : readLink(packed));
    show(gameMessages, report, options.json);
    if (report.fault) fail(gameMessages.format(report.fault), fileName);
  };
  await withErrorReport(gameMessages, work, fileName);
}

export function addDeck(program: Command): void {
  const { text } = messages;
  program
    .command('deck')
    .description(text('command-deck'))
    .command('check')
    .description(text('command-deck-check'))
    .argument('[file]', text('command-deck-check.file'))
    .option('--columns <front,back>', text('command-deck-check.columns'), twoColumns)
    .option('--heading', text('command-deck-check.heading'))
    .option('--no-heading', text('command-deck-check.no-heading'))
    .option('--separator <sign>', text('command-deck-check.separator'))
    .addOption(encodingOption())
    .option('--json', text('option-json'))
    .action(check);
}
