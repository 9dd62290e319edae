import type { Grid } from '../../../../engine/grid.ts';
import { chooseEntry, EDITS } from '../../../../games/caves/editor/edits.ts';
import { TOOLS } from '../../../../games/caves/editor/tools.ts';
import type { Element } from '../../../../games/caves/elements.ts';
import { DraftEditor } from '../../../../play/games/caves/draft-editor.ts';
import { blankDraft, EditorScreen } from '../../../../play/games/caves/screens/editor-screen.ts';
import type { App, Layer } from '../../../app.ts';
import { type Area, type Span, spansWidth } from '../../../canvas.ts';
import { contextFor } from '../../../front-end.ts';
import type { Key } from '../../../input.ts';
import { drawHelp, type HelpItem } from '../../../ui/help.ts';
import { confirm } from '../../../ui/menu.ts';
import type { Context } from '../context.ts';
import { askForFile } from '../opening.ts';
import { commandOf, keyOf, showKeys } from './commands.ts';
import { DraftFile } from './draft-file.ts';
import { editorDialogs, showTestPlay } from './front-end.ts';
import { MapView } from './map-view.ts';
import {
  drawPalette,
  drawStatus,
  drawTitle,
  drawTools,
  groupSpans,
  type Panels,
} from './panels.ts';
import { Pen } from './pen.ts';

const PALETTE_WIDTH = 22;
/** The palette keeps its names beside a cave that is wider than this, which scrolls anyway. */
const AMPLE_CELLS = 44;

/** Draws the cave editor, and passes keys to its view model. */
export class EditorLayer implements Layer, Panels {
  readonly app: App;
  readonly game: Context['game'];
  readonly screen: EditorScreen;
  readonly file: DraftFile;
  readonly #mapView: MapView;
  readonly #pen: Pen;
  #leave = (): void => {};

  constructor({ app, game }: Context) {
    this.app = app;
    this.game = game;
    const draftEditor = new DraftEditor(app.store, blankDraft(game.messages));
    const frontEnd = {
      ...editorDialogs(this),
      testPlay: () => this.#testPlay(),
      run: (command: string) => this.#runOwn(command),
    };
    this.screen = new EditorScreen(contextFor(app, game, frontEnd), draftEditor);
    this.file = new DraftFile(this, this.screen);
    this.#mapView = new MapView(draftEditor, (editor) => this.#pen.endShifting(editor));
    this.#pen = new Pen(this.#mapView);
  }

  /** Resolves when the author leaves. */
  show(): Promise<void> {
    return this.app.show((done) => {
      this.#leave = done;
      return this;
    });
  }

  minSize(): Grid {
    return { width: 60, height: 12 };
  }

