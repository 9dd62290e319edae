import { statSync } from 'node:fs';
import { type Command, InvalidArgumentError } from 'commander';
import { type Message, Problem } from '../engine/message.ts';
import { type Cave, faultOf } from '../games/caves/cave.ts';
import { draftOf } from '../games/caves/editor/draft.ts';
import { caveOf, inspect } from '../games/caves/files/build.ts';
import {
  checkEntry,
  hasFailed,
  type ReplayCheck,
  type Report,
} from '../games/caves/files/check.ts';
import { parseCodes } from '../games/caves/files/codes.ts';
import { MAX_CAVES } from '../games/caves/files/document.ts';
import { garbledLine } from '../games/caves/files/encodings.ts';
import { type Flaws, flawsOf, isScreen } from '../games/caves/files/flaws.ts';
import { formatNamed } from '../games/caves/files/format.ts';
import { type Codes, writeMap } from '../games/caves/files/map.ts';
import { type CaveSet, type Entry, writeSet } from '../games/caves/files/set.ts';
import { shippedSet } from '../games/caves/files/shipped.ts';
import type { CavesGame } from '../games/caves/index.ts';
import type { Reading } from '../games/pairs/deck-file.ts';
import { loadMessages } from '../i18n/messages.ts';
import { linkPayloadIn, saveFile, shownName } from '../terminal/files.ts';
import type { LoadedGame } from '../terminal/game-ui.ts';
import { parseCaveFile, readCaveFile } from '../terminal/games/caves/files.ts';
import { encodingOption } from './encoding-option.ts';
import { inTerminal } from './in-terminal.ts';
import {
  BAD_INPUT,
  print,
  printError,
  printJson,
  wholeNumber,
  withErrorReport,
  WRONG_USAGE,
} from './output.ts';

/** Shown in place of a file name for Octet's built-in caves. */
const CAMPAIGN_NAME = 'campaign';

const { text, format } = await loadMessages('caves');

interface Options extends Reading {
  readonly json?: boolean;
  readonly cave?: number;
  readonly ascii?: boolean;
}

function codesOption(value: string, earlier: Codes | undefined): Codes {
  try {
    return { ...earlier, ...parseCodes(value) };
  } catch (error) {
    throw error instanceof Problem ? new InvalidArgumentError(format(error)) : error;
  }
}

const SUGGESTIONS: Readonly<Record<string, string>> = {
  'map-unknown-bytes': 'use-codes',
  'letters-garbled': 'use-encoding',
  'letters-at-stake': 'use-encoding',
};

/** Formats a problem, and suggests the option that fixes it if there is one. */
function formatWithSuggestion(problem: Message): string {
  const suggestion = SUGGESTIONS[problem.id];
  return suggestion ? `${format(problem)} ${text(suggestion)}` : format(problem);
}

/** Runs work on a file, and reports any Problem with the file's name. */
function withFile<T>(file: string, work: () => Promise<T>): Promise<T | undefined> {
  return withErrorReport({ format: formatWithSuggestion }, work, file);
}

interface Findings extends Omit<Report, 'fault'>, Flaws {
  readonly isPlayable: boolean;
}

function findingsOn(set: CaveSet, index: number): Findings {
  const entry = set.caves[index]!;
  const { fault, ...report } = checkEntry(entry);
  const { cave } = inspect(entry);
  const { damage, warnings } = flawsOf(set, index, cave);
  const isPicture = fault?.id === 'cave-no-player' && isScreen(set, index, cave);
  return {
    ...report,
    damage: fault && !isPicture ? [fault, ...damage] : damage,
    warnings: isPicture ? [new Problem('cave-is-screen'), ...warnings] : warnings,
    isPlayable: report.lacks.length === 0 && !fault,
  };
}

function jsonOf({ lacks, checksum, checks, damage, warnings }: Findings): object {
  return {
    unsupported: lacks,
    checksum: checksum ?? null,
    replays: checks.map(({ recording: { level, seed }, outcome, fault: unread }) => ({
      exit: outcome?.exit ?? null,
      score: outcome?.score ?? null,
      checksum: outcome?.checksum ?? null,
      level,
      seed,
      error: unread && format(unread),
    })),
    error: damage.map(format).join(' ') || undefined,
    warnings: warnings.length > 0 ? warnings.map(formatWithSuggestion) : undefined,
  };
}

function describeCheck(check: ReplayCheck): string {
  const { outcome, fault } = check;
  if (!outcome) return fault ? format(fault) : text('trial-not-run');
  const id = outcome.exit ? 'trial-exit' : hasFailed(check) ? 'trial-failed' : 'trial-no-exit';
  return text(id, { score: outcome.score });
}

function printReport(title: string, { lack, checks, damage, warnings }: Findings): void {
  const problems = [...(lack ? [lack] : []), ...damage, ...warnings].map(formatWithSuggestion);
  print(`${title}  ${problems.join(' ') || text('cave-plays')}`);
  checks.forEach((check, index) => {
    print(`       ${text('trial', { number: index + 1, outcome: describeCheck(check) })}`);
  });
}

