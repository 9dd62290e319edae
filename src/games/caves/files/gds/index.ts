// A `.gds` file holds the caves of an old game as they lay in its memory, after a short header.
import { lookUp } from '../../../../engine/definition.ts';
import { Problem } from '../../../../engine/message.ts';
import { MAX_CAVES } from '../document.ts';
import { DAMAGE_KEY } from '../entry.ts';
import type { Code } from './codes.ts';
import { kitReader, readPackedKit } from './kit.ts';
import { firstGameReader, MAIN_CAVES, secondGameReader } from './originals.ts';
import { type Patch, patchFor } from './patches.ts';
import { MOST_OBJECTS, type Plan, type Reader } from './plan.ts';
import { readCrazyDream, readCrazyLight, readFirstBoulder } from './successors.ts';
import { textOf } from './text.ts';

/** The whole memory of those machines was a quarter of this. */
export const MAX_GDS_BYTES = 256 * 1024;
const HEADER_BYTES = 12;
const USUAL_CAVES = 20;
const LETTERS = 26;

interface Game {
  readonly reader: (code?: Code) => Reader;
  /** Its intermissions are stored last, and are played after every fourth cave. */
  readonly interleaves?: boolean;
  /** Its caves without a name go by numbers, and not by letters. */
  readonly counts?: boolean;
}

/** By the three letters that follow `GDash`. */
const GAMES: Readonly<Record<string, Game>> = {
  BD1: { reader: (code) => firstGameReader(false, code), interleaves: true },
  B1A: { reader: () => firstGameReader(true), interleaves: true },
  BD2: { reader: () => secondGameReader(false), interleaves: true },
  B2A: { reader: () => secondGameReader(true), interleaves: true },
  PLC: { reader: () => kitReader(false), counts: true },
  PCA: { reader: () => kitReader(true) },
  DLB: { reader: () => readPackedKit },
  '1ST': { reader: () => readFirstBoulder },
  CRL: { reader: () => readCrazyLight, counts: true },
  CD7: { reader: () => readCrazyDream },
};

/** The game's letters and its caves' bytes. Throws a Problem unless the header fits the file. */
function contentOf(bytes: Uint8Array): [string, Uint8Array] {
  const header = String.fromCharCode(...bytes.subarray(0, 8));
  const id = header.slice(5);
  if (!'GDash'.startsWith(header.slice(0, 5))) throw new Problem('gds-foreign');
  if (bytes.length < HEADER_BYTES) throw new Problem('gds-no-header');
  if (!lookUp(GAMES, id))
    throw new Problem('gds-unknown-game', { game: id.replaceAll(/\W/g, '?') });
  if (bytes.length > MAX_GDS_BYTES) throw new Problem('gds-too-large');
  const stated = new DataView(bytes.buffer, bytes.byteOffset).getUint32(8, true);
  const sizes = { expected: String(HEADER_BYTES + stated), actual: String(bytes.length) };
  if (HEADER_BYTES + stated > bytes.length) throw new Problem('gds-cut-off', sizes);
  if (HEADER_BYTES + stated < bytes.length) throw new Problem('gds-overlong', sizes);
  return [id, bytes.subarray(HEADER_BYTES)];
}

function plansIn(id: string, data: Uint8Array, patch: Patch): Plan[] {
  const { reader, interleaves } = GAMES[id]!;
  const read = reader(patch.code);
  const plans: Plan[] = [];
  let objects = 0;
  // Some packed files have scraps after their last cave.
  for (let at = 0; at < data.length && !(id === 'DLB' && plans.length === USUAL_CAVES);) {
    const index = plans.length;
    if (index === MAX_CAVES) throw new Problem('too-many-caves', { most: MAX_CAVES });
    const { plan, length } = read(data.subarray(at), index);
    const place = interleaves && index >= MAIN_CAVES ? 5 * (index - MAIN_CAVES) + 4 : index;
    plans.splice(
      place,
      0,
      plan ?? { name: '', keys: { [DAMAGE_KEY]: HEADER_BYTES + at }, objects: [] },
    );
    objects += plan?.objects.length ?? 0;
    if (objects > MOST_OBJECTS) throw new Problem('gds-too-much-drawing');
    at += length;
  }
  if (plans.every(({ keys }) => DAMAGE_KEY in keys)) throw new Problem('gds-no-caves');
  return plans;
}

/** Gives the caves without a name those that GDash gives them. */
function christen(plans: readonly Plan[], { counts, interleaves }: Game): void {
  const byNumber = !interleaves && (counts === true || plans.length > LETTERS);
  let [caves, intermissions] = [0, 0];
  plans.forEach((plan, index) => {
    if (plan.name) return;
    const number = String(caves + intermissions + 1).padStart(2, '0');
    const isIntermission = plan.keys.Intermission ?? (interleaves && index % 5 === 4);
    if (isIntermission) plan.name = `Intermission ${byNumber ? number : intermissions + 1}`;
    else plan.name = `Cave ${byNumber ? number : String.fromCharCode(65 + (caves % LETTERS))}`;
    if (isIntermission) intermissions++;
    else caves++;
  });
}

/** A Kit set that is laid out like the first game may be begun at every fifth cave, as that could. */
function isUsualKit(id: string, plans: readonly Plan[]): boolean {
  const fits = ({ keys }: Plan, index: number): boolean => keys.Intermission === (index % 5 === 4);
  return id === 'PLC' && plans.length % 5 === 0 && plans.every(fits);
}

/** The text of a `.bd` file with the same caves. Throws a Problem if the file as a whole is unfit. */
export function convertGds(bytes: Uint8Array, name: string): string {
  const [id, data] = contentOf(bytes);
  const patch = patchFor(id, data);
  const plans = plansIn(id, data, patch);
  christen(plans, GAMES[id]!);
  const isUsual = isUsualKit(id, plans);
  plans.forEach((plan, index) => {
    const own = patch.caves?.[plan.name] ?? patch.caves?.[index + 1];
    const selectable = isUsual && { Selectable: index % 5 === 0 };
    plan.keys = { ...plan.keys, ...selectable, ...patch.keys, ...own?.keys };
    plan.objects.push(...(own?.objects ?? []));
  });
  return textOf(name, plans);
}
