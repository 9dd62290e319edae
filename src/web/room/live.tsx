import type { VNode } from 'preact';
import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import type { RoomScreen, Tile } from '../../play/room/room-screen.ts';
import type { LoadedGame } from '../game-ui.ts';
import { loadSketch, type Sketch } from '../sketches.ts';
import { showDialog } from '../ui/dialog-stack.tsx';
import { Dialog } from '../ui/dialog.tsx';
import { useLoaded, useMessages } from '../ui/hooks.ts';
import { Icon } from '../ui/icons.tsx';
import { FittingGrid } from './fitting-grid.tsx';
import { Standings } from './standings.tsx';

/** The share of a tile's height that is left for the board, above the names. */
const BOARD_SHARE = { alone: 0.9, amongOthers: 0.8 };
/** A narrower tile has no room for a name. */
const LEAST_ASPECT = 0.72;
const TICK = 'M4 13l5 5L20 6';

function Caption({ players, row, isOver }: Tile): VNode {
  return (
    <span class="room-caption">
      {players.map(({ name, hasWon, isHere }, seat) => (
        <span
          key={seat}
          data-away={!isHere || undefined}
          style={players.length > 1 ? { '--seat': `var(--seat-${seat})` } : undefined}
        >
          {hasWon && <Icon glyph={row ? TICK : 'cup'} />}
          {players.length > 1 && <small aria-hidden="true">{seat + 1}</small>}
          <bdi>{name}</bdi>
        </span>
      ))}
      {row && isOver && <b>{row.score}</b>}
    </span>
  );
}

function Picture({ Sketch, sketch }: { Sketch: Sketch; sketch: unknown }): VNode {
  return useMemo(
    () => (
      <span class="room-sketch" aria-hidden="true">
        <Sketch sketch={sketch} />
      </span>
    ),
    [sketch],
  );
}

function LargeTile(props: {
  screen: RoomScreen;
  Sketch: Sketch;
  match: number;
  close: () => void;
}): VNode | null {
  const tile = props.screen.tiles.value.find(({ match }) => match === props.match);
  useLayoutEffect(() => {
    if (!tile || props.screen.phase.value !== 'playing') props.close();
  });
  return tile ? (
    <Dialog title={[tile.row?.name, tile.row?.score].join(' · ')} size="wide" close={props.close}>
      <div class="room-large">
        <Picture Sketch={props.Sketch} sketch={tile.sketch} />
      </div>
    </Dialog>
  ) : null;
}

function Boards({ screen, Sketch }: { screen: RoomScreen; Sketch: Sketch }): VNode {
  const { text } = useMessages();
  const tiles = screen.tiles.value;
  const ref = useRef<HTMLDivElement>(null);
  const [aspect, setAspect] = useState(1);
  useLayoutEffect(() => {
    const box = ref.current!.querySelector<SVGSVGElement>('.room-sketch svg')?.viewBox.baseVal;
    const share = tiles.length === 1 ? BOARD_SHARE.alone : BOARD_SHARE.amongOthers;
    if (box) setAspect(Math.max(LEAST_ASPECT, (share * box.width) / box.height));
  }, [tiles.length]);
  const enlarge = ({ match, row }: Tile): void =>
    row
      ? void showDialog((close) => (
          <LargeTile screen={screen} Sketch={Sketch} match={match} close={close} />
        ))
      : screen.enlarge(match);
  return (
    <div ref={ref} class="room-boards">
      <FittingGrid
        class="room-tiles"
        label={text('room-boards')}
        count={tiles.length}
        aspect={aspect}
        least={84}
        most={Infinity}
      >
        {tiles.map((tile) => (
          <li key={tile.match} data-over={tile.isOver || undefined}>
            <button onClick={() => enlarge(tile)}>
              <Picture Sketch={Sketch} sketch={tile.sketch} />
              <Caption {...tile} />
            </button>
          </li>
        ))}
      </FittingGrid>
    </div>
  );
}

/** A round or the break after it. Only the host and spectators have the small boards. */
export function Live({ game, screen }: { game: LoadedGame; screen: RoomScreen }): VNode {
  const hasBoards = screen.seesAll && screen.phase.value === 'playing';
  const { value } = useLoaded(
    async () => ({
      Sketch: hasBoards ? await loadSketch(game.id) : undefined,
    }),
    [hasBoards],
  );
  const place = screen.place.value;
  const rows = screen.rows.value;
  const hasStandings = rows.some(({ rank }) => rank !== undefined);
  return (
    <div class="room-live" data-both={(hasBoards && hasStandings) || undefined}>
      {hasBoards && (value?.Sketch ? <Boards screen={screen} Sketch={value.Sketch} /> : <div />)}
      {!hasBoards && place && <h2 class="room-place">{place}</h2>}
      {hasStandings && <Standings screen={screen} rows={rows} least={hasBoards ? 44 : 36} />}
    </div>
  );
}
