import type { Setup } from '../../../games/blocks/setup.ts';
import type { Size } from '../../ui/hooks.ts';

/** In cells: a cabinet's rim, and a column of previews beside the well. */
const RIM = 0.35;
const COLUMN = { wide: 3.9, narrow: 2.7 };
/** In CSS pixels: the least that the classic panel's words need, and the room for buttons. */
const CLASSIC_PANEL = { withKeys: 150, without: 84 };
const PAD = { beside: 2 * 140, below: 132 };
const BETWEEN = 12;
/** From this proportion on, two wells are larger one above the other than side by side. */
const TALL = 1.5;

export interface Layout {
  /** `wide` has a column on either side of a well, `narrow` only one. */
  readonly cabinet: 'wide' | 'narrow';
  /** Two wells stand in a `row` or a `column`, or the rival's is an `inset` in the player's. */
  readonly wells: 'row' | 'column' | 'inset';
  /** These are in CSS pixels; a cell is a whole number of the device's. */
  readonly cell: number;
  readonly column: number;
  readonly insetCell: number;
  readonly listsKeys: boolean;
}

interface Roster {
  /** How many play on this screen; two on an upright one each need a half of their own. */
  readonly people: number;
  readonly isTouch: boolean;
  readonly hasPad: boolean;
}

/** How many rows above the rim are in sight. */
export function headroomOf({ style }: Setup): number {
  return { classic: 0, modern: 2, research: 4 }[style];
}

function crisp(pixels: number): number {
  return Math.max(1, Math.floor(pixels * devicePixelRatio)) / devicePixelRatio;
}

export function layOut(room: Size, setup: Setup, { people, isTouch, hasPad }: Roster): Layout {
  const isUpright = room.height > room.width;
  const isTall = room.height > TALL * room.width;
  const isShared = setup.wells > 1 && (people > 0 ? isUpright : isTall);
  const wells = !isShared ? 'row' : people === 1 ? 'inset' : 'column';
  const cabinet = isUpright && wells !== 'column' ? 'narrow' : 'wide';
  const share = (length: number, way: Layout['wells']): number =>
    wells === way && setup.wells > 1 ? (length - BETWEEN) / 2 : length;
  const width = share(room.width - (hasPad && !isUpright ? PAD.beside : 0), 'row');
  const height = share(room.height - (hasPad && isUpright ? PAD.below : 0), 'column');

  const columns = { classic: 1, modern: cabinet === 'wide' ? 2 : 1, research: 0 }[setup.style];
  const listsKeys = setup.style === 'classic' && !isTouch && room.width > 400 && room.height > 460;
  const least = setup.style === 'classic' ? CLASSIC_PANEL[listsKeys ? 'withKeys' : 'without'] : 0;
  const across = setup.width + (2 + columns + (setup.wells - 1)) * RIM;
  const cell = crisp(
    Math.min(
      height / (setup.height + headroomOf(setup) + 2 * RIM),
      width / (across + columns * COLUMN[cabinet]),
      (width - least) / across,
    ),
  );
  const column = Math.max(least, cell * COLUMN[cabinet]);
  return {
    cabinet,
    wells,
    cell,
    column,
    listsKeys,
    insetCell: crisp((column * 0.98) / setup.width),
  };
}
