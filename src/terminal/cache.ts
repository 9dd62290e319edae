import { mkdir, readFile } from 'node:fs/promises';
import path from 'node:path';
import envPaths from 'env-paths';
import writeFileAtomic from 'write-file-atomic';
import type { Cache } from '../engine/search.ts';

function folder(): string {
  const { OCTET_HOME } = process.env;
  return OCTET_HOME ? path.join(OCTET_HOME, 'cache') : envPaths('octet', { suffix: '' }).cache;
}

export const folderCache: Cache = {
  read: (name) => readFile(path.join(folder(), name)).catch(() => undefined),

  async write(name, bytes) {
    try {
      await mkdir(folder(), { recursive: true });
      const buffer = Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length);
      await writeFileAtomic(path.join(folder(), name), buffer);
    } catch {
      // A failed write is harmless: the tables are built again next time.
    }
  },
};
