// A few sets changed their game's program. GDash knows them by their length and checksum.
import type { Keys } from '../engines.ts';
import { type Code, DELUXE_1, DELUXE_3 } from './codes.ts';

interface Change {
  readonly keys?: Keys;
  readonly objects?: readonly string[];
}

export interface Patch {
  readonly code?: Code;
  /** For every cave. */
  readonly keys?: Keys;
  /** For a cave by its name, or by its number in the order of play. */
  readonly caves?: Readonly<Record<string, Change>>;
}

const ANY_SEED = '-1 -1 -1 -1 -1';

/** Crazy Dream 9 put springs where its program was to scatter things. */
function scattered(corners: string, odds: string): string {
  return `RandomFill=${corners} ${ANY_SEED} DIRT ${odds} BLADDERSPENDER`;
}

const PATCHES: Readonly<Record<string, Patch>> = {
  // Crazy Dream 1
  'PLC 10240 bdec': { keys: { DiagonalMovement: true } },
  // Deluxe Caves 1 and 3
  'BD1 1634 f725': { code: DELUXE_1 },
  'BD1 1452 b4a6': {
    code: DELUXE_3,
    keys: { SnapEffect: 'EXPLOSION1', DiagonalMovement: true },
    caves: {
      7: {
        keys: {
          'Effect BOULDERbouncingeffect': 'BUTTERFLYl',
          'Effect DIAMONDfallingeffect': 'EXPLOSION3',
        },
      },
      14: { keys: { 'Effect BOULDERbouncingeffect': 'FIREFLYl' } },
      19: { keys: { 'Effect DIAMONDbouncingeffect': 'BOULDER' } },
    },
  },
  // Masters Boulder Dash
  'BD1 1241 926f': { caves: { 2: { keys: { HatchingTime: 3 } } } },
  // Crazy Dream 7 and 9
  'CD7 3759 16b5': { caves: { 'Crazy maze': { keys: { SkeletonsForPot: 0 } } } },
  'CRL 9895 bc4e': {
    caves: {
      Rockfall: { objects: [scattered('0 0 39 21', 'DIAMOND 37 BOULDER 32 ACID 2')] },
      'Roll dice now!': { objects: [scattered('0 0 39 21', 'BOULDER 24 BUTTERFLYr 8')] },
      'Random maze': { objects: [`Maze=1 4 35 20 1 1 50 ${ANY_SEED} NONE DIRT perfect`] },
      Metamorphosis: {
        keys: { 'EnemyDirectionProperties.startbackwards': true },
        objects: [
          `Maze=4 1 38 19 1 3 50 ${ANY_SEED} NONE BLADDERSPENDER perfect`,
          scattered('4 1 38 19', 'BOULDER 24'),
        ],
      },
      'All the way': {
        objects: [
          `Maze=1 1 35 19 1 1 50 ${ANY_SEED} WALL DIAMONDBIRTH1 unicursal`,
          'Point=35 18 WALL',
        ],
      },
    },
  },
};

const CHECKSUM_BASE = 251;

export function patchFor(game: string, data: Uint8Array): Patch {
  let [sum, sumOfSums] = [1, 0];
  for (const byte of data) {
    sum = (sum + byte) % CHECKSUM_BASE;
    sumOfSums = (sumOfSums + sum) % CHECKSUM_BASE;
  }
  return PATCHES[`${game} ${data.length} ${(256 * sumOfSums + sum).toString(16)}`] ?? {};
}
