import { computed } from '@preact/signals-core';
import { Problem } from '../../../../engine/message.ts';
import { faultOf, ruleSetOf } from '../../../../games/caves/cave.ts';
import { diamondsIn, newCave } from '../../../../games/caves/editor/caves.ts';
import { type Draft, draftOf, proofOf } from '../../../../games/caves/editor/draft.ts';
import { EDITS } from '../../../../games/caves/editor/edits.ts';
import { packCave } from '../../../../games/caves/editor/link.ts';
import { elementName, fileName } from '../../../../games/caves/editor/names.ts';
import {
  EMBLEMS,
  entryFor,
  groupOf,
  groupsOf,
  nextVariant,
  paletteOf,
} from '../../../../games/caves/editor/palette.ts';
import { pictureOf } from '../../../../games/caves/editor/pictures.ts';
import {
  campaignDraft,
  cautionsOn,
  draftFrom,
  setOf,
} from '../../../../games/caves/editor/sets.ts';
import { areaBetween } from '../../../../games/caves/editor/shapes.ts';
import { TOOLS } from '../../../../games/caves/editor/tools.ts';
import { warningsOf } from '../../../../games/caves/editor/warnings.ts';
import type { CaveFile, Format } from '../../../../games/caves/files/format.ts';
import { type Codes, readMap, writeMap } from '../../../../games/caves/files/map.ts';
import { writeSet } from '../../../../games/caves/files/set.ts';
import { entryOf } from '../../../../games/caves/files/write.ts';
import type { Messages } from '../../../../i18n/messages.ts';
import {
  type CommandItem,
  type FrontEnd,
  type ScreenContext,
  showingProblems,
} from '../../../screens/front-end.ts';
import type { Share } from '../../../share-code.ts';
import { computedByValue } from '../../../signals.ts';
import type { DraftEditor } from '../draft-editor.ts';
import type { OpenSet } from '../sets.ts';
import type { CaveList } from './cave-list.ts';
import { DetailsForm, SizeForm } from './editor-forms.ts';
import { DraftCaves, DraftList, listToEdit } from './editor-lists.ts';
import { codesFor, type FileQuestions, legibleSet, readLegibly } from './read-caves.ts';
import type { TestPlay } from './test-play-screen.ts';

export interface EditorFrontEnd extends FrontEnd, FileQuestions {
  /** The commands of the menu, in order. */
  readonly menu: readonly string[];
  showMenu(items: readonly CommandItem[]): Promise<string | undefined>;
  showDetails(form: DetailsForm): Promise<void>;
  showSize(form: SizeForm): Promise<void>;
  showDrafts(list: DraftList): Promise<void>;
  showCaves(caves: DraftCaves): Promise<void>;
  showShare(share: CaveShare): Promise<void>;
  /** Resolves with the index of a cave in a file. One past the last asks for a new cave. */
  chooseCave(list: CaveList): Promise<number | undefined>;
  testPlay(): Promise<void>;
  /** Runs a command that depends on the front end, such as zooming or saving a file. */
  run(command: string): unknown;
}

/** The link of a cave, or why there is none. */
export type CaveShare =
  | { readonly error: string }
  | {
      readonly name: string;
      readonly share: Share;
      readonly hasProof: boolean;
      readonly note: string;
    };

/** What the user may have said already about how to read a file. `cave` counts from 1. */
export interface ReadOptions {
  readonly codes?: Codes | undefined;
  readonly encoding?: string | undefined;
  readonly cave?: number;
}

export function blankDraft({ text }: Messages): Draft {
  return draftOf(newCave(text('editor-untitled')));
}

