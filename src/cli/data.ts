import { existsSync } from 'node:fs';
import type { Command } from 'commander';
import { Problem } from '../engine/phrase.ts';
import { loadMessages, type Messages } from '../i18n/messages.ts';
import { Shelf } from '../play/shelf.ts';
import { readBytes, saveFile } from '../terminal/files.ts';
import { dataFolder, FolderStore } from '../terminal/store.ts';
import { encodingOption } from './encoding-option.ts';
import { fail, messages, print, printJson, reportingIn } from './output.ts';

type Backup = typeof import('../play/backup.ts');

async function withShelf(
  file: string | undefined,
  work: (backup: Backup, shelf: Shelf, own: Messages) => Promise<void>,
): Promise<void> {
  const own = await loadMessages('backup', await loadMessages('terminal', messages));
  const backup = await import('../play/backup.ts');
  await reportingIn(own, () => work(backup, new Shelf(new FolderStore(dataFolder())), own), file);
}

function exportTo(file = '-'): Promise<void> {
  return withShelf(dataFolder(), async ({ exportAll }, shelf, own) => {
    const { text, damaged } = await exportAll(shelf);
    if (damaged > 0) fail(own.text('export-damaged', { damaged }), dataFolder());
    if (file === '-') return void process.stdout.write(text);
    const save = async (): Promise<void> => {
      // The file that is there may hold the only sound copy of what is damaged here.
      if (damaged > 0 && existsSync(file)) throw new Problem('export-would-replace');
      await saveFile(file, text);
      print(own.text('saved', { file }));
    };
    await reportingIn(own, save, file);
  });
}

function importFrom(
  file: string | undefined,
  { json, encoding }: { json?: boolean; encoding?: string },
): Promise<void> {
  return withShelf(file ?? '-', async ({ importAll, MAX_BACKUP_BYTES }, shelf, { text }) => {
    const tally = await importAll(shelf, await readBytes(file ?? '-', MAX_BACKUP_BYTES), encoding);
    if (json) printJson(tally);
    else print(text('backup-imported', tally));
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