function checkSet(file: string, set: CaveSet, { json }: Options): void {
  const { name, author, caves } = set;
  const width = Math.max(...caves.map((entry) => entry.name.length));
  if (!json) print([shownName(file), name, author].filter(Boolean).join(' · '));
  const reports = caves.map((entry, index) => {
    const report = findingsOn(set, index);
    if (json) printJson({ file, cave: index + 1, name: entry.name, ...jsonOf(report) });
    else printReport(`${String(index + 1).padStart(3)}  ${entry.name.padEnd(width)}`, report);
    return report;
  });
  const checks = reports.flatMap((report) => report.checks);
  if (reports.some(({ damage }) => damage.length > 0) || checks.some(hasFailed))
    process.exitCode = BAD_INPUT;
  if (json) return;
  print(
    text('set-checked', {
      caves: caves.length,
      playable: reports.filter(({ isPlayable }) => isPlayable).length,
      replays: checks.length,
      exits: checks.filter(({ outcome }) => outcome?.exit).length,
    }),
  );
}

async function check(files: string[], options: Options): Promise<void> {
  if (files.length === 0) checkSet(CAMPAIGN_NAME, shippedSet(), options);
  for (const file of files) {
    await withFile(file, async () =>
      checkSet(file, parseCaveFile(await readCaveFile(file), options), options),
    );
  }
}

function chosenCave({ caves }: CaveSet, number: number | undefined): Entry {
  const entry = number === undefined && caves.length > 1 ? undefined : caves[(number ?? 1) - 1];
  if (!entry) throw new Problem('choose-a-cave', { count: caves.length });
  return entry;
}

/** A `.map` file holds only the grid, and is played by the classic rules. */
function gridOf(entry: Entry): Cave {
  const { physics, ...cave } = caveOf(entry);
  const fault = faultOf(cave);
  if (fault) throw fault.id === 'cave-foreign-element' ? new Problem('map-only-classic') : fault;
  if (physics) printError(text('rules-change'));
  else if (cave.seconds > 0 || !draftOf(cave).wantsAll) printError(text('editor-map-is-bare'));
  return cave;
}

function isSameFile(...files: [string, string]): boolean {
  const [one, other] = files.map((file) =>
    file === '-' || linkPayloadIn(file) ? undefined : statSync(file, { throwIfNoEntry: false }),
  );
  return one !== undefined && one.ino === other?.ino && one.dev === other.dev;
}

/** Text that could not be decoded may be lost in a copy, but must never overwrite its source. */
function textOf(set: CaveSet, source: string, target: string): string {
  const written = new Set([...set.head, ...set.caves.flatMap(({ lines }) => lines), ...set.tail]);
  const garbled = set.garbled.find((line) => written.has(line));
  if (garbled && isSameFile(source, target))
    throw new Problem('letters-at-stake', garbledLine(garbled).values);
  if (garbled) printError(formatWithSuggestion(garbledLine(garbled)));
  return writeSet(set);
}

async function convert(
  source: string,
  target: string,
  options: Options,
  command: Command,
): Promise<void> {
  if (target !== '-' && !formatNamed(target)) {
    command.error(text('unknown-format'), { exitCode: WRONG_USAGE });
  }
  const content = await withFile(source, async () => {
    const opened = await readCaveFile(source);
    const set = parseCaveFile(opened, options);
    const isBd = opened.format === 'bd' && (!opened.isConverted || linkPayloadIn(source));
    if ((formatNamed(target) ?? (isBd ? 'map' : 'bd')) === 'map') {
      const entry = chosenCave(set, options.cave);
      const grid = gridOf(entry);
      for (const flaw of flawsOf(set, set.caves.indexOf(entry), grid).damage)
        printError(format(flaw));
      return writeMap(grid);
    }
    if (opened.format === 'map') caveOf(chosenCave(set, options.cave));
    return textOf(
      options.cave ? { ...set, caves: [chosenCave(set, options.cave)] } : set,
      source,
      target,
    );
  });
  if (content && target === '-') process.stdout.write(content);
  else if (content) await withFile(target, () => saveFile(target, content));
}

async function edit(file: string | undefined, options: Options): Promise<void> {
  await inTerminal(
    async ({ loadGameUi, openApp }) => {
      const { editDraft, editFile } = await import('../terminal/games/caves/editor/index.ts');
      const game = (await loadGameUi('caves')) as LoadedGame<CavesGame>;
      const context = { app: await openApp(options), game };
      await (file === undefined ? editDraft(context) : editFile(context, file, options));
    },
    'caves',
    file,
  );
}

export function addCave(program: Command): void {
  const cave = program.command('cave').description(text('command-cave'));
  cave
    .command('check')
    .description(text('command-check'))
    .argument('[files...]', text('command-check.files'))
    .option('--codes <table>', text('option-codes'), codesOption)
    .addOption(encodingOption())
    .option('--json', text('option-json'))
    .action(check);
  cave
    .command('convert')
    .description(text('command-convert'))
    .argument('<in>', text('command-convert.in'))
    .argument('<out>', text('command-convert.out'))
    .option('--cave <number>', text('command-convert.cave'), wholeNumber(1, MAX_CAVES))
    .option('--codes <table>', text('option-codes'), codesOption)
    .addOption(encodingOption())
    .action(convert);
  cave
    .command('edit')
    .description(text('command-edit'))
    .argument('[file]', text('command-edit.file'))
    .option('--cave <number>', text('command-convert.cave'), wholeNumber(1, MAX_CAVES))
    .option('--codes <table>', text('option-codes'), codesOption)
    .addOption(encodingOption())
    .option('--ascii', text('option-ascii'))
    .action(edit);
}