/** The view model of the cave editor. The front ends add the map, with its cursor and its zoom. */
export class EditorScreen {
  readonly draftEditor: DraftEditor;
  /** Most changes of the editor only move the cursor, and leave this as it is. */
  readonly cave = computed(() => this.draftEditor.editor.cave);
  readonly title = computed(
    () => this.cave.value.name || this.#context.messages.text('editor-untitled'),
  );
  /** The cave's size, quota and time, each with the command that changes it. */
  readonly facts = computed(() => {
    const { text } = this.#context.messages;
    const { width, height, quota, seconds } = this.cave.value;
    const diamonds = diamondsIn(pictureOf(this.cave.value));
    return [
      { label: text('fact-size'), value: `${width} × ${height}`, command: 'size' },
      {
        label: text('fact-quota'),
        value: text('fact-quota.value', { quota, diamonds }),
        command: 'details',
      },
      { label: text('fact-time'), value: text('fact-time.value', { seconds }), command: 'details' },
    ];
  });
  /** What is wrong with the cave, or that nothing is. */
  readonly status = computed(() => {
    const { text, format } = this.#context.messages;
    const warnings = warningsOf(this.cave.value).map(format);
    return { text: warnings.join(' ') || text('editor-sound'), isWarning: warnings.length > 0 };
  });
  /** Where the cursor is, with the element under it or the size of the selection. */
  readonly place = computed(() => {
    const { text, format } = this.#context.messages;
    const { cursor, anchor, selection, cave, tool, elementAtCursor } = this.draftEditor.editor;
    const area = selection ?? (anchor && tool !== 'pencil' && areaBetween(anchor, cursor));
    const what = area
      ? `${area.width} × ${area.height}`
      : format(elementName(elementAtCursor, ruleSetOf(cave)));
    return text('editor-place', { x: cursor.x + 1, y: cursor.y + 1, what });
  });
  /** The parts of the palette, each with an element that stands for it. Classic caves have none. */
  readonly groups = computedByValue(() => {
    const { cave, element } = this.draftEditor.editor;
    const ruleSet = ruleSetOf(cave);
    return groupsOf(ruleSet).map((group) => ({
      group,
      isInUse: group === groupOf(element, ruleSet),
      emblem: EMBLEMS[group],
      name: this.#context.messages.text(`group-${group}`),
    }));
  });
  /** The elements of the group in use. The first ten common ones have a digit for their key. */
  readonly palette = computedByValue(() => {
    const { format, find } = this.#context.messages;
    const { cave, element } = this.draftEditor.editor;
    const ruleSet = ruleSetOf(cave);
    const group = groupOf(element, ruleSet);
    return paletteOf(ruleSet, group).map((entry, index) => ({
      entry,
      isInUse: entry === entryFor(element),
      /** The entry in use is shown in the variant that will be drawn. */
      shown: entry === entryFor(element) ? element : entry,
      hasVariants: nextVariant(entry) !== entry,
      name: format(elementName(entry, ruleSet)),
      about: find(`${elementName(entry, ruleSet).id}.about`, { ruleSet }),
      digit: group === 'common' && index < 10 ? String((index + 1) % 10) : undefined,
    }));
  });

  readonly #context: Omit<ScreenContext<EditorFrontEnd>, 'definition'>;

  constructor(
    context: Omit<ScreenContext<EditorFrontEnd>, 'definition'>,
    draftEditor: DraftEditor,
  ) {
    this.#context = context;
    this.draftEditor = draftEditor;
  }

