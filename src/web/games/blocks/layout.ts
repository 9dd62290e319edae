import { range } from '../../../engine/grid.ts';
import type { Setup } from '../../../games/blocks/setup.ts';
import type { Size } from '../../ui/hooks.ts';

/** In cells: the width of a cabinet's border, and of a column of previews beside the well. */
const RIM = 0.35;
const COLUMN = { wide: 3.9, narrow: 2.7 };
/** In CSS pixels: the classic panel's minimum width, and the space for the touch buttons. */
const CLASSIC_PANEL = { withKeys: 150, without: 84 };
const PAD = { beside: 2 * 140, below: 132 };
const WELL_GAP = 12;
/** In CSS pixels: what a small well's case and label add to it, with the gap to the next. */
const RIVAL = { width: 8, height: 26 };
/** The most that the small wells take of an upright screen's height, and the least of a wide one's width. */
const RIVALS_SHARE = { upright: 0.2, wide: 0.3 };
/** A small well's cell is at most this share of a player's. */
const RIVAL_SCALE = 0.55;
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

export interface RivalsLayout {
  readonly cell: number;
  /** How many small wells are in a row. */
  readonly across: number;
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

/** The arrangement that makes `count` small wells largest, with cells of at most `most` pixels. */
function layOutRivals(room: Size, setup: Setup, count: number, most = Infinity): RivalsLayout {
  const rows = setup.height + headroomOf(setup);
  return range(count)
    .map((more) => {
      const across = Math.ceil(count / (more + 1));
      const cell = Math.min(
        most,
        (room.width / across - RIVAL.width) / setup.width,
        (room.height / (more + 1) - RIVAL.height) / rows,
      );
      return { across, cell: snapToDevicePixels(cell) };
    })
    .reduce((best, each) => (each.cell > best.cell ? each : best));
}

/** More than two wells: those of the people are large, with the others beside or above them. */
export function layOutTable(
  room: Size,
  setup: Setup,
  { people, hasPad }: LayoutOptions,
): Layout & { readonly rivals: RivalsLayout; readonly isUpright: boolean } {
  const isUpright = room.height > room.width;
  const width = room.width - (hasPad && !isUpright ? PAD.beside : 0);
  const height = room.height - (hasPad && isUpright ? PAD.below : 0);
  const count = setup.wells - people;
  const rows = setup.height + headroomOf(setup);
  const strip = layOutRivals({ width, height: height * RIVALS_SHARE.upright }, setup, count);
  const own = isUpright
    ? { width, height: height - strip.cell * rows - RIVAL.height - WELL_GAP }
    : { width: width * (1 - RIVALS_SHARE.wide), height };

  const cabinet = isUpright || hasPad || people > 1 ? 'narrow' : 'wide';
  const columns = cabinet === 'wide' ? 2 : 1;
  const across = setup.width + (3 + columns) * RIM + columns * COLUMN[cabinet];
  const cell = snapToDevicePixels(
    Math.min(
      own.height / (rows + 2 * RIM),
      (own.width - (people - 1) * WELL_GAP) / people / across,
    ),
  );
  const beside = { width: width - people * (cell * across + WELL_GAP), height };
  const rivals =
    isUpright && people > 0
      ? strip
      : layOutRivals(beside, setup, count, people > 0 ? cell * RIVAL_SCALE : Infinity);
  const column = cell * COLUMN[cabinet];
  return { cabinet, wells: 'row', cell, column, insetCell: 0, listsKeys: false, rivals, isUpright };
}
