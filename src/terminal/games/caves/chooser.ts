import { LEVELS } from '../../../games/caves/cave.ts';
import { fileName } from '../../../games/caves/editor/names.ts';
import { summaryOf as draftSummary } from '../../../games/caves/editor/sets.ts';
import { clamp } from '../../../games/caves/editor/shapes.ts';
import { writeSet } from '../../../games/caves/files/set.ts';
import type { Setup } from '../../../games/caves/rules.ts';
import { atOnce } from '../../../games/caves/runs.ts';
import { summaryOf } from '../../../i18n/wording.ts';
import { CaveChooser } from '../../../play/games/caves/screens/cave-chooser.ts';
import {
  type CaveDetails,
  type CaveList,
  type CaveReplay,
  setSummary,
} from '../../../play/games/caves/screens/cave-list.ts';
import { legibleSet } from '../../../play/games/caves/screens/read-caves.ts';
import type { OpenSet } from '../../../play/games/caves/sets.ts';
import { GREY } from '../../colours.ts';
import { contextFor } from '../../front-end.ts';
import { watch } from '../../pages/watch.ts';
import { cycle, menu, type Row } from '../../ui/menu.ts';
import { saveAs } from '../../ui/save-as.ts';
import { chooseRun } from './arcade.ts';
import type { Context } from './context.ts';
import { editCave } from './editor/index.ts';
import { askForEncoding } from './encoding.ts';
import { ALARM, factsOf, numbered, problemsOf } from './facts.ts';
import { chooseLibrary } from './library.ts';
import { askForFile, fileQuestions, importCaveFile } from './opening.ts';
import {
  type Action,
  type PreviewItem,
  type PreviewListState,
  showPreviewList,
} from './preview-list.ts';
import { chooseTrashed } from './trash.ts';

/** Stands for the player's own caves among the names of the sets. */
const OWN = Symbol();
/** The name of a set, `OWN`, or nothing for the campaign. */
type Tab = string | typeof OWN | undefined;

/** One cave of a list. */
interface Place {
  readonly list: CaveList;
  readonly index: number;
}

const placesIn = (list: CaveList): Place[] => list.entries.map((_, index) => ({ list, index }));

/** Shows the campaign, the player's own caves or one set at a time. */
class ChooserTabs {
  shown!: PreviewListState;
  done = (_setup: Setup): void => {};

  readonly #context: Context;
  readonly #chooser: CaveChooser;
  #level: number;
  #tab: Tab;

  constructor(context: Context, chooser: CaveChooser) {
    this.#context = context;
    this.#chooser = chooser;
    this.#level = chooser.current.level ?? 1;
  }

  /** Shows the campaign if the wanted tab is not there. `chosen` is the index of a row. */
  async turnTo(wanted: Tab, chosen?: number): Promise<void> {
    const { messages } = this.#context.game;
    const chooser = this.#chooser;
    const { sets, drafts } = chooser.contents.value;
    const tabs: Tab[] = [
      undefined,
      ...(drafts.length > 0 ? ([OWN] as const) : []),
      ...sets.map(({ name }) => name).sort(),
    ];
    const isOwn = drafts.some(({ name }) => wanted === OWN || wanted === name);
    const set = !isOwn && typeof wanted === 'string' ? await chooser.findList(wanted) : undefined;
    const tab = (this.#tab = isOwn ? OWN : set?.title);
    const lists = isOwn
      ? drafts.map((draft) => chooser.draftList(draft))
      : [set ?? chooser.campaign];
    const places = lists.flatMap(placesIn);
    const { set: lastSet, number = 1 } = chooser.current;
    const last = places.findIndex(
      ({ list, index }) => list.set?.playable.name === lastSet && index === number - 1,
    );
    const summary = { count: places.length, author: set?.set?.playable.set.author ?? '' };
    this.shown = {
      title: isOwn ? messages.text('your-caves') : lists[0]!.title,
      subtitle: tab === undefined ? chooser.campaignSummary : setSummary(messages, summary),
      count: places.length,
      chosen: clamp(chosen ?? last, 0, places.length - 1),
      itemAt: (row) => this.#item(places[row]!),
      sideways:
        tabs.length > 1
          ? { label: messages.text('other-sets'), go: (by) => this.turnTo(cycle(tabs, tab, by)) }
          : undefined,
    };
  }

  #item(place: Place): PreviewItem {
    const { messages } = this.#context.game;
    const { list, index } = place;
    const level = this.#level;
    const details = list.details(index, level);
    const { setup } = details;
    const { name, about } = list.entries[index]!;
    const complaints = problemsOf(details);
    const sheet = this.#chooser.recordsOf(setup);
    const score = sheet?.bests.find((best) => best.name === 'score')?.value;
    const difficulty = setup?.level ? ` · ${messages.text('cave-level', { level })}` : '';
    const draft = list.entries.length > 1 ? list.set?.kept?.draft : undefined;
    return {
      label: numbered(index, name),
      value: score === undefined ? (complaints ? '!' : '') : `★ ${score}`,
      cave: setup?.cave,
      notes: [
        [complaints, ALARM],
        [setup ? factsOf(messages, setup.cave) + difficulty : '', GREY],
        [sheet ? summaryOf(messages, sheet) : '', { bold: true }],
        [
          draft
            ? `${draftSummary(draft).title} · ${index + 1}`
            : about || (list.set?.playable.set.description ?? ''),
        ],
      ],
      actions: this.#actionsFor(place, details),
    };
  }

