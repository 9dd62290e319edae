import { existsSync } from 'node:fs';
import path from 'node:path';
import { Problem } from '../../../../engine/message.ts';
import type { Cave } from '../../../../games/caves/cave.ts';
import { type Format, formatNamed } from '../../../../games/caves/files/format.ts';
import { MAX_FILE_BYTES } from '../../../../games/caves/files/set.ts';
import type {
  EditorScreen,
  ReadOptions,
} from '../../../../play/games/caves/screens/editor-screen.ts';
import { readBytes, saveFile, typedPath } from '../../../files.ts';
import { confirm } from '../../../ui/menu.ts';
import { prompt } from '../../../ui/prompt.ts';
import type { Context } from '../context.ts';
import { readCaveFile } from '../files.ts';

/** The file that a draft was read from or saved to. */
interface Source {
  readonly path: string;
  readonly format: Format;
  /** What it held then. If it holds anything else now, it is not replaced without asking. */
  readonly bytes: Uint8Array | undefined;
  /** While this is the cave in the editor, there is nothing to save. */
  readonly cave: Cave | undefined;
}

/** What the terminal's editor has beyond the page's: a file that Save writes to. */
export class DraftFile {
  source: Source | undefined;
  readonly #context: Context;
  readonly #screen: EditorScreen;

  constructor(context: Context, screen: EditorScreen) {
    const { events } = screen.draftEditor;
    this.#context = context;
    this.#screen = screen;
    events.on('open', () => (this.source = undefined));
    events.on('turn', (from) => this.#follow(this.source?.cave === from));
    events.on('changeSet', () => this.#follow(false));
  }

  get isUnsaved(): boolean {
    return this.source !== undefined && this.source.cave !== this.#screen.cave.value;
  }

  /** A `.bd` file also holds the winning runs, so a new one is worth saving. */
  noteNewRun(): void {
    if (this.source?.format === 'bd') this.#follow(false);
  }

  /** Opens a file or a link as a new draft. False if the author gives up. Throws a Problem. */
  async open(given: string, options?: ReadOptions): Promise<boolean> {
    const file = await readCaveFile(given);
    const opened = await this.#screen.readFile(file, options);
    if (!opened) return false;
    const { draft, codes } = opened;
    this.#screen.draftEditor.open(draft);
    this.#screen.warnOfLosses();
    // Another program could no longer read its map, once that is saved with Octet's codes.
    const isForeign = file.format === 'map' && Object.keys(codes).length > 0;
    if (!isForeign && !file.isConverted)
      this.source = { path: given, format: file.format, bytes: file.bytes, cave: draft.cave };
    return true;
  }

  async save(): Promise<void> {
    if (this.source) await this.#write(this.source.path, this.source.format);
    else await this.saveAs('bd');
  }

  /** The extension that the author types decides the format; `format` is the one proposed. */
  async saveAs(format: Format): Promise<void> {
    const { app, game } = this.#context;
    const value = this.source
      ? path.format({ ...path.parse(this.source.path), base: '', ext: `.${format}` })
      : this.#screen.fileName(format);
    const read = async (typed: string): Promise<void> => {
      const given = typedPath(typed);
      const named = formatNamed(given);
      const isSaved =
        typed.trim() && (await this.#write(named ? given : `${given}.${format}`, named ?? format));
      if (!isSaved) throw new Problem('choose-another-name');
    };
    await prompt(app, game.messages, {
      title: game.messages.text(`do-save-${format}`),
      value,
      read,
    });
  }

  /** A map holds one cave, so it must not get another cave of the set in its place. */
  #follow(isSaved: boolean): void {
    const cave = isSaved ? this.#screen.draftEditor.editor.cave : undefined;
    this.source = this.source?.format === 'bd' ? { ...this.source, cave } : undefined;
  }

  async #mayReplace(file: string): Promise<boolean> {
    const { app, game } = this.#context;
    if (!existsSync(file)) return true;
    const known = this.source?.path === file ? this.source.bytes : undefined;
    if (known && Buffer.compare(known, await readBytes(file, MAX_FILE_BYTES)) === 0) return true;
    return confirm(app, game.messages.text(known ? 'confirm-changed' : 'confirm-replace'), file);
  }

  /** False if the author does not want a file replaced. */
  async #write(file: string, format: Format): Promise<boolean> {
    const { app, game } = this.#context;
    const cave = this.#screen.cave.value;
    const { content, warning } = this.#screen.write(format);
    const bytes = Buffer.from(content);
    if (!(await this.#mayReplace(file))) return false;
    await saveFile(file, bytes);
    this.source = { path: file, format, bytes, cave };
    app.notify([game.messages.text('saved', { file }), warning].filter(Boolean).join(' '), {
      stays: true,
    });
    return true;
  }
}
