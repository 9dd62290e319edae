import { createHash } from 'node:crypto';
import { readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';

const SETTINGS = /^(package(-lock)?\.json|tsconfig.*\.json|vite\.config\.js)$/;

/** Changes with anything that the build is made from. */
export function sourceHash() {
  const sources = ['src', 'scripts']
    .flatMap((folder) => readdirSync(folder, { recursive: true, withFileTypes: true }))
    .filter((entry) => entry.isFile())
    .map((entry) => path.join(entry.parentPath, entry.name));
  const hash = createHash('sha256');
  for (const file of [
    ...sources,
    ...readdirSync('.').filter((name) => SETTINGS.test(name)),
  ].sort()) {
    hash.update(file).update(readFileSync(file));
  }
  return hash.digest('hex').slice(0, 10);
}
