import { range } from '../../../engine/grid.ts';
import { LEVELS } from '../../../games/caves/cave.ts';
import { fileName } from '../../../games/caves/editor/names.ts';
import { writeSet } from '../../../games/caves/files/set.ts';
import type { Setup } from '../../../games/caves/rules.ts';
import { summaryOf } from '../../../i18n/wording.ts';
import { loadProgress, type Progress } from '../../../play/games/caves/progress.ts';
import { restore } from '../../../play/games/caves/restore.ts';
import { type Found, Sets } from '../../../play/games/caves/sets.ts';
import { Trash, TRASH_DAYS, type Trashed } from '../../../play/games/caves/trash.ts';
import { SOFT } from '../../inks.ts';
import { watch } from '../../pages/watch.ts';
import { confirm, cycle, menu, type Row } from '../../ui/menu.ts';
import { saveAs } from '../../ui/save-as.ts';
import {
  campaign,
  type Collection,
  collectionOf,
  type Film,
  type Offer,
  ownCaves,
} from './collections.ts';
import type { Context } from './context.ts';
import { editCave } from './editor/index.ts';
import { askForEncoding, legibleSet } from './encoding.ts';
import { ALARM, factsOf, numbered } from './facts.ts';
import { type Action, type Exhibit, type Exhibition, gallery } from './gallery.ts';
import { askForFile, keepFile } from './opening.ts';
import { chooseTrashed } from './trash.ts';

/** Stands for the player's own caves among the names of their sets. */
const OWN = Symbol();

/** The name of a set, `OWN`, or nothing for the campaign. */
type Place = string | typeof OWN | undefined;

/** The campaign, the player's own caves and their sets, one at a time. */
class Chooser {
  shown!: Exhibition;
  done = (_setup: Setup): void => {};
  readonly #context: Context;
  readonly #sets: Sets;
  readonly #progress: Progress;
  #level: number;
  #place: Place;
  #trashed: readonly Trashed[] = [];

  constructor(context: Context, progress: Progress) {
    this.#context = context;
    this.#sets = new Sets(context.app.shelf);
    this.#progress = progress;
    this.#level = progress.current.level ?? 1;
  }

  /** Shows the campaign in place of what is not there. `chosen` is the index of a cave. */
  async turnTo(wanted: Place, chosen?: number): Promise<void> {
    const {
      app,
      kit: { messages },
    } = this.#context;
    const { current } = this.#progress;
    const own = await this.#sets.listOwn();
    const names = (await this.#sets.list()).map(({ name }) => name).sort();
    const places: Place[] = [undefined, ...(own.length > 0 ? ([OWN] as const) : []), ...names];
    const isOwn = own.some(({ name }) => wanted === OWN || wanted === name);
    const found = !isOwn && typeof wanted === 'string' ? await this.#sets.find(wanted) : undefined;
    const place = (this.#place = isOwn ? OWN : found?.lineup.name);
    const collection = isOwn
      ? ownCaves(messages, own)
      : found
        ? collectionOf(messages, found)
        : campaign(messages);
    this.#trashed = await new Trash(app.shelf).list();

    const { title, count } = collection;
    const ownAt = isOwn ? own.findIndex(({ name }) => name === current.set) : -1;
    const before = own.slice(0, Math.max(0, ownAt)).flatMap((listing) => listing.names).length;
    const last = ownAt >= 0 || current.set === place ? before + (current.number ?? 1) - 1 : 0;
    const go = (by: number): Promise<void> => this.turnTo(cycle(places, place, by));
    this.shown = {
      title,
      subtitle: this.#subtitleOf(collection, found),
      count,
      chosen: Math.min(count - 1, chosen ?? last),
      exhibitAt: (index) => this.#exhibit(collection, index),
      sideways: places.length > 1 ? { label: messages.text('other-sets'), go } : undefined,
    };
  }

  #subtitleOf(collection: Collection, found: Found | undefined): string {
    const { text } = this.#context.kit.messages;
    const { count } = collection;
    if (this.#place !== undefined) {
      const author = found?.lineup.set.author;
      return `${text('set-size', { count })} ${author ? text('set-author', { author }) : ''}`;
    }
    const won = range(count).filter((index) =>
      this.#progress.sheetOf(collection.offer(index, 1).setup!),
    );
    return text('caves-won', { won: won.length, count });
  }

  #exhibit(collection: Collection, index: number): Exhibit {
    const { messages } = this.#context.kit;
    const { text } = messages;
    const level = this.#level;
    const offer = collection.offer(index, level);
    const { name, about, setup, trouble = '' } = offer;
    const sheet = setup && this.#progress.sheetOf(setup);
    const score = sheet?.bests.find((best) => best.name === 'score')?.value;
    const difficulty = setup?.level ? ` · ${text('cave-level', { level })}` : '';
    return {
      label: numbered(messages, index, name),
      value: score === undefined ? (trouble ? '!' : '') : `★ ${score}`,
      cave: setup?.cave,
      notes: [
        [trouble, ALARM],
        [setup ? factsOf(messages, setup.cave) + difficulty : '', SOFT],
        [sheet ? summaryOf(messages, sheet) : '', { bold: true }],
        [about],
      ],
      actions: this.#actionsFor(offer),
    };
  }

