/**
 * Opens the file picker. The promise never settles if no file is chosen. There is no `accept` list,
 * because with one iOS greys out files of any type that it does not know.
 */
export async function chooseFile(): Promise<File> {
  return (await chooseFiles())[0]!;
}

/** With `isFolder`, the picker takes a folder, and gives all files in it and below it. */
export function chooseFiles(isFolder = false): Promise<File[]> {
  const input = Object.assign(document.createElement('input'), {
    type: 'file',
    webkitdirectory: isFolder,
  });
  return new Promise((resolve) => {
    input.addEventListener('change', () => input.files?.[0] && resolve([...input.files]));
    input.click();
  });
}
