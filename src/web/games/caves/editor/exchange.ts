import { Problem } from '../../../../engine/phrase.ts';
import { CAMPAIGN } from '../../../../games/caves/campaign/index.ts';
import { type Draft, draftOf } from '../../../../games/caves/editor/draft.ts';
import { unpackCave } from '../../../../games/caves/editor/link.ts';
import { fileName } from '../../../../games/caves/editor/names.ts';
import {
  campaignDraft,
  cautionsOn,
  draftFrom,
  setOf,
} from '../../../../games/caves/editor/sets.ts';
import { formatOf } from '../../../../games/caves/files/format.ts';
import { mapBytes, readMap, unknownBytes, writeMap } from '../../../../games/caves/files/map.ts';
import {
  type CaveSet,
  MAX_FILE_BYTES,
  readSet,
  writeSet,
} from '../../../../games/caves/files/set.ts';
import type { Messages } from '../../../../i18n/messages.ts';
import type { Desk } from '../../../../play/games/caves/desk.ts';
import { bytesOf, saveFile } from '../../../files.ts';
import type { Route } from '../../../route.ts';
import { notify, notifyOfFile } from '../../../ui/notices.tsx';
import { sets } from '../chooser/sets.ts';
import type { Question } from './question.ts';

export function caution({ say }: Messages, { draft }: Desk): void {
  const cautions = cautionsOn(draft);
  if (cautions.length > 0) notify(cautions.map(say).join(' '), { stays: true });
}

/** Opens one cave of a set as a new draft. */
export function openEntry(desk: Desk, messages: Messages, set: CaveSet, index: number): undefined {
  desk.adopt(draftFrom(set, index));
  caution(messages, desk);
}

async function revisit(desk: Desk, messages: Messages, copy: Draft): Promise<undefined> {
  if (await desk.revisit(copy)) notify(messages.text('editor-revisited'));
  else caution(messages, desk);
}

/** Opens a file as a new draft, or returns what must be asked first. */
export async function openCaves(
  desk: Desk,
  messages: Messages,
  file: File,
): Promise<Question | undefined> {
  const goOn = async (set: CaveSet): Promise<Question | undefined> =>
    set.caves.length === 1 ? openEntry(desk, messages, set, 0) : { about: 'set', set };
  try {
    const bytes = await bytesOf(file, MAX_FILE_BYTES);
    if (formatOf(bytes, file.name) === 'bd') {
      const set = readSet(bytes);
      return set.garbled.length > 0 ? { about: 'encoding', bytes, goOn } : await goOn(set);
    }
    const name = file.name.replace(/\.map$/i, '');
    if (unknownBytes(mapBytes(bytes).values).length > 0) return { about: 'codes', bytes, name };
    desk.adopt(draftOf(readMap(bytes, name)));
  } catch (error) {
    notifyOfFile(messages, file, error);
  }
  return undefined;
}

async function openOfSet(
  desk: Desk,
  messages: Messages,
  name: string,
  index: number,
): Promise<Question | undefined> {
  const found = await sets.find(name);
  if (!found?.lineup.set.caves[index]) throw new Problem('set-missing', { name });
  const { lineup, original, kept } = found;
  if (kept) {
    desk.takeUp(kept);
    desk.turnTo(index);
    return undefined;
  }
  const goOn = (set: CaveSet): Promise<undefined> => revisit(desk, messages, draftFrom(set, index));
  const isGarbled = original && lineup.set.garbled.length > 0;
  return isGarbled ? { about: 'encoding', bytes: original.bytes, goOn } : goOn(lineup.set);
}

/** Opens the file, the link or the cave that a route brings, or returns what must be asked first. */
export async function openRoute(
  desk: Desk,
  messages: Messages,
  { file, data, query }: Route,
): Promise<Question | undefined> {
  if (file) return openCaves(desk, messages, file);
  if (data) {
    const { cave, proof } = await unpackCave(data);
    return revisit(desk, messages, draftOf(cave, proof ? [proof] : []));
  }
  const [name, index] = [query.get('set'), Number(query.get('cave')) - 1];
  if (name !== null) return openOfSet(desk, messages, name, index);
  return CAMPAIGN[index] && revisit(desk, messages, campaignDraft(index));
}

export function saveCave(draft: Draft, { text }: Messages, asMap: boolean): void {
  const { cave, wantsAll } = draft;
  if (asMap) {
    saveFile(fileName(cave.name, 'map'), writeMap(cave));
    if (cave.seconds > 0 || !wantsAll) notify(text('editor-map-is-bare'), { stays: true });
  } else {
    const set = setOf(draft);
    saveFile(fileName(set.name || cave.name, 'bd'), writeSet(set));
  }
}
