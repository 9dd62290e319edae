// Small sets and archives for tests.
import {
  Uint8ArrayReader,
  Uint8ArrayWriter,
  ZipWriter,
} from '@zip.js/zip.js/lib/zip-core-custom.js';

/** A corridor with a diamond worth 300 points, and then the exit. */
export function corridor(name: string, keys = ''): string {
  return `[cave]\nName=${name}\nSize=6 3\nHatchingDelay=1\nDiamondsRequired=1\nDiamondValue=300\nCaveTime=10\nTimeValue=0\n${keys}\n[map]\nWWWWWW\nWPd.XW\nWWWWWW\n[/map]\n[/cave]\n`;
}

export function setText(name: string, caves: readonly string[], keys = ''): string {
  return `[BDCFF]\nVersion=0.5\n[game]\nName=${name}\n${keys}\n${caves.join('')}[/game]\n[/BDCFF]\n`;
}

/** `files` has the content of each path. */
export async function zipOf(
  files: Readonly<Record<string, string | Uint8Array>>,
  options: object = {},
): Promise<Uint8Array> {
  const writer = new ZipWriter(new Uint8ArrayWriter(), { useWebWorkers: false, ...options });
  for (const [path, content] of Object.entries(files))
    await writer.add(path, new Uint8ArrayReader(new Uint8Array(Buffer.from(content))));
  return writer.close();
}