  #actionsFor(offer: Offer): Action[] {
    const { found, setup, canEdit, deal, films } = offer;
    const context = this.#context;
    const action = (key: string, id: string, act: () => unknown): Action[] => [
      { key, label: context.kit.messages.text(id), act },
    ];
    const harder = (): number => (this.#level = (this.#level % LEVELS) + 1);
    return [
      ...(setup ? action('Enter', 'play', () => this.done(deal())) : []),
      ...(this.#trashed.length > 0 ? action('u', 'trash.undo', () => this.#restore()) : []),
      ...(found?.original ? action('c', 'encoding', () => this.#recode(found)) : []),
      ...(found?.lineup.hasLevels ? action('d', 'chooser.level', harder) : []),
      ...(films ? action('w', 'chooser.watch', () => this.#watch(films())) : []),
      ...(canEdit ? action('e', 'chooser.edit', () => this.#edit(offer)) : []),
      ...action('o', 'chooser.open', () => this.#open()),
      ...(found ? action('s', 'do-save', () => this.#save(found)) : []),
      ...(found && !found.kept
        ? action('x', 'remove-set', () => this.#remove(found.lineup.name))
        : []),
    ];
  }

  async #watch(films: readonly Film[]): Promise<void> {
    const { app, kit } = this.#context;
    const rows = (close: (film: Film) => void): Row[] =>
      films.map((film) => ({ ...film, act: () => close(film) }));
    const spec = { title: kit.messages.text('replays'), accent: kit.accent, rows };
    const chosen = films.length === 1 ? films[0] : await menu(app, spec);
    const takenUp = chosen && (await watch(app, kit, chosen.replay()));
    if (takenUp) this.done(takenUp.setup as Setup);
  }

  async #edit({ found, index }: Offer): Promise<void> {
    await editCave(this.#context, found, index);
    // The draft that was edited may now be the first of the player's own.
    await this.#context.app.prepare(
      this.turnTo(this.#place, found?.kept ? index : this.shown.chosen),
    );
  }

  async #open(): Promise<void> {
    const name = await askForFile(this.#context, (file) => keepFile(this.#context, file));
    if (name !== undefined) await this.turnTo(name);
  }

  /** Letters that could not be read are not written before the user has seen to their encoding. */
  async #save(found: Found): Promise<void> {
    const set = await legibleSet(this.#context, found);
    if (set) await saveAs(this.#context.app, fileName(found.lineup.name, 'bd'), writeSet(set));
  }

  async #recode(found: Found): Promise<void> {
    const { bytes, encoding } = found.original!;
    const chosen = await askForEncoding(this.#context, bytes, encoding);
    if (chosen) await this.turnTo(await this.#sets.recode(found, chosen), this.shown.chosen);
  }

  async #remove(name: string): Promise<void> {
    const { app, kit } = this.#context;
    const { text } = kit.messages;
    const note = text('confirm-remove.note', { days: TRASH_DAYS });
    if (!(await confirm(app, text('confirm-remove', { name }), note))) return;
    await this.#sets.remove(name);
    await this.turnTo(undefined);
  }

  async #restore(): Promise<void> {
    const item = await chooseTrashed(this.#context, this.#trashed);
    if (!item) return;
    await restore(this.#context.app.shelf, item);
    await this.turnTo(item.kind === 'set' ? item.title : OWN, 0);
  }
}

/** Begins in the set of that name, or else where the player was last. */
export async function chooseCave(context: Context, set?: string): Promise<Setup | undefined> {
  const progress = await loadProgress(context.app.shelf);
  const chooser = new Chooser(context, progress);
  await chooser.turnTo(set ?? progress.current.set);
  return gallery<Setup>(context, (done) => {
    chooser.done = done;
    return () => chooser.shown;
  });
}
