/**
 * Asks the player for a file. The promise stays open if none is chosen. Any file can be picked,
 * since iOS greys out those of a kind that it does not know as soon as there is an `accept` list.
 */
export function chooseFile(): Promise<File> {
  const input = Object.assign(document.createElement('input'), { type: 'file' });
  return new Promise((resolve) => {
    input.addEventListener('change', () => input.files?.[0] && resolve(input.files[0]));
    input.click();
  });
}

/** Reads no more than one byte past a limit, which is enough to be refused. */
export async function bytesOf(file: File, limit: number): Promise<Uint8Array> {
  return new Uint8Array(await file.slice(0, limit + 1).arrayBuffer());
}

export function saveFile(name: string, content: BlobPart): void {
  const href = URL.createObjectURL(new Blob([content]));
  Object.assign(document.createElement('a'), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