  close(): void {
    this.screen.draftEditor.work((editor) => this.#pen.lift(editor));
  }

  draw(area: Area): void {
    const palette = this.screen.palette.value;
    const { width, height } = area;
    drawTitle(area.part(0, 0, width), this, this.#runCommand);

    const entries = palette.length;
    const isWide = width - PALETTE_WIDTH >= 2 * Math.min(AMPLE_CELLS, this.screen.cave.value.width);
    const group = groupSpans(this, this.#runCommand);
    if (isWide && entries + Math.sign(group.length) <= height - 4) {
      drawTools(area.part(0, 1, width), this, this.#runCommand);
      const top = entries < height - 4 ? 3 : 2;
      area.part(0, 2, PALETTE_WIDTH - 1).spans(0, 0, group);
      drawPalette(area.part(0, top, PALETTE_WIDTH - 1, entries), this, this.#choose);
      this.#mapView.draw(area.part(PALETTE_WIDTH, 2, width - PALETTE_WIDTH, height - 4));
    } else {
      const name = palette.find(({ isInUse }) => isInUse)?.name ?? '';
      const title: Span[] = [...group, [name, { bold: true }]];
      const titleAt = width - 1 - spansWidth(title);
      drawTools(area.part(0, 1, titleAt), this, this.#runCommand);
      area.spans(titleAt, 1, title);
      drawPalette(area.part(1, 2, width - 1), this, this.#choose);
      this.#mapView.draw(area.part(0, 3, width, height - 5));
    }
    drawStatus(area.part(0, height - 2, width), this, this.#mapView);
    drawHelp(area, this.#help);
  }

  key(key: Key): boolean {
    const { draftEditor } = this.screen;
    const isShift = key.code.startsWith('Shift');
    if (isShift && key.action === 'release')
      draftEditor.work((editor) => this.#pen.endShifting(editor));
    if (isShift || key.action === 'release') return true;
    let isTaken = false;
    draftEditor.work((editor) => (isTaken = this.#pen.take(editor, key)));
    const command = isTaken ? undefined : commandOf(key);
    if (command && (key.action === 'press' || command in EDITS)) this.#runCommand(command);
    return isTaken || command !== undefined;
  }

  readonly #choose = (entry: Element): void =>
    this.screen.draftEditor.work((editor) => {
      this.#pen.lift(editor);
      chooseEntry(editor, entry);
    });

  readonly #runCommand = (command: string): void => {
    // Undo takes back the stroke under way, and nothing before it.
    if (command !== 'undo') this.screen.draftEditor.work((editor) => this.#pen.lift(editor));
    if (command === 'zoom-fit') return this.#mapView.zoom();
    const staysOnMap = command in EDITS || TOOLS.some((tool) => tool === command);
    void this.screen.run(command).then(() => {
      if (!staysOnMap) this.#mapView.reveal(0);
      this.app.redraw();
    });
  };

  #runOwn(command: string): unknown {
    const { file } = this;
    const commands: Record<string, () => unknown> = {
      open: () => askForFile(this, (given) => file.open(given)),
      save: () => file.save(),
      'save-bd': () => file.saveAs('bd'),
      'save-map': () => file.saveAs('map'),
      keys: () => showKeys(this),
      leave: () => this.#askToLeave(),
    };
    return commands[command]?.();
  }

  async #askToLeave(): Promise<void> {
    const { text } = this.game.messages;
    const mustAsk = this.file.isUnsaved && this.screen.draftEditor.name !== undefined;
    if (!mustAsk || (await confirm(this.app, text('confirm-leave'), text('confirm-leave.note'))))
      this.#leave();
  }

  async #testPlay(): Promise<void> {
    const { draftEditor, testPlay } = this.screen;
    const { runs } = draftEditor.draft;
    await showTestPlay(this, testPlay);
    if (draftEditor.draft.runs !== runs) this.file.noteNewRun();
  }

  get #help(): HelpItem[] {
    const { draftEditor } = this.screen;
    const { messages } = this.game;
    const { text, find } = messages;
    const { anchor, selection, clipboard } = draftEditor.editor;
    const items = (...commands: string[]): HelpItem[] =>
      commands.map((command) => [
        keyOf(messages, command),
        find(`brief.${command}`) ?? text(`do-${command}`),
        () => this.#runCommand(command),
      ]);
    const [space, escape] = [text('key-Space'), text('key-Escape')];
    if (anchor && !this.#pen.isShifting) {
      return [
        ['↑←↓→', text('how-move')],
        [space, text('brief.finish')],
        [escape, text('cancel')],
      ];
    }
    if (selection) {
      const letGo: HelpItem = [
        escape,
        text('button-cancel'),
        () => draftEditor.editor.select(undefined),
      ];
      return [...items('copy', 'cut', 'paste', 'remove', 'mirror-x', 'mirror-y'), letGo];
    }
    return [
      [space, text('how-press')],
      ...items('trial', 'undo', 'save'),
      ...(this.#mapView.scrolls ? items('zoom-fit') : []),
      ...items('keys', 'redo'),
      ...(clipboard ? items('paste') : []),
      ...items('menu'),
    ];
  }
}
