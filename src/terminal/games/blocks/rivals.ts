import type { Seat } from '../../../engine/game.ts';
import { type Grid, range } from '../../../engine/grid.ts';
import { aimButton } from '../../../games/blocks/controls/keys.ts';
import type { BlocksGame } from '../../../games/blocks/index.ts';
import type { Setup } from '../../../games/blocks/setup.ts';
import { isOut } from '../../../games/blocks/targets.ts';
import { playerName } from '../../../i18n/wording.ts';
import type { Area } from '../../canvas.ts';
import { SEAT_COLOURS } from '../../colours.ts';
import type { BoardContext } from '../../game-ui.ts';
import { shorten } from '../../text.ts';
import { tap } from './panels.ts';
import { DARK } from './tiles.ts';
import { drawWell, sizeOfWell } from './well.ts';

/** How the small wells of the other players are arranged. The size is that of them all. */
export interface RivalsLayout extends Grid {
  readonly tile: Grid;
  readonly across: number;
}

/** Neighbours share a wall, and nothing is shown above the rim, so that eight fit in 80 × 24. */
function pitchOf(setup: Setup, tile: Grid): Grid {
  return {
    width: sizeOfWell(setup, tile).width - 1,
    height: Math.ceil(setup.height * tile.height) + 1,
  };
}

/** The ways to arrange so many wells, in one row and in two. */
export function arrangements(setup: Setup, count: number, tile: Grid): RivalsLayout[] {
  const pitch = pitchOf(setup, tile);
  return range(Math.min(2, count)).map((more) => {
    const across = Math.ceil(count / (more + 1));
    return { tile, across, width: across * pitch.width + 1, height: (more + 1) * pitch.height };
  });
}

function drawRival(area: Area, context: BoardContext<BlocksGame>, seat: Seat, tile: Grid): void {
  const { stage, messages } = context;
  const { view, people, result, shownPlayers } = stage;
  const well = view.wells[seat]!;
  const inside = drawWell(area, stage, seat, tile);
  const isTarget = !result && people.some((each) => view.wells[each]!.target === seat);
  const name = `${isTarget ? '▶' : ''}${seat + 1} ${playerName(messages, shownPlayers, seat)}`;
  const style = { fg: SEAT_COLOURS[seat], bold: true, inverse: isTarget };
  area.inset(1, 0).centre(area.height - 1, shorten(name, inside.width), style);
  if (isOut(well)) {
    inside.centre(inside.height >> 1, ' ✕ ', { fg: 'white', bg: 'red', bold: true });
  } else if (well.target !== undefined && !result) {
    const isThreat = people.includes(well.target);
    const aim = `→${isThreat && people.length === 1 ? '!' : well.target + 1}`;
    inside.put(inside.width - 2, 0, aim, {
      fg: isThreat ? 'red' : 'stone',
      bg: DARK,
      bold: isThreat,
    });
  }
  const player = people.find((each) => !view.wells[each]!.ending);
  if (player !== undefined) area.onClick(() => tap({ ...context, seat: player }, aimButton(seat)));
}

export function drawRivals(
  area: Area,
  context: BoardContext<BlocksGame>,
  seats: readonly Seat[],
  { tile, across }: RivalsLayout,
): void {
  const { width, height } = pitchOf(context.stage.setup, tile);
  // From left to right, so that a well's meter is drawn over its neighbour's wall.
  seats.forEach((seat, index) => {
    const [x, y] = [(index % across) * width, Math.floor(index / across) * height];
    drawRival(area.part(x, y, width + 1, height), context, seat, tile);
  });
}
