/** Reads at most one byte past `limit`, which is enough to detect an oversized file. */
export async function bytesOf(file: File, limit: number): Promise<Uint8Array> {
  // Slicing every file would double the time to read a large folder.
  const part = file.size > limit ? file.slice(0, limit + 1) : file;
  return new Uint8Array(await part.arrayBuffer());
}

export function saveFile(name: string, content: BlobPart): void {
  const href = URL.createObjectURL(new Blob([content]));
  Object.assign(document.createElement('a'), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
