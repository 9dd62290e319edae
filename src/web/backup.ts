import type { Messages } from '../i18n/messages.ts';
import { backupName, MAX_BACKUP_BYTES } from '../play/backup-file.ts';
import { exportAll, importAll } from '../play/backup.ts';
import { firstNameIn } from '../play/profiles/names.ts';
import { settings, store } from './device.ts';
import { bytesOf, saveFile } from './files.ts';
import { navigate, route } from './route.ts';
import { explain } from './ui/lazy.tsx';
import { notify, notifyOfFile } from './ui/notices.tsx';

/** Saves every profile, or `only` one. */
export async function saveBackup(messages: Messages, only?: string): Promise<void> {
  try {
    const { text, damaged } = await exportAll(store, only);
    saveFile(backupName(), text);
    if (damaged > 0) notify(messages.text('export-damaged', { damaged }), { stays: true });
  } catch (error) {
    notify(explain(messages, error), { stays: true });
  }
}

export async function openBackup(messages: Messages, file: File): Promise<void> {
  try {
    const tally = await importAll(store, await bytesOf(file, MAX_BACKUP_BYTES), {
      firstName: firstNameIn(messages),
    });
    await settings.load();
    notify(messages.text('backup-imported', tally), { stays: true });
    if (route.value.section === '') navigate('');
  } catch (error) {
    notifyOfFile(messages, file, error);
  }
}
