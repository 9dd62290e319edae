import { existsSync } from 'node:fs';
import path from 'node:path';
import { newCave } from '../../../../games/caves/editor/caves.ts';
import { draftOf } from '../../../../games/caves/editor/draft.ts';
import { formatNamed } from '../../../../games/caves/files/format.ts';
import { caveName } from '../../../../games/caves/files/names.ts';
import type { ReadOptions } from '../../../../play/games/caves/screens/editor-screen.ts';
import type { OpenSet } from '../../../../play/games/caves/sets.ts';
import { linkPayloadIn } from '../../../files.ts';
import type { Context } from '../context.ts';
import { EditorLayer } from './page.ts';

/** Edits the latest draft, until the author leaves. */
export async function editDraft(context: Context): Promise<void> {
  const editor = new EditorLayer(context);
  await editor.screen.draftEditor.resume();
  await editor.show();
}

/** Edits a cave of a set or, with no set, of the campaign. */
export async function editCave(
  context: Context,
  set: OpenSet | undefined,
  index: number,
): Promise<void> {
  const editor = new EditorLayer(context);
  if (await editor.screen.openCave(set, index)) await editor.show();
}

/** Edits a file, which is made at the first save if it is not there. Throws a Problem. */
export async function editFile(
  context: Context,
  given: string,
  options: ReadOptions,
): Promise<void> {
  const editor = new EditorLayer(context);
  const file = linkPayloadIn(given) === undefined ? path.resolve(given) : given;
  const format = formatNamed(file);
  if (format && !existsSync(file)) {
    editor.screen.draftEditor.open(draftOf(newCave(caveName(path.parse(file).name))));
    editor.file.source = { path: file, format, bytes: undefined, cave: undefined };
  } else if (!(await editor.file.open(file, options))) {
    return;
  }
  await editor.show();
}
