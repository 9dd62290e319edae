import type { Setup } from '../../../games/blocks/setup.ts';
import type { Size } from '../../ui/hooks.ts';

/** In cells: the width of a cabinet's border, and of a column of previews beside the well. */
const RIM = 0.35;
const COLUMN = { wide: 3.9, narrow: 2.7 };
/** In CSS pixels: the classic panel's minimum width, and the space for the touch buttons. */
const CLASSIC_PANEL = { withKeys: 150, without: 84 };
const PAD = { beside: 2 * 140, below: 132 };
const WELL_GAP = 12;
/** From this height-to-width ratio on, two wells are larger stacked than side by side. */
const STACKING_RATIO = 1.5;

export interface Layout {
  /** `wide` has a column on either side of a well, `narrow` only one. */
  readonly cabinet: 'wide' | 'narrow';
  /** Two wells are in a `row` or a `column`, or the opponent's is an `inset` in the player's. */
  readonly wells: 'row' | 'column' | 'inset';
  /** These sizes are in CSS pixels. A cell is a whole number of device pixels. */
  readonly cell: number;
  readonly column: number;
  readonly insetCell: number;
  readonly listsKeys: boolean;
}

interface LayoutOptions {
  /** How many people play on this screen. In portrait, two players need half of it each. */
  readonly people: number;
  readonly isTouch: boolean;
  readonly hasPad: boolean;
}

/** How many rows above the well's rim are visible. */
export function headroomOf({ style }: Setup): number {
  return { classic: 0, modern: 2, research: 4 }[style];
}

function snapToDevicePixels(pixels: number): number {
  return Math.max(1, Math.floor(pixels * devicePixelRatio)) / devicePixelRatio;
}

export function layOut(
  room: Size,
  setup: Setup,
  { people, isTouch, hasPad }: LayoutOptions,
): Layout {
  const isPortrait = room.height > room.width;
  const isTall = room.height > STACKING_RATIO * room.width;
  const isShared = setup.wells > 1 && (people > 0 ? isPortrait : isTall);
  const wells = !isShared ? 'row' : people === 1 ? 'inset' : 'column';
  const cabinet = isPortrait && wells !== 'column' ? 'narrow' : 'wide';
  const share = (length: number, way: Layout['wells']): number =>
    wells === way && setup.wells > 1 ? (length - WELL_GAP) / 2 : length;
  const width = share(room.width - (hasPad && !isPortrait ? PAD.beside : 0), 'row');
  const height = share(room.height - (hasPad && isPortrait ? PAD.below : 0), 'column');

  const columns = { classic: 1, modern: cabinet === 'wide' ? 2 : 1, research: 0 }[setup.style];
  const listsKeys = setup.style === 'classic' && !isTouch && room.width > 400 && room.height > 460;
  const minColumn =
    setup.style === 'classic' ? CLASSIC_PANEL[listsKeys ? 'withKeys' : 'without'] : 0;
  const across = setup.width + (2 + columns + (setup.wells - 1)) * RIM;
  const cell = snapToDevicePixels(
    Math.min(
      height / (setup.height + headroomOf(setup) + 2 * RIM),
      width / (across + columns * COLUMN[cabinet]),
      (width - minColumn) / across,
    ),
  );
  const column = Math.max(minColumn, cell * COLUMN[cabinet]);
  return {
    cabinet,
    wells,
    cell,
    column,
    listsKeys,
    insetCell: snapToDevicePixels((column * 0.98) / setup.width),
  };
}
