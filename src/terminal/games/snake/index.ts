import { type Grid, pointOf } from '../../../engine/grid.ts';
import { segment, type SnakeGame } from '../../../games/snake/index.ts';
import { isGone } from '../../../games/snake/snake.ts';
import { playerName } from '../../../i18n/wording.ts';
import type { Area } from '../../canvas.ts';
import { type Colour, type ColourName, mix, type Style } from '../../colours.ts';
import type { BoardContext, GameUi } from '../../game-ui.ts';
import { shorten, widthOf } from '../../text.ts';
import { drawOutNote } from '../../ui/out-note.ts';

const SKINS: readonly ColourName[] = [
  'lime',
  'cyan',
  'orange',
  'pink',
  'purple',
  'teal',
  'yellow',
  'stone',
];
/** Without colour, the letters tell two snakes apart. */
const LETTERS = ['O', 'S'];
const NOSES = { up: '▲', right: '▶', down: '▼', left: '◀' };
const EYES = { up: "''", right: ' :', down: '..', left: ': ' };

/** Among more, each snake is made of its seat's number, and a player's own of this. */
const OWN_LETTER = '#';
const NAME_WIDTH = 16;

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

/** Before the start, writes each player's name in front of their snake. */
function drawNames(field: Area, { stage, messages }: BoardContext<SnakeGame>, size: Grid): void {
  const { view, shownPlayers, people } = stage;
  view.snakes.forEach((snake, seat) => {
    const { x, y } = pointOf(view, segment(snake, 0));
    const name = ` ${shorten(playerName(messages, shownPlayers, seat), NAME_WIDTH)} `;
    const left =
      snake.heading === 'right' ? (x + 1) * size.width + 1 : x * size.width - widthOf(name) - 1;
    const isOwn = people.includes(seat);
    const style: Style = {
      fg: isOwn ? 'white' : SKINS[seat],
      bg: 'grass',
      bold: isOwn,
      inverse: isOwn,
    };
    field.put(left, y * size.height, name, style);
  });
}

export const ui: GameUi<SnakeGame> = {
  preset: 'classic',
  minSize: ({ view }) => ({ width: view.width + 2, height: view.height + 2 }),
  canOverlapEdges: true,

  draw(area, context) {
    const { stage, messages, setMouseArea } = context;
    const { view, setup, people } = stage;
    const isTable = setup.snakes > 2;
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

    const { walls = [], gates = [], burrow } = view.layout ?? {};
    for (const cell of walls) placeOf(cell).fill('▓', { fg: 'green', bg: 'grass' });
    for (const { cell, opensAt } of gates)
      placeOf(cell).fill(`${opensAt}`, { fg: 'black', bg: 'wood', bold: true });
    if (burrow !== undefined)
      placeOf(burrow).fill(view.raspberries.length > 0 ? '+' : '@', {
        fg: 'yellow',
        bg: 'black',
        bold: true,
      });
    for (const cell of view.raspberries) {
      const place = placeOf(cell);
      if (size.width === 1) place.fill('●', { fg: 'raspberry', bg: 'grass' });
      else place.fill(' ', { bg: 'raspberry' }).centre(0, '()', { fg: 'pink', bg: 'raspberry' });
    }
    view.snakes.forEach((snake, seat) => {
      if (isGone(snake, view)) return;
      const isOwn = isTable && people.length === 1 && people[0] === seat;
      const letter = isOwn ? OWN_LETTER : isTable ? `${seat + 1}` : LETTERS[seat];
      const isSolid = size.width > 1 && area.hasColour;
      const skin: Style = isSolid ? { bg: SKINS[seat] } : { fg: SKINS[seat], bg: 'grass' };
      for (let index = 0; index < snake.length; index++) {
        const place = placeOf(segment(snake, index));
        const inQueue = (snake.front - index + snake.body.length) % snake.body.length;
        if (!isSolid) place.fill(letter, { ...skin, inverse: isOwn });
        else if (index === 0) place.fill(' ', skin);
        else if (isOwn)
          place.fill(letter, { fg: 'white', bg: shade(SKINS[seat]!, inQueue), bold: true });
        else {
          const style = { bg: shade(SKINS[seat]!, inQueue) };
          place.fill(' ', style);
          if (isTable && inQueue % 3 === 0) place.centre(0, letter!, style);
        }
      }
      const head = placeOf(segment(snake, 0));
      const heading = snake.turns[0] ?? snake.heading;
      if (snake.crash) head.fill('X', { fg: 'white', bg: 'red', bold: true });
      else if (isSolid) head.centre(0, EYES[heading], { ...skin, bold: true });
      else if (isClassic) head.fill('O', { fg: 'white', bg: 'grass', bold: true });
      else head.fill(NOSES[heading], skin);
    });
    if (isTable && view.steps === 0) drawNames(field, context, size);
    drawOutNote(field, stage, messages);
  },

  ringsBell: (event, { setup, people }) =>
    event.kind !== 'start' && (setup.snakes <= 2 || people.includes(event.seat)),
};
