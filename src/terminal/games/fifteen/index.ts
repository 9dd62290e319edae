import { pointOf } from '../../../engine/grid.ts';
import { BLANK, gridOf, parseBoard } from '../../../games/fifteen/board.ts';
import type { Fifteen } from '../../../games/fifteen/index.ts';
import type { Area } from '../../canvas.ts';
import type { GameUi } from '../../game-ui.ts';
import { prompt } from '../../ui/prompt.ts';
import { drawArrow } from './arrow.ts';
import { drawNumeral } from './numerals.ts';

const MAX_TILE_HEIGHT = 7;

interface Look {
  readonly isDark: boolean;
  readonly isHome: boolean;
  readonly isHinted: boolean;
}

function drawTile(area: Area, tile: number, { isDark, isHome, isHinted }: Look): void {
  const bg = isHinted ? 'yellow' : isDark ? 'orange' : 'white';
  const fg = bg === 'orange' ? 'white' : 'bark';
  const rim = { fg: bg === 'white' ? 'wood' : 'bark', bg } as const;
  area.fill(' ', { bg });
  const face = area.height >= 3 ? area.frame(rim, isHinted ? 'heavy' : 'round') : area;
  if (area.hasBlockColour && face.height >= 3) drawNumeral(face, tile, fg, bg);
  else
    face.centre(
      (face.height - 1) >> 1,
      area.height >= 3 ? `${tile}` : `[${`${tile}`.padStart(2)}]`,
      { fg, bg, bold: true },
    );
  if (isHome && area.height > 1) area.centre(area.height - 1, '•', { fg, bg });
}

export const ui: GameUi<Fifteen> = {
  minSize({ view }) {
    const { width } = gridOf(view.tiles);
    return { width: 5 * width + 4, height: width + 2 };
  },

  draw(area, { stage, setMouseArea }) {
    const { hint } = stage;
    const { tiles } = stage.view;
    const grid = gridOf(tiles);
    const size = grid.width;
    const height = Math.max(
      1,
      Math.min(
        MAX_TILE_HEIGHT,
        Math.floor((area.height - 2) / size),
        Math.floor(((area.width - 4) / size - 1) / 2),
      ),
    );
    const width = Math.max(5, 2 * height + 1);
    const tray = area.centred(width * size + 4, height * size + 2).fill(' ', { bg: 'bark' });
    const inside = tray.frame({ fg: 'wood', bg: 'bark' }, 'heavy').inset(1, 0);
    setMouseArea(inside, grid);
    tiles.forEach((tile, cell) => {
      const [{ x, y }, home] = [pointOf(grid, cell), pointOf(grid, tile - 1)];
      const place = inside.part(x * width, y * height, width, height);
      if (tile !== BLANK) {
        const isDark = (home.x + home.y) % 2 === 0;
        drawTile(place, tile, { isDark, isHome: tile === cell + 1, isHinted: tile === hint?.tile });
      } else if (hint) {
        drawArrow(place, hint.way);
      }
    });
  },

  ringsBell: ({ kind }) => kind === 'home',

  field(name, { app, messages, setup, change }) {
    if (name !== 'tiles') return [];
    const [label, note] = [messages.text('option-tiles'), messages.text('option-tiles.about')];
    const value = setup.tiles?.join(' ') ?? '';
    const read = (text: string): number[] | undefined =>
      text.trim() ? parseBoard(text) : undefined;
    const act = async (): Promise<void> => {
      const typed = await prompt(app, messages, { title: label, note, value, read });
      if (typed) change({ tiles: typed.answer });
    };
    return [{ label, note, value, act }];
  },
};
