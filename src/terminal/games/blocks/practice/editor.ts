import { type Direction, type Point, STEP } from '../../../../engine/grid.ts';
import { WIDTH } from '../../../../games/blocks/fumen/page.ts';
import type { BlocksGame } from '../../../../games/blocks/index.ts';
import type { Shape } from '../../../../games/blocks/shapes.ts';
import type { GameChoice } from '../../../../play/choice.ts';
import {
  BRUSHES,
  FUMEN_EDITOR,
  type PositionScreen,
} from '../../../../play/games/blocks/practice/position-screen.ts';
import { showingProblems } from '../../../../play/screens/front-end.ts';
import type { Layer } from '../../../app.ts';
import type { Area } from '../../../canvas.ts';
import { GREY } from '../../../colours.ts';
import type { PageContext } from '../../../game-ui.ts';
import { type Key, nameOf } from '../../../input.ts';
import { shorten, wrap } from '../../../text.ts';
import { drawHelp, keySpans } from '../../../ui/help.ts';
import { showLink } from '../../../ui/link.ts';
import { cycle, menu } from '../../../ui/menu.ts';
import { prompt } from '../../../ui/prompt.ts';
import { showShare } from '../../../ui/share.ts';
import { CELL, drawPage } from './picture.ts';

const WELL_WIDTH = WIDTH * CELL.width + 2;
const PANEL_WIDTH = 50;
const GRAVITIES = [0, 1, 3, 5, 8, 10, 12, 15, 20];

type Command = readonly [key: string, label: string, act: () => unknown];
type Choice = GameChoice<BlocksGame> | undefined;

class Editor implements Layer {
  readonly #context: PageContext<BlocksGame>;
  readonly #screen: PositionScreen;
  readonly #done: (choice: Choice) => void;
  #cursor: Point = { x: 0, y: 0 };

  constructor(
    context: PageContext<BlocksGame>,
    screen: PositionScreen,
    done: (choice: Choice) => void,
  ) {
    this.#context = context;
    this.#screen = screen;
    this.#done = done;
  }

  minSize(): { width: number; height: number } {
    return { width: 60, height: 18 };
  }

