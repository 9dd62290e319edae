import type { Cave } from '../cave.ts';
import { linesOf, settingOf } from '../files/document.ts';
import { type Entry, readEntry, settingFor } from '../files/entry.ts';
import { diamondsIn } from './caves.ts';
import { pictureOf } from './pictures.ts';

/** Tells the editor whether a cave's quota follows the number of its diamonds. Play ignores it. */
const KEY = 'Octet.AllDiamonds';

/** Whether the quota of a cave, as built from its entry, is to follow the diamonds on its map. */
export function wantsAllIn(entry: Entry, cave: Cave): boolean {
  // A quota that has been changed in the file by hand outranks the key.
  if (cave.quota !== diamondsIn(pictureOf(cave))) return false;
  const stated = settingFor(entry, KEY)?.words[0];
  if (stated !== undefined) return stated.toLowerCase() === 'true';
  // A quota that the file states stays as it is, even if it happens to be all the diamonds.
  return !cave.physics && (cave.quota === 0 || !settingFor(entry, 'DiamondsRequired'));
}

/** Writes the key, unless the entry says as much already. */
export function withWantsAll(entry: Entry, cave: Cave, wantsAll: boolean): Entry {
  if (wantsAllIn(entry, cave) === wantsAll) return entry;
  const texts = entry.lines.flatMap((line) => {
    if (line.tag === 'cave') return [line.text, `${KEY}=${wantsAll}`];
    return line.block === 'keys' && settingOf(line).key === KEY.toLowerCase() ? [] : line.text;
  });
  return readEntry(linesOf(texts), entry.common);
}
