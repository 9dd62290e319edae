import { pointOf } from '../../../engine/grid.ts';
import { fullBoard, type Jump, jumpsFrom, nameOf } from '../../../games/pegs/board.ts';
import { chosenPeg } from '../../../games/pegs/controls.ts';
import type { Pegs } from '../../../games/pegs/index.ts';
import { JUMPED_MS } from '../../../games/pegs/rules.ts';
import type { Area } from '../../canvas.ts';
import type { ColourName } from '../../colours.ts';
import type { GameUi } from '../../game-ui.ts';
import { cycle } from '../../ui/menu.ts';

interface Look {
  readonly face: string;
  readonly colour: ColourName;
}

const MOODS = {
  calm: { face: '•_•', colour: 'teal' },
  eager: { face: '^o^', colour: 'yellow' },
  dismayed: { face: 'x_x', colour: 'pink' },
} satisfies Record<string, Look>;

const WOOD = { fg: 'bark', bg: 'wood' } as const;

/** The hinted peg shows an arrow in the direction of its jump. */
function arrowOf({ from, over }: Jump): Look {
  const [back, on] = Math.abs(over - from) === 1 ? ['<<<', '>>>'] : ['^^^', 'vvv'];
  return { face: over < from ? back : on, colour: 'white' };
}

/** The face goes on the cell's middle row. A tall cell adds rounded caps above and below it. */
function drawPeg(place: Area, { face, colour }: Look): void {
  const y = (place.height - 1) >> 1;
  if (!place.hasBlockColour)
    return place.centre(y, place.width > 5 ? `(${face})` : face, {
      bg: place.hasColour ? colour : undefined,
    });
  const edge = { fg: colour, bg: 'wood' } as const;
  const isTall = place.height > 2;
  const x = (place.width - 5) >> 1;
  place.spans(x, y, [
    [isTall ? '█' : '▐', edge],
    [face, { fg: 'black', bg: colour, bold: true }],
    [isTall ? '█' : '▌', edge],
  ]);
  if (isTall) ['▄▄▄', '▀▀▀'].forEach((cap, side) => place.put(x + 1, y - 1 + 2 * side, cap, edge));
}

export const ui: GameUi<Pegs> = {
  minSize: ({ view }) => ({ width: 5 * view.width + 6, height: view.height + 2 }),

  draw(area, { stage, setMouseArea }) {
    const { view, cursor, result, hint } = stage;
    const isRoomy = area.width >= 7 * view.width + 6 && area.height >= 3 * view.height + 2;
    const width = isRoomy ? 7 : 5;
    const height = Math.min(width > 5 ? 3 : 2, Math.floor((area.height - 2) / view.height));
    const board = area.centred(
      width * view.width + 6,
      height * view.height + 2 + Number(height === 2 && area.height > 2 * view.height + 2),
    );
    const inside = board.fill(' ', WOOD).frame({ fg: 'earth', bg: 'wood' }).inset(2, 0);
    const holes = inside.part(
      0,
      inside.height - height * view.height,
      inside.width,
      height * view.height,
    );
    setMouseArea(holes, view);

    const chosen = chosenPeg(cursor, view);
    const landings = chosen === undefined ? [] : jumpsFrom(view, chosen);
    const jumped = view.events.filter((jump) => stage.ageOf(jump) < JUMPED_MS);
    if (jumped[0]) area.redrawIn((JUMPED_MS - stage.ageOf(jumped[0])) / stage.speed);
    const middle = (height - 1) >> 1;

    view.holes.forEach((hole, cell) => {
      const { x, y } = pointOf(view, cell);
      const [letter = '', number = ''] = nameOf(view, cell);
      board.put(3 + x * width + (width >> 1), 0, letter, WOOD);
      board.put(0, holes.top - board.top + y * height + middle, number, WOOD);
      const place = holes.part(x * width, y * height, width, height);
      if (cell === hint?.jump.from && cell !== chosen) drawPeg(place, arrowOf(hint.jump));
      else if (hole === 'peg')
        drawPeg(place, MOODS[cell === chosen || result?.ending === 'solved' ? 'eager' : 'calm']);
      else if (jumped.some(({ over }) => over === cell)) drawPeg(place, MOODS.dismayed);
      else if (cell === hint?.jump.to)
        place.centre(middle, '(*)', { fg: 'black', bg: 'white', bold: true });
      else if (landings.some(({ to }) => to === cell))
        place.centre(middle, '(+)', { ...WOOD, bold: true });
      else if (hole === 'empty')
        place.centre(middle, place.hasBlockColour ? '○' : '·', { ...WOOD, bold: true });
      if (cursor?.at !== cell || cursor.isPointing || result) return;
      place.put(0, middle, '▶', { fg: 'black', bg: 'wood', bold: true });
      place.put(width - 1, middle, '◀', { fg: 'black', bg: 'wood', bold: true });
    });
  },

  ringsBell: () => true,
  open: async (file) => (await import('./open-board.ts')).openBoard(file),

  field(_name, { messages, setup, change }) {
    const board = fullBoard(setup.board);
    const names = board.holes.flatMap((hole, cell) =>
      hole === 'none' ? [] : [nameOf(board, cell)],
    );
    return [
      {
        label: messages.text('option-vacancy'),
        note: messages.text('option-vacancy.about'),
        value: setup.vacancy,
        change: (by) => change({ vacancy: cycle(names, setup.vacancy, by) }),
      },
    ];
  },
};
