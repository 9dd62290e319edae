import { type Grid, pointOf } from '../../../engine/grid.ts';
import { segment, type SnakeGame } from '../../../games/snake/index.ts';
import type { Area } from '../../canvas.ts';
import { type Colour, type ColourName, mix, type Style } from '../../colours.ts';
import type { GameUi } from '../../game-ui.ts';

const SKINS: readonly ColourName[] = ['lime', 'cyan'];
/** Without colour, the letters tell two snakes apart. */
const LETTERS = ['O', 'S'];
const NOSES = { up: '▲', right: '▶', down: '▼', left: '◀' };
const EYES = { up: "''", right: ' :', down: '..', left: ': ' };

const BAND = { cells: 20, depth: 0.45 };

/** Stripes separate coils. They follow the buffer index, so a step repaints only the two ends. */
function shade(skin: ColourName, place: number): Colour {
  const wave = Math.abs((place % (2 * BAND.cells)) - BAND.cells) / BAND.cells;
  return mix(skin, 'grass', BAND.depth * wave);
}

/** The size of a cell: square where that fits, and one column otherwise. */
function cellSize(room: Grid, field: Grid): Grid {
  const scale = Math.floor(
    Math.min(2, (room.width - 2) / (2 * field.width), (room.height - 2) / field.height),
  );
  return scale > 0 ? { width: 2 * scale, height: scale } : { width: 1, height: 1 };
}

export const ui: GameUi<SnakeGame> = {
  preset: 'classic',
  minSize: ({ view }) => ({ width: view.width + 2, height: view.height + 2 }),
  canOverlapEdges: true,

  draw(area, { stage, setMouseArea }) {
    const { view, setup } = stage;
    const isClassic = setup.tailKills;
    const size = isClassic ? { width: 1, height: 1 } : cellSize(area, view);
    const walled = area.centred(view.width * size.width + 2, view.height * size.height + 2);
    const field = walled
      .frame({ fg: 'green' }, setup.wrap ? 'round' : 'double')
      .fill(' ', { bg: 'grass' });
    setMouseArea(field, view);
    const placeOf = (cell: number): Area => {
      const { x, y } = pointOf(view, cell);
      return field.part(x * size.width, y * size.height, size.width, size.height);
    };

    for (const cell of view.raspberries) {
      const place = placeOf(cell);
      if (size.width === 1) place.fill('●', { fg: 'raspberry', bg: 'grass' });
      else place.fill(' ', { bg: 'raspberry' }).centre(0, '()', { fg: 'pink', bg: 'raspberry' });
    }
    view.snakes.forEach((snake, seat) => {
      const isSolid = size.width > 1 && area.hasColour;
      const skin: Style = isSolid ? { bg: SKINS[seat] } : { fg: SKINS[seat], bg: 'grass' };
      for (let index = 0; index < snake.length; index++) {
        const place = placeOf(segment(snake, index));
        const inQueue = (snake.front - index + snake.body.length) % snake.body.length;
        if (isSolid && index > 0) place.fill(' ', { bg: shade(SKINS[seat]!, inQueue) });
        else place.fill(isSolid ? ' ' : LETTERS[seat], skin);
      }
      const head = placeOf(segment(snake, 0));
      const heading = snake.turns[0] ?? snake.heading;
      if (snake.crash) head.fill('X', { fg: 'white', bg: 'red', bold: true });
      else if (isSolid) head.centre(0, EYES[heading], { ...skin, bold: true });
      else if (isClassic) head.fill('O', { fg: 'white', bg: 'grass', bold: true });
      else head.fill(NOSES[heading], skin);
    });
  },

  ringsBell: ({ kind }) => kind !== 'start',
};
