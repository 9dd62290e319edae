import { readdir, stat } from 'node:fs/promises';
import path from 'node:path';
import { Problem } from '../../../engine/message.ts';
import { MAX_FILE_BYTES } from '../../../games/caves/files/set.ts';
import {
  type FolderFile,
  Libraries,
  MAX_LIBRARY_BYTES,
  search,
} from '../../../play/games/caves/libraries.ts';
import { fileProblem, readBytes } from '../../files.ts';
import { confirm, menu, type Row } from '../../ui/menu.ts';
import type { Context } from './context.ts';

/** A folder with more is not a collection of caves, but perhaps a whole disk. */
const MOST_FILES = 20_000;

async function filesIn(root: string): Promise<FolderFile[]> {
  const files: FolderFile[] = [];
  const folders = [''];
  for (const folder of folders) {
    const entries = await readdir(path.join(root, folder), { withFileTypes: true });
    if (files.length + folders.length + entries.length > MOST_FILES)
      throw new Problem('zip-too-many', { most: MOST_FILES });
    for (const entry of entries.filter(({ name }) => !name.startsWith('.'))) {
      const [within, whole] = [folder + entry.name, path.join(root, folder, entry.name)];
      if (entry.isDirectory()) folders.push(`${within}/`);
      else if (entry.isFile())
        files.push({
          path: within,
          size: (await stat(whole)).size,
          read: () => readBytes(whole, MAX_FILE_BYTES),
        });
    }
  }
  return files;
}

/** Stores a folder or a `.zip` file as a library, and returns its name. Undefined for any other file. */
export async function importLibrary({ app }: Context, file: string): Promise<string | undefined> {
  const libraries = new Libraries(app.store);
  const name = path.basename(path.resolve(file));
  if ((await stat(file).catch(() => undefined))?.isDirectory()) {
    const files = await filesIn(file).catch((error: unknown) => {
      throw error instanceof Problem ? error : fileProblem(error);
    });
    return libraries.addFolder(name, files);
  }
  return /\.zip$/i.test(file)
    ? libraries.addZip(name, await readBytes(file, MAX_LIBRARY_BYTES))
    : undefined;
}

/** Lists a library, narrowed by what the player types. Resolves with the name of the set that is opened. */
export async function browseLibrary(
  { app, game }: Context,
  name: string,
): Promise<string | undefined> {
  const { text, format } = game.messages;
  const libraries = new Libraries(app.store);
  const entries = await libraries.entries(name);
  let [sought, found] = ['', entries];
  const open = (file: string, close: (set: string) => void): Promise<void> =>
    app.prepare(libraries.open(name, file)).then(close, (error: unknown) => {
      if (!(error instanceof Problem)) throw error;
      app.notify(format(error), { stays: true });
    });
  return menu<string>(app, {
    get title() {
      return `${name} · ${text('library-size', { count: found.length })} · ${text('library-search')}: ${sought}_`;
    },
    accent: game.accent,
    width: 76,
    rows: (close) =>
      found.map(({ path: file, title, folder }) => ({
        label: title,
        value: folder,
        act: () => open(file, close),
      })),
    edit(change) {
      sought = change(sought);
      found = search(entries, sought);
    },
  });
}

/** Lets the player pick one of the stored libraries, or remove it. */
export async function chooseLibrary(context: Context): Promise<string | undefined> {
  const { app, game } = context;
  const { text } = game.messages;
  const libraries = new Libraries(app.store);
  const remove = async (name: string, close: () => void): Promise<void> => {
    if (!(await confirm(app, text('confirm-remove', { name }), text('library-remove-note'))))
      return;
    await libraries.remove(name);
    close();
  };
  const listed = await libraries.list();
  const rows = (close: (name?: string) => void): Row[] =>
    listed.map(({ name, count }) => ({
      label: name,
      value: text('library-size', { count }),
      note: `Delete: ${text('library-remove')}`,
      act: () => close(name),
      remove: () => void remove(name, close),
    }));
  const name = await menu<string>(app, { title: text('libraries'), accent: game.accent, rows });
  return name === undefined ? undefined : browseLibrary(context, name);
}
