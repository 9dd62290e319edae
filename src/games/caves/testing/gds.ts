/** For tests: a `.gds` file of a game, by its three letters, with the bytes of its caves. */
export function gdsOf(game: string, ...caves: readonly (readonly number[])[]): Uint8Array {
  const data = caves.flat();
  const length = [0, 8, 16, 24].map((shift) => (data.length >> shift) & 255);
  return Uint8Array.from([...new TextEncoder().encode(`GDash${game}`), ...length, ...data]);
}

/** So many bytes, all `fill` but for the runs that begin at the given places. */
export function bytesWith(length: number, runs: Record<number, number[]>, fill = 0): number[] {
  const bytes = Array.from({ length }, () => fill);
  for (const [at, run] of Object.entries(runs)) bytes.splice(Number(at), run.length, ...run);
  return bytes;
}

/** A cave of the first game: earth, and in row 1 the player, a diamond worth 7 and the exit. */
export function firstGameCave(...objects: number[]): number[] {
  const header = bytesWith(32, {
    2: [7, 9],
    9: [1, 1, 1, 1, 1],
    14: [50, 40, 30, 20, 10],
    19: [8, 11, 1],
  });
  return [...header, 0x25, 1, 3, 0x14, 2, 3, 0x04, 3, 3, ...objects, 0xff];
}