  #actionsFor(place: Place, { cave, setup, replays }: CaveDetails): Action[] {
    const { list, index } = place;
    const { set } = list;
    const action = (key: string, id: string, act: () => unknown): Action[] => [
      { key, label: this.#context.game.messages.text(id), act },
    ];
    const harder = (): number => (this.#level = (this.#level % LEVELS) + 1);
    return [
      ...(setup ? action('Enter', 'play', () => this.done(list.deal(index, this.#level))) : []),
      ...(set && list.entries.length > 1 ? action('a', 'run', () => this.#run(set)) : []),
      ...(this.#chooser.contents.value.libraries.length > 0
        ? action('l', 'libraries', () => this.#browse())
        : []),
      ...(this.#chooser.contents.value.trashed.length > 0
        ? action('u', 'trash.undo', () => this.#restore())
        : []),
      ...(set?.original ? action('c', 'encoding', () => this.#recode(set)) : []),
      ...(set?.playable.hasLevels ? action('d', 'chooser.level', harder) : []),
      ...(replays.length > 0 ? action('w', 'chooser.watch', () => this.#watch(replays)) : []),
      ...(cave ? action('e', 'chooser.edit', () => this.#edit(place)) : []),
      ...action('o', 'chooser.open', () => this.#open()),
      ...(set ? action('s', 'do-save', () => this.#save(set)) : []),
      ...(set && !set.kept ? action('x', 'remove-set', () => this.#remove(list.title)) : []),
    ];
  }

  async #watch(replays: readonly CaveReplay[]): Promise<void> {
    const { app, game } = this.#context;
    const notes = replays.length > 1 ? replays.map(({ check }) => check && atOnce(check())) : [];
    const rows = (close: (replay: CaveReplay) => void): Row[] =>
      replays.map((replay, index) => ({
        label: replay.label,
        note: notes[index],
        act: () => close(replay),
      }));
    const spec = { title: game.messages.text('replays'), accent: game.accent, rows };
    const chosen = replays.length === 1 ? replays[0] : await menu(app, spec);
    const playedOn = chosen && (await watch(app, game, chosen.load()));
    if (playedOn) this.done(playedOn.setup as Setup);
  }

  async #edit({ list, index }: Place): Promise<void> {
    await editCave(this.#context, list.set, index);
    // The draft that was edited may now be the first of the player's own.
    await this.#context.app.prepare(
      this.#reload(this.#tab, list.set?.kept ? index : this.shown.chosen),
    );
  }

  async #open(): Promise<void> {
    const name = await askForFile(this.#context, (file) => importCaveFile(this.#context, file));
    await this.#reload(name ?? this.#tab, name === undefined ? this.shown.chosen : undefined);
  }

  async #browse(): Promise<void> {
    await this.#reload((await chooseLibrary(this.#context)) ?? this.#tab);
  }

  async #run({ playable }: OpenSet): Promise<void> {
    const setup = await chooseRun(this.#context, playable, this.#level);
    if (setup) this.done(setup);
  }

  async #reload(tab: Tab, chosen?: number): Promise<void> {
    await this.#chooser.refresh();
    await this.turnTo(tab, chosen);
  }

  /** A set with garbled letters is not written before the user has chosen its encoding. */
  async #save(open: OpenSet): Promise<void> {
    const set = await legibleSet(fileQuestions(this.#context), open);
    if (set) await saveAs(this.#context.app, fileName(open.playable.name, 'bd'), writeSet(set));
  }

  async #recode(open: OpenSet): Promise<void> {
    const { bytes, encoding } = open.original!;
    const chosen = await askForEncoding(this.#context, bytes, encoding);
    if (chosen)
      await this.turnTo((await this.#chooser.recode(open, chosen)).title, this.shown.chosen);
  }

  async #remove(name: string): Promise<void> {
    if (await this.#chooser.remove(name)) await this.turnTo(undefined);
  }

  async #restore(): Promise<void> {
    const item = await chooseTrashed(this.#context, this.#chooser.contents.value.trashed);
    if (!item) return;
    await this.#chooser.restore(item);
    await this.turnTo(item.kind === 'set' ? item.title : OWN, 0);
  }
}

/** Begins in the set of that name, or else where the player was last. */
export async function chooseCave(context: Context, set?: string): Promise<Setup | undefined> {
  const chooser = await CaveChooser.load(contextFor(context.app, context.game, {}));
  const tabs = new ChooserTabs(context, chooser);
  await tabs.turnTo(set ?? chooser.current.set);
  return showPreviewList<Setup>(context, (done) => {
    tabs.done = done;
    return () => tabs.shown;
  });
}
