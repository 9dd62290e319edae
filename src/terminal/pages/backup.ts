import { backupName, MAX_BACKUP_BYTES } from '../../play/backup-file.ts';
import { exportAll, importAll } from '../../play/backup.ts';
import { firstNameIn } from '../../play/profiles/names.ts';
import { showingProblems } from '../../play/screens/front-end.ts';
import type { App } from '../app.ts';
import { readBytes, typedPath } from '../files.ts';
import type { Row } from '../ui/menu.ts';
import { prompt } from '../ui/prompt.ts';
import { saveAs } from '../ui/save-as.ts';

/** Saves every profile, or `only` one. */
export function exportBackup(app: App, only?: string): Promise<void> {
  return showingProblems({ messages: app.messages, frontEnd: app }, async () => {
    const { text, damaged } = await exportAll(app.store, only);
    if (damaged > 0) app.notify(app.messages.text('export-damaged', { damaged }), { stays: true });
    await saveAs(app, backupName(), text);
  });
}

export function backupRows(app: App): Row[] {
  const { messages } = app;
  const { text } = messages;
  const importBackup = async (): Promise<void> => {
    const imported = await prompt(app, messages, {
      title: text('backup-import'),
      read: async (typed) =>
        importAll(app.store, await readBytes(typedPath(typed), MAX_BACKUP_BYTES), {
          firstName: firstNameIn(messages),
        }),
    });
    if (!imported) return;
    await app.settings.load();
    app.notify(text('backup-imported', imported.answer), { stays: true });
  };
  const row = (id: string, act: Row['act']): Row => ({
    label: text(id),
    note: text('backup.about'),
    act,
  });
  return [row('backup-export', () => exportBackup(app)), row('backup-import', importBackup)];
}
