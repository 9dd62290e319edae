import { loadMessages, type Messages } from '../i18n/messages.ts';
import { backupName, exportAll, importAll, MAX_BACKUP_BYTES } from '../play/backup.ts';
import { settings, shelf } from './device.ts';
import { bytesOf, saveFile } from './files.ts';
import { go, route } from './route.ts';
import { explain } from './ui/later.tsx';
import { notify, notifyOfFile } from './ui/notices.tsx';

async function loadTexts(): Promise<Messages> {
  return loadMessages('backup', await loadMessages('shell'));
}

export async function saveBackup(): Promise<void> {
  const messages = await loadTexts();
  try {
    const { text, damaged } = await exportAll(shelf);
    saveFile(backupName(), text);
    if (damaged > 0) notify(messages.text('export-damaged', { damaged }), { stays: true });
  } catch (error) {
    notify(explain(messages, error), { stays: true });
  }
}

export async function openBackup(file: File): Promise<void> {
  const messages = await loadTexts();
  try {
    const tally = await importAll(shelf, await bytesOf(file, MAX_BACKUP_BYTES));
    await settings.load();
    notify(messages.text('backup-imported', tally), { stays: true });
    if (route.value.section === '') go('');
  } catch (error) {
    notifyOfFile(messages, file, error);
  }
}
