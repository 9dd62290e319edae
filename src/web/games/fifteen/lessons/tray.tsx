import type { ComponentChildren, VNode } from 'preact';
import { pointOf, range } from '../../../../engine/grid.ts';
import { BLANK, type Tiles } from '../../../../games/fifteen/board.ts';
import { GRID, SIDE } from '../../../../play/games/fifteen/lessons/boards.ts';
import { CellGrid } from '../../../lessons/cell-grid.tsx';
import { useMessages } from '../../../ui/hooks.ts';
import { Tile } from '../board.tsx';
import '../index.ts';
import './tray.css';

interface TrayProps {
  tiles: Tiles;
  /** These tiles have a ring. */
  marked?: readonly number[] | undefined;
  /** What a tap does. Without it, the board is only to be looked at. */
  touch?: { label: string; onPick: (cell: number) => void } | undefined;
  /** Drawn over the tiles, in an SVG whose unit is a cell. */
  children?: ComponentChildren;
}

/** The game's board for a lesson. It is as large as its parent's grid makes it. */
export function Tray({ tiles, marked = [], touch, children }: TrayProps): VNode {
  const { text } = useMessages();
  const describe = (cell: number): string =>
    tiles[cell] === BLANK ? text('the-gap') : String(tiles[cell]);
  return (
    <div class="lesson-tray">
      <div class="tray" style={{ '--size': SIDE }}>
        <div class="tray-bed">
          {range(tiles.length - 1).map((home) => (
            <Tile
              key={home}
              size={SIDE}
              home={home}
              cell={tiles.indexOf(home + 1)}
              slides={undefined}
              hint={undefined}
            />
          ))}
          <svg aria-hidden="true" viewBox={`0 0 ${SIDE} ${SIDE}`}>
            {marked.map((tile) => (
              <rect
                key={tile}
                class="tray-ring"
                {...pointOf(GRID, tiles.indexOf(tile))}
                width="1"
                height="1"
                rx=".1"
              />
            ))}
            {children}
          </svg>
          {touch && <CellGrid grid={GRID} describe={describe} {...touch} />}
        </div>
      </div>
    </div>
  );
}
