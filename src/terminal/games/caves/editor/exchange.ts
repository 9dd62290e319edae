import { existsSync } from 'node:fs';
import path from 'node:path';
import { Problem } from '../../../../engine/phrase.ts';
import { type Draft, draftOf } from '../../../../games/caves/editor/draft.ts';
import { fileName } from '../../../../games/caves/editor/names.ts';
import { draftFrom, setOf } from '../../../../games/caves/editor/sets.ts';
import { type Format, formatNamed } from '../../../../games/caves/files/format.ts';
import { readMap, writeMap } from '../../../../games/caves/files/map.ts';
import { MAX_FILE_BYTES, readSet, writeSet } from '../../../../games/caves/files/set.ts';
import { packedIn, readBytes, saveFile, typedPath } from '../../../files.ts';
import { confirm } from '../../../ui/menu.ts';
import { prompt } from '../../../ui/prompt.ts';
import { readLegibly } from '../encoding.ts';
import { type CaveFile, readCaveFile, type Reading } from '../files.ts';
import { codesFor } from '../opening.ts';
import { caution, chooseFromSet } from './lists.ts';
import type { Studio } from './studio.ts';

/** What the command line may say of a file. `cave` counts from 1. */
export interface Opening extends Reading {
  readonly cave?: number;
}

async function draftOfSet(
  studio: Studio,
  { bytes }: CaveFile,
  { cave: number, encoding }: Opening,
): Promise<Draft | undefined> {
  const set = await readLegibly(studio, bytes, encoding);
  if (!set) return undefined;
  const { length: count } = set.caves;
  if (number !== undefined && number > count) throw new Problem('choose-a-cave', { count });
  const index = number ? number - 1 : count === 1 ? 0 : await chooseFromSet(studio, set);
  return index === undefined ? undefined : draftFrom(set, index);
}

/** Opens a file as a new draft. False if the author thought better of it. */
export async function openCaves(
  studio: Studio,
  file: string,
  opening: Opening = {},
): Promise<boolean> {
  const opened = await readCaveFile(file);
  const { bytes, format, stem } = opened;
  const codes = await codesFor(studio, opened, opening.codes);
  if (!codes) return false;
  const draft =
    format === 'map'
      ? draftOf(readMap(bytes, stem, codes))
      : await draftOfSet(studio, opened, opening);
  if (!draft) return false;
  studio.desk.open(draft);
  caution(studio);
  // Another program could no longer read its map, once that is saved with Octet's table.
  const isForeign = format === 'map' && Object.keys(codes).length > 0;
  studio.home = isForeign || packedIn(file) ? undefined : { file, format, bytes, cave: draft.cave };
  return true;
}

async function mayReplace({ app, kit, home }: Studio, file: string): Promise<boolean> {
  if (!existsSync(file)) return true;
  const known = home?.file === file ? home.bytes : undefined;
  if (known && Buffer.compare(known, await readBytes(file, MAX_FILE_BYTES)) === 0) return true;
  return confirm(app, kit.messages.text(known ? 'confirm-changed' : 'confirm-replace'), file);
}

/** False if the author would not have a file replaced. */
async function write(studio: Studio, file: string, format: Format): Promise<boolean> {
  const { app, kit, desk } = studio;
  const { text } = kit.messages;
  const { draft } = desk;
  const { cave, wantsAll } = draft;
  const bytes = Buffer.from(format === 'map' ? writeMap(cave) : writeSet(setOf(draft)));
  if (!(await mayReplace(studio, file))) return false;
  await saveFile(file, bytes);
  studio.home = { file, format, bytes, cave };
  const isBare = format === 'map' && (cave.seconds > 0 || !wantsAll);
  const loss = isBare ? ` ${text('editor-map-is-bare')}` : '';
  app.notify(text('saved', { file }) + loss, { stays: true });
  return true;
}

/** The ending that the author types decides the format; `format` is the one proposed. */
export async function saveAs(studio: Studio, format: Format): Promise<void> {
  const { app, kit, desk, home } = studio;
  const { messages } = kit;
  const setName = format === 'bd' && desk.draft.source && readSet(desk.draft.source.text).name;
  const value = home
    ? path.format({ ...path.parse(home.file), base: '', ext: `.${format}` })
    : fileName(setName || desk.editor.cave.name, format);
  const read = async (typed: string): Promise<void> => {
    const given = typedPath(typed);
    const named = formatNamed(given);
    const isSaved =
      typed.trim() && (await write(studio, named ? given : `${given}.${format}`, named ?? format));
    if (!isSaved) throw new Problem('choose-another-name');
  };
  await prompt(app, messages, { title: messages.text(`do-save-${format}`), value, read });
}

export async function save(studio: Studio): Promise<void> {
  const { home } = studio;
  if (home) await write(studio, home.file, home.format);
  else await saveAs(studio, 'bd');
}
