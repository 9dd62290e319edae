import { existsSync } from 'node:fs';

export const CAVE_SETS = process.env.CAVE_SETS || '../shared/data/caves';

/** Says so if the sets are missing. */
export function hasCaveSets(): boolean {
  if (existsSync(CAVE_SETS)) return true;
  console.log(
    `  NOT MEASURED: there are no cave sets at ${CAVE_SETS}. CAVE_SETS names their folder.`,
  );
  return false;
}
