/**
 * Opens the file picker. The promise never settles if no file is chosen. There is no `accept` list,
 * because with one iOS greys out files of any type that it does not know.
 */
export function chooseFile(): Promise<File> {
  const input = Object.assign(document.createElement('input'), { type: 'file' });
  return new Promise((resolve) => {
    input.addEventListener('change', () => input.files?.[0] && resolve(input.files[0]));
    input.click();
  });
}
