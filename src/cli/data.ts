import { existsSync } from 'node:fs';
import type { Command } from 'commander';
import { Problem } from '../engine/message.ts';
import { MAX_BACKUP_BYTES } from '../play/backup-file.ts';
import { exportAll, importAll } from '../play/backup.ts';
import { Store } from '../play/store.ts';
import { readBytes, saveFile } from '../terminal/files.ts';
import { dataFolder, FolderBackend } from '../terminal/folder-backend.ts';
import { encodingOption } from './encoding-option.ts';
import { fail, messages, print, printJson, withErrorReport } from './output.ts';

async function withStore(
  file: string | undefined,
  work: (store: Store) => Promise<void>,
): Promise<void> {
  await withErrorReport(messages, () => work(new Store(new FolderBackend(dataFolder()))), file);
}

function exportTo(file = '-'): Promise<void> {
  return withStore(dataFolder(), async (store) => {
    const { text, damaged } = await exportAll(store);
    if (damaged > 0) fail(messages.text('export-damaged', { damaged }), dataFolder());
    if (file === '-') return void process.stdout.write(text);
    const save = async (): Promise<void> => {
      // The existing file may hold the only good copy of the items that are damaged here.
      if (damaged > 0 && existsSync(file)) throw new Problem('export-would-replace');
      await saveFile(file, text);
      print(messages.text('saved', { file }));
    };
    await withErrorReport(messages, save, file);
  });
}

function importFrom(
  file: string | undefined,
  { json, encoding }: { json?: boolean; encoding?: string },
): Promise<void> {
  return withStore(file ?? '-', async (store) => {
    const tally = await importAll(store, await readBytes(file ?? '-', MAX_BACKUP_BYTES), encoding);
    if (json) printJson(tally);
    else print(messages.text('backup-imported', tally));
  });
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
