import type { VNode } from 'preact';
import { pointOf } from '../../../../../engine/grid.ts';
import { BLANK, type Tiles } from '../../../../../games/fifteen/board.ts';
import { GRID, slid } from '../../../../../play/games/fifteen/lessons/boards.ts';
import { MIXES } from '../../../../../play/games/fifteen/lessons/search/index.ts';
import { distanceHome } from '../../../../../play/games/fifteen/lessons/search/searches.ts';
import type { Scene } from '../../../../../play/games/fifteen/lessons/search/traces.ts';
import { Options } from '../../../../lessons/options.tsx';
import type { PictureProps } from '../../../../lessons/picture.ts';
import { useMessages } from '../../../../ui/hooks.ts';
import { Tray } from '../tray.tsx';
import { Levels, Tallies, Terms } from './charts.tsx';
import './search.css';

const NAMES = Object.keys(MIXES) as (keyof typeof MIXES)[];

/** A badge with the distance on each of the first tiles that are away from home. */
function Distances({ tiles, count, marked = [] }: Scene & { count: number }): VNode {
  const away = [...tiles.entries()].filter(([cell, tile]) => distanceHome(tile, cell) > 0);
  return (
    <g class="search-distances" transform="translate(.5 .5)">
      {away.slice(0, count).map(([cell, tile]) => {
        const [{ x, y }, home] = [pointOf(GRID, cell), pointOf(GRID, tile - 1)];
        return (
          <g key={tile}>
            {marked.includes(tile) && <path d={`M${x} ${y}H${home.x}V${home.y}`} />}
            <circle cx={x + 0.33} cy={y - 0.33} r=".15" />
            <text transform={`translate(${x + 0.33} ${y - 0.33}) scale(.01)`}>
              {distanceHome(tile, cell)}
            </text>
          </g>
        );
      })}
    </g>
  );
}

/** Covers all tiles but those of one group, which is all that its table knows of. */
function Veil({ tiles, marked }: Scene): VNode {
  const hidden = [...tiles.keys()].filter(
    (cell) => marked && tiles[cell] !== BLANK && !marked.includes(tiles[cell]!),
  );
  return (
    <g class="search-veil">
      {hidden.map((cell) => (
        <rect key={cell} {...pointOf(GRID, cell)} width="1" height="1" />
      ))}
    </g>
  );
}

export function Picture({ step, scene, position, change }: PictureProps<Tiles, Scene>): VNode {
  const { text } = useMessages();
  if (step === 'code') {
    return (
      <div class="search" data-step={step}>
        <Tray tiles={scene.tiles}>
          <Distances {...scene} count={Infinity} />
        </Tray>
      </div>
    );
  }
  const onPick = (cell: number): void => {
    const tiles = slid(position, cell);
    if (tiles) change(tiles);
  };
  const hasLevels = step === 'breadth' || step === 'deepen';
  return (
    <div class="search" data-step={step}>
      <figure>
        <figcaption>{text('your-board')}</figcaption>
        <Tray
          tiles={position}
          marked={step === 'estimate' ? scene.marked : []}
          touch={{ label: text('your-board'), onPick }}
        >
          {step === 'estimate' && <Distances {...scene} count={scene.terms?.length ?? 0} />}
        </Tray>
      </figure>
      {(hasLevels || step === 'tables') && (
        <figure>
          <figcaption>{text('looking-at')}</figcaption>
          <Tray tiles={scene.tiles}>
            <Veil {...scene} />
          </Tray>
        </figure>
      )}
      {hasLevels ? (
        <Levels scene={scene} />
      ) : step === 'race' ? (
        <Tallies scene={scene} />
      ) : (
        <Terms scene={scene} />
      )}
      <Options
        label={text('mix')}
        options={NAMES}
        chosen={NAMES.find((name) => MIXES[name].join() === position.join())}
        nameOf={(name) => text(`mix.${name}`)}
        choose={(name) => change(MIXES[name])}
      />
    </div>
  );
}