  draw(area: Area): void {
    const { messages, accent } = this.#context.game;
    const { text } = messages;
    const { book, caption, height } = this.#screen;
    const rows = Math.min(height, area.height - 3);
    const whole = area
      .part(0, 0, area.width, area.height - 1)
      .centred(Math.min(area.width, WELL_WIDTH + 2 + PANEL_WIDTH), rows + 2);
    this.#drawWell(whole.part(0, 0, WELL_WIDTH, rows + 2).frame(GREY));

    const panel = whole.part(WELL_WIDTH + 2, 0, whole.width - WELL_WIDTH - 2, whole.height);
    const page = text('fumen-page', { page: book.at + 1, pages: book.pages.length });
    panel.spans(0, 0, [[text('position'), { fg: accent, bold: true }], [`  ${page}`]]);
    const commands = this.#commands;
    commands.forEach(([key, label, act], y) =>
      panel.spans(
        0,
        y + 2,
        keySpans([key.toUpperCase(), shorten(label, panel.width - 4), () => this.#run(act)]),
      ),
    );
    wrap(caption.note, panel.width).forEach((line, y) =>
      panel.put(0, commands.length + 3 + y, line),
    );
    drawHelp(area, [
      ['←↑↓→', text('help-move')],
      [text('key-Space'), text('position-paint')],
      [text('key-Enter'), text('play'), () => this.#run(() => this.#play())],
      [text('key-Escape'), text('back'), () => this.#done(undefined)],
    ]);
  }

  key(key: Key): boolean {
    if (key.action === 'release') return true;
    const { code } = key;
    const act = this.#commands.find(([own]) => own === nameOf(key))?.[2];
    if (act) this.#run(act);
    else if (code.startsWith('Arrow'))
      this.#move(code.slice('Arrow'.length).toLowerCase() as Direction, key.shift);
    else if (code === 'Space') this.#screen.paint(this.#cursor);
    else if (code === 'Enter') this.#run(() => this.#play());
    else if (code === 'Escape') this.#done(undefined);
    else return false;
    return true;
  }

  paste(text: string): void {
    this.#run(() => this.#screen.open(text));
  }

  get #commands(): Command[] {
    const { text } = this.#context.game.messages;
    const screen = this.#screen;
    const { brush, gravity, caption } = screen;
    const { queue, held, note } = caption;
    const holds = [undefined, ...BRUSHES.slice(1)] as (Shape | undefined)[];
    return [
      [
        'b',
        `${text('brush')}: ${text('sign', { sign: brush.value })}`,
        () => (brush.value = cycle<string>(BRUSHES, brush.value, 1)),
      ],
      [
        'n',
        `${text('queue')}: ${queue || '–'}`,
        () => this.#ask('queue', queue, (typed) => screen.setQueue(typed)),
      ],
      [
        'h',
        `${text('button-hold')}: ${held ?? '–'}`,
        () => screen.setCaption({ held: cycle(holds, held, 1) }),
      ],
      [
        'g',
        `${text('option-gravity')}: ${gravity.value}`,
        () => (gravity.value = cycle(GRAVITIES, gravity.value, 1)),
      ],
      [
        'c',
        text('fumen-note'),
        () => this.#ask('fumen-note', note, (typed) => screen.setCaption({ note: typed })),
      ],
      [',', text('fumen-previous'), () => screen.turn(-1)],
      ['.', text('fumen-next'), () => screen.turn(1)],
      ['a', text('fumen-add'), () => screen.addPage()],
      ['d', text('fumen-remove'), () => screen.removePage()],
      ['x', text('position-clear'), () => screen.clear()],
      ['u', text('undo'), () => screen.undo()],
      ['r', text('redo'), () => screen.redo()],
      ['o', text('fumen-open'), () => this.#ask('fumen-open', '', (typed) => screen.open(typed))],
      ['s', text('share'), () => this.#share()],
    ];
  }

  /** A low window shows the rows round the cursor. */
  #drawWell(inside: Area): void {
    const { x, y } = this.#cursor;
    const lowest = Math.max(0, y - inside.height + 1);
    drawPage(inside, this.#screen.page, lowest);
    inside.put(x * CELL.width, inside.height - 1 - y + lowest, '()', { bold: true, inverse: true });
    inside.onMouse((mouse) => {
      if ((mouse.action !== 'down' && mouse.action !== 'drag') || !inside.holds(mouse)) return;
      this.#cursor = {
        x: Math.floor((mouse.x - inside.left) / CELL.width),
        y: lowest + inside.top + inside.height - 1 - mouse.y,
      };
      this.#screen.paint(this.#cursor, mouse.action === 'down');
    });
  }

  /** With Shift, the last stroke goes on. */
  #move(direction: Direction, paints: boolean): void {
    const [x, y] = [this.#cursor.x + STEP[direction].x, this.#cursor.y - STEP[direction].y];
    if (x < 0 || x >= WIDTH || y < 0 || (direction === 'up' && y >= this.#screen.height)) return;
    this.#cursor = { x, y };
    if (paints) this.#screen.paint(this.#cursor, false);
  }

  #play(): void {
    this.#done(this.#screen.play());
  }

  #run(act: () => unknown): void {
    const { app, game } = this.#context;
    void showingProblems({ messages: game.messages, frontEnd: app }, act);
  }

  #ask(id: string, value: string, read: (typed: string) => void): Promise<unknown> {
    const { app, game } = this.#context;
    const { text, find } = game.messages;
    return prompt(app, game.messages, { title: text(id), note: find(`${id}-note`), value, read });
  }

  async #share(): Promise<void> {
    const { app, game } = this.#context;
    const { text } = game.messages;
    const { fumen, path } = this.#screen;
    const topic = await menu<string>(app, {
      title: text('share'),
      accent: game.accent,
      rows: (close) =>
        ['share-position', 'fumen', 'fumen-link'].map((id) => ({
          label: text(id),
          note: text(`${id}.about`),
          act: () => close(id),
        })),
    });
    if (topic === 'share-position') await showShare(app, game, { topic, hash: `#/${path}` }, {});
    else if (topic)
      await showLink(app, {
        link: topic === 'fumen' ? fumen : FUMEN_EDITOR + fumen,
        paragraphs: [[text(`${topic}.about`)]],
        isScannable: topic !== 'fumen',
        file: { name: 'fumen.txt' },
      });
  }
}

/** Resolves with the game to play, or with nothing if the player goes back. */
export function editPosition(
  context: PageContext<BlocksGame>,
  screen: PositionScreen,
): Promise<Choice> {
  return context.app.show((done) => new Editor(context, screen, done));
}
