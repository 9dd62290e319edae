import { existsSync } from 'node:fs';
import type { Command } from 'commander';
import { Problem } from '../engine/message.ts';
import { MAX_BACKUP_BYTES } from '../play/backup-file.ts';
import { exportAll, importAll } from '../play/backup.ts';
import { firstNameIn } from '../play/profiles/names.ts';
import { readBytes, saveFile } from '../terminal/files.ts';
import { dataFolder } from '../terminal/folder-backend.ts';
import { openStore } from '../terminal/open-store.ts';
import { encodingOption } from './encoding-option.ts';
import { askedProfile } from './global-options.ts';
import { fail, messages, print, printJson, withErrorReport } from './output.ts';

async function exportTo(file = '-'): Promise<void> {
  const store = await openStore({ mayAdd: false });
  const only = askedProfile === undefined ? undefined : store.profile;
  const backup = await withErrorReport(messages, () => exportAll(store, only), dataFolder());
  if (!backup) return;
  const { text, damaged } = backup;
  if (damaged > 0) fail(messages.text('export-damaged', { damaged }), dataFolder());
  if (file === '-') return void process.stdout.write(text);
  const save = async (): Promise<void> => {
    // The existing file may hold the only good copy of the items that are damaged here.
    if (damaged > 0 && existsSync(file)) throw new Problem('export-would-replace');
    await saveFile(file, text);
    print(messages.text('saved', { file }));
  };
  await withErrorReport(messages, save, file);
}

async function importFrom(
  file: string | undefined,
  { json, encoding }: { json?: boolean; encoding?: string },
): Promise<void> {
  const store = await openStore();
  const work = async (): Promise<void> => {
    const tally = await importAll(store, await readBytes(file ?? '-', MAX_BACKUP_BYTES), {
      firstName: firstNameIn(messages),
      encoding,
      isForThisProfile: askedProfile !== undefined,
    });
    if (json) printJson(tally);
    else print(messages.text('backup-imported', tally));
  };
  await withErrorReport(messages, work, file ?? '-');
}

export function addData(program: Command): void {
  const { text } = messages;
  const data = program.command('data').description(text('command-data'));
  data
    .command('export')
    .description(text('command-export'))
    .argument('[file]', text('command-export.file'))
    .action(exportTo);
  data
    .command('import')
    .description(text('command-import'))
    .argument('[file]', text('command-import.file'))
    .addOption(encodingOption())
    .option('--json', text('option-json'))
    .action(importFrom);
}
