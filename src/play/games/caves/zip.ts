import {
  type Entry,
  Uint8ArrayReader,
  Uint8ArrayWriter,
  ZipReader,
} from '@zip.js/zip.js/lib/zip-core-custom.js';
import { kindOfFile } from '../../../engine/file-kind.ts';
import { Problem } from '../../../engine/message.ts';
import { MAX_FILE_BYTES } from '../../../games/caves/files/set.ts';

const MOST_ENTRIES = 20_000;

async function entriesIn(zip: Uint8Array): Promise<Entry[]> {
  const reader = new ZipReader(new Uint8ArrayReader(zip), {
    useWebWorkers: false,
    checkCrc32: true,
  });
  const entries: Entry[] = [];
  try {
    for await (const entry of reader.getEntriesGenerator()) {
      if (entries.push(entry) > MOST_ENTRIES) break;
    }
  } catch {
    const kind = kindOfFile(zip);
    if (zip[0] === 0x50 && kind === 'archive') throw new Problem('zip-damaged');
    throw new Problem(kind === 'archive' ? 'not-a-zip' : 'not-caves', { kind });
  }
  if (entries.length > MOST_ENTRIES) throw new Problem('zip-too-many', { most: MOST_ENTRIES });
  return entries;
}

/** Some programs on Windows write backslashes. */
function pathOf({ filename }: Entry): string {
  return filename.replaceAll('\\', '/');
}

/** Throws a Problem if the bytes are no whole `.zip` file. */
export async function pathsInZip(zip: Uint8Array): Promise<string[]> {
  return [...new Set((await entriesIn(zip)).filter(({ directory }) => !directory).map(pathOf))];
}

/** Throws a Problem if the file is locked, too large or damaged. */
export async function fileInZip(zip: Uint8Array, path: string): Promise<Uint8Array> {
  const entry = (await entriesIn(zip)).find((each) => pathOf(each) === path);
  if (!entry || entry.directory) throw new Problem('set-missing', { name: path });
  if (entry.encrypted) throw new Problem('zip-locked');
  // The reader itself stops at an entry that unpacks to more than it claims.
  if (entry.uncompressedSize > MAX_FILE_BYTES) throw new Problem('cave-file-too-large');
  return entry.getData(new Uint8ArrayWriter()).catch(() => {
    throw new Problem('zip-damaged');
  });
}