  /** What a `TestPlayScreen` needs in order to play the cave. */
  get testPlay(): TestPlay {
    const setup = { cave: this.cave.value, set: this.#context.messages.text('editor-set') };
    return { setup, back: 'editor-return', keepRun: (run) => this.draftEditor.keepRun(run) };
  }

  /** Carries out a command from a key, a button or the menu, and shows any Problem as a notice. */
  run(command: string): Promise<void> {
    return showingProblems(this.#context, () => this.#run(command));
  }

  /** The draft in a file, or nothing if the user gives up on the way. Throws a Problem. */
  async readFile(
    file: CaveFile,
    options: ReadOptions = {},
  ): Promise<{ draft: Draft; codes: Codes } | undefined> {
    const codes = await codesFor(this.#context.frontEnd, file, options.codes);
    if (!codes) return undefined;
    const draft =
      file.format === 'map'
        ? draftOf(readMap(file.bytes, file.stem, codes))
        : await this.#readSet(file.bytes, options);
    return draft && { draft, codes };
  }

  /** Opens a cave of a set or, with no set, of the campaign. False if the user gives up. */
  async openCave(open: OpenSet | undefined, index: number): Promise<boolean> {
    if (open?.kept) {
      this.draftEditor.openSaved(open.kept);
      this.draftEditor.turnTo(index);
      return true;
    }
    const set = open && (await legibleSet(this.#context.frontEnd, open));
    if (open && !set) return false;
    await this.openCopy(set ? draftFrom(set, index) : campaignDraft(index));
    return true;
  }

  /** Opens a copy of someone else's cave, or the draft that an earlier copy has become. */
  async openCopy(copy: Draft): Promise<void> {
    const { frontEnd, messages } = this.#context;
    const isRevisit = await frontEnd.prepare(this.draftEditor.editCopy(copy));
    if (isRevisit) frontEnd.notify(messages.text('editor-revisited'));
    else this.warnOfLosses();
  }

  /** Says what saving would change in a cave that has come from a file. */
  warnOfLosses(): void {
    const { frontEnd, messages } = this.#context;
    const cautions = cautionsOn(this.draftEditor.draft).map(messages.format);
    if (cautions.length > 0) frontEnd.notify(cautions.join(' '), { stays: true });
  }

  /** A name for the draft's file. */
  fileName(format: Format): string {
    const { draft } = this.draftEditor;
    return fileName((format === 'bd' && setOf(draft).name) || draft.cave.name, format);
  }

  /** The draft as a file, with a warning if the format leaves something out. Throws a Problem. */
  write(format: Format): { content: string | Uint8Array<ArrayBuffer>; warning?: string } {
    const { draft } = this.draftEditor;
    if (format === 'bd') return { content: writeSet(setOf(draft)) };
    const isLossy = draft.cave.seconds > 0 || !draft.wantsAll;
    return {
      content: writeMap(draft.cave),
      ...(isLossy && { warning: this.#context.messages.text('editor-map-is-bare') }),
    };
  }

  async #run(command: string): Promise<unknown> {
    const { frontEnd, messages } = this.#context;
    const { draftEditor } = this;
    const tool = TOOLS.find((each) => each === command);
    if (tool) return draftEditor.work((editor) => editor.take(tool));
    if (EDITS[command]) return draftEditor.work(EDITS[command]);
    switch (command) {
      case 'menu': {
        const items = frontEnd.menu.map((each) => ({
          command: each,
          label: messages.text(`do-${each}`),
        }));
        const chosen = await frontEnd.showMenu(items);
        return chosen && this.#run(chosen);
      }
      case 'new':
        return draftEditor.open(draftEditor.blank);
      case 'duplicate':
        draftEditor.adopt(draftEditor.draft);
        return frontEnd.notify(messages.text('editor-duplicated'));
      case 'details':
        return frontEnd.showDetails(
          new DetailsForm(draftEditor, () => frontEnd.notify(messages.text('editor-stand-ins'))),
        );
      case 'size':
        return frontEnd.showSize(new SizeForm(draftEditor));
      case 'drafts':
        return frontEnd.showDrafts(new DraftList(this.#context, draftEditor));
      case 'set':
        return frontEnd.showCaves(new DraftCaves(messages, draftEditor, () => this.warnOfLosses()));
      case 'share':
        return frontEnd.showShare(await frontEnd.prepare(this.#share()));
      case 'trial': {
        const problem = faultOf(this.cave.value);
        return problem ? frontEnd.notify(messages.format(problem)) : frontEnd.testPlay();
      }
      default:
        return frontEnd.run(command);
    }
  }

  async #readSet(
    bytes: Uint8Array,
    { cave: number, encoding }: ReadOptions,
  ): Promise<Draft | undefined> {
    const { frontEnd, messages } = this.#context;
    const set = await readLegibly(frontEnd, bytes, encoding);
    if (!set) return undefined;
    const count = set.caves.length;
    if (number !== undefined && number > count) throw new Problem('choose-a-cave', { count });
    const index = number
      ? number - 1
      : count === 1
        ? 0
        : await frontEnd.chooseCave(listToEdit(messages, set));
    if (index === undefined) return undefined;
    const added = index === count ? [entryOf(this.draftEditor.blank.cave)] : [];
    return draftFrom({ ...set, caves: [...set.caves, ...added] }, index);
  }

  async #share(): Promise<CaveShare> {
    const { text, format } = this.#context.messages;
    const { draft } = this.draftEditor;
    const problem = faultOf(draft.cave);
    if (problem) return { error: format(problem) };
    const proof = proofOf(draft);
    const share = {
      topic: 'share-cave',
      hash: `#/caves/try/${await packCave({ cave: draft.cave, proof })}`,
    };
    return {
      name: draft.cave.name,
      share,
      hasProof: proof !== undefined,
      note: text(proof ? 'proof-carried' : 'proof-wanted'),
    };
  }
}
