import { Problem } from '../../engine/message.ts';
import { backupName, MAX_BACKUP_BYTES } from '../../play/backup-file.ts';
import { exportAll, importAll } from '../../play/backup.ts';
import type { App } from '../app.ts';
import { readBytes, typedPath } from '../files.ts';
import type { Row } from '../ui/menu.ts';
import { prompt } from '../ui/prompt.ts';
import { saveAs } from '../ui/save-as.ts';

export function backupRows(app: App): Row[] {
  const { messages } = app;
  const { text } = messages;
  const importBackup = async (): Promise<void> => {
    const imported = await prompt(app, messages, {
      title: text('backup-import'),
      read: async (typed) =>
        importAll(app.store, await readBytes(typedPath(typed), MAX_BACKUP_BYTES)),
    });
    if (!imported) return;
    await app.settings.load();
    app.notify(text('backup-imported', imported.answer), { stays: true });
  };
  const exportBackup = async (): Promise<void> => {
    try {
      const { text: file, damaged } = await exportAll(app.store);
      if (damaged > 0) app.notify(text('export-damaged', { damaged }), { stays: true });
      await saveAs(app, backupName(), file);
    } catch (error) {
      if (!(error instanceof Problem)) throw error;
      app.notify(messages.format(error), { stays: true });
    }
  };
  const row = (id: string, act: Row['act']): Row => ({
    label: text(id),
    note: text('backup.about'),
    act,
  });
  return [row('backup-export', exportBackup), row('backup-import', importBackup)];
}
