import type { VNode } from 'preact';
import { useMemo, useRef } from 'preact/hooks';
import { type Direction, range } from '../../../engine/grid.ts';
import { gridOf, isSolved, wayTo } from '../../../games/fifteen/board.ts';
import type { Fifteen } from '../../../games/fifteen/index.ts';
import { useBoardArea } from '../../devices/board-area.ts';
import type { BoardProps } from '../../game-ui.ts';
import { useLoaded } from '../../ui/hooks.ts';
import { urlOf } from './pictures.ts';
import { Speech } from './speech.tsx';
import './fifteen.css';

interface TileProps {
  size: number;
  home: number;
  cell: number;
  /** The direction in which the tile can slide, and the one that a hint suggests. */
  slides: Direction | undefined;
  hint: Direction | undefined;
}

export function Tile({ size, home, cell, slides, hint }: TileProps): VNode {
  return useMemo(
    () => (
      <div
        class="tile"
        aria-hidden="true"
        data-cell={cell}
        data-dark={((home % size) + Math.floor(home / size)) % 2 === 0 || undefined}
        data-home={cell === home || undefined}
        data-slides={slides}
        data-hint={hint}
        style={{
          translate: `${(cell % size) * 100}% ${Math.floor(cell / size) * 100}%`,
          '--column': home % size,
          '--row': Math.floor(home / size),
        }}
      >
        <b>{home + 1}</b>
      </div>
    ),
    [cell, slides, hint],
  );
}

export function Board({ stage, surface }: BoardProps<Fifteen>): VNode {
  const { tiles, scrambling } = stage.view;
  const { hint } = stage;
  const grid = gridOf(tiles);
  const bed = useRef<HTMLDivElement>(null);
  useBoardArea(surface, bed, grid);
  const { picture } = stage.prefs;
  const { value: url } = useLoaded(() => urlOf(picture), [picture]);
  const image = useMemo(() => url && `url("${url}")`, [url]);
  return (
    <div
      class="fit tray"
      data-scrambling={scrambling || undefined}
      data-picture={url && ''}
      data-solved={stage.result && isSolved(tiles) ? '' : undefined}
      style={{ '--size': grid.width, '--picture': image }}
    >
      <div ref={bed} class="tray-bed">
        {range(tiles.length - 1).map((home) => {
          const cell = tiles.indexOf(home + 1);
          return (
            <Tile
              key={home}
              size={grid.width}
              home={home}
              cell={cell}
              slides={wayTo(tiles, cell)}
              hint={hint?.tile === home + 1 ? hint.way : undefined}
            />
          );
        })}
        <Speech stage={stage} />
      </div>
    </div>
  );
}
