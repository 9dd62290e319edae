import { existsSync } from 'node:fs';
import path from 'node:path';
import { newCave } from '../../../../games/caves/editor/caves.ts';
import { type Draft, draftOf } from '../../../../games/caves/editor/draft.ts';
import { caveName } from '../../../../games/caves/files/names.ts';
import { Desk } from '../../../../play/games/caves/desk.ts';
import { packedIn } from '../../../files.ts';
import type { Context } from '../context.ts';
import { formatNamed } from '../files.ts';
import { openCaves, type Reading } from './exchange.ts';
import { EditorPage } from './page.ts';
import type { Studio } from './studio.ts';

function studioFor({ app, kit }: Context): Studio {
  const blank = draftOf(newCave(kit.messages.text('editor-untitled')));
  return { app, kit, desk: new Desk(app.shelf, blank), home: undefined };
}

function work(studio: Studio): Promise<void> {
  return studio.app.show((done) => new EditorPage(studio, done));
}

/** Edits a copy of a cave, or else the latest draft, until the author leaves. */
export async function editDraft(context: Context, draft?: Draft): Promise<void> {
  const studio = studioFor(context);
  if (draft) studio.desk.open(draft);
  else await studio.desk.resume();
  await work(studio);
}

/** Edits a file, which is made at the first save if it is not there. Throws a Problem. */
export async function editFile(context: Context, given: string, reading: Reading): Promise<void> {
  const studio = studioFor(context);
  const file = packedIn(given) === undefined ? path.resolve(given) : given;
  const format = formatNamed(file);
  if (format && !existsSync(file)) {
    studio.desk.open(draftOf(newCave(caveName(path.parse(file).name))));
    studio.home = { file, format, bytes: undefined, cave: undefined };
  } else if (!(await openCaves(studio, file, reading))) {
    return;
  }
  await work(studio);
}
