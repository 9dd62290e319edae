import { existsSync } from 'node:fs';
import path from 'node:path';
import { newCave } from '../../../../games/caves/editor/caves.ts';
import { draftOf } from '../../../../games/caves/editor/draft.ts';
import { campaignDraft, draftFrom } from '../../../../games/caves/editor/sets.ts';
import { formatNamed } from '../../../../games/caves/files/format.ts';
import { caveName } from '../../../../games/caves/files/names.ts';
import { Desk } from '../../../../play/games/caves/desk.ts';
import type { Found } from '../../../../play/games/caves/sets.ts';
import { packedIn } from '../../../files.ts';
import type { Context } from '../context.ts';
import { legibleSet } from '../encoding.ts';
import { openCaves, type Opening } from './exchange.ts';
import { caution } from './lists.ts';
import { EditorPage } from './page.ts';
import type { Studio } from './studio.ts';

function studioFor({ app, kit }: Context): Studio {
  const blank = draftOf(newCave(kit.messages.text('editor-untitled')));
  return { app, kit, desk: new Desk(app.shelf, blank), home: undefined };
}

function work(studio: Studio): Promise<void> {
  return studio.app.show((done) => new EditorPage(studio, done));
}

/** Edits the latest draft, until the author leaves. */
export async function editDraft(context: Context): Promise<void> {
  const studio = studioFor(context);
  await studio.desk.resume();
  await work(studio);
}

/** Edits a cave of a set or, with none, of the campaign: in the draft that it is or has become. */
export async function editCave(
  context: Context,
  found: Found | undefined,
  index: number,
): Promise<void> {
  const studio = studioFor(context);
  const { app, kit, desk } = studio;
  if (found?.kept) {
    desk.takeUp(found.kept);
    desk.turnTo(index);
  } else {
    const set = found && (await legibleSet(context, found));
    if (found && !set) return;
    const isOld = await app.prepare(
      desk.revisit(set ? draftFrom(set, index) : campaignDraft(index)),
    );
    if (isOld) app.notify(kit.messages.text('editor-revisited'));
    else caution(studio);
  }
  await work(studio);
}

/** Edits a file, which is made at the first save if it is not there. Throws a Problem. */
export async function editFile(context: Context, given: string, opening: Opening): Promise<void> {
  const studio = studioFor(context);
  const file = packedIn(given) === undefined ? path.resolve(given) : given;
  const format = formatNamed(file);
  if (format && !existsSync(file)) {
    studio.desk.open(draftOf(newCave(caveName(path.parse(file).name))));
    studio.home = { file, format, bytes: undefined, cave: undefined };
  } else if (!(await openCaves(studio, file, opening))) {
    return;
  }
  await work(studio);
}
