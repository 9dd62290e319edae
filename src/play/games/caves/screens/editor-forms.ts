// The view models of the cave editor's forms.
import { computed, type ReadonlySignal, signal, type Signal } from '@preact/signals-core';
import { type Grid, type Point, range } from '../../../../engine/grid.ts';
import type { Field } from '../../../../engine/schema.ts';
import { plainText } from '../../../../engine/text.ts';
import {
  type Cave,
  MAX_NAME_LENGTH,
  MAX_QUOTA,
  MAX_SECONDS,
  MAX_SIDE,
  ruleSetOf,
} from '../../../../games/caves/cave.ts';
import { withPicture } from '../../../../games/caves/editor/caves.ts';
import { guessCodes, tally } from '../../../../games/caves/editor/codes.ts';
import type { Editor } from '../../../../games/caves/editor/editor.ts';
import { resized } from '../../../../games/caves/editor/pictures.ts';
import { dialsOf } from '../../../../games/caves/editor/tuning.ts';
import type { Element } from '../../../../games/caves/elements.ts';
import { type Codes, mapBytes, readMap } from '../../../../games/caves/files/map.ts';
import type { OptionField } from '../../../screens/front-end.ts';
import type { DraftEditor } from '../draft-editor.ts';

/** A cave's name, quota, time and rules. Every change counts at once, and can be undone. */
export class DetailsForm {
  readonly #draftEditor: DraftEditor;
  readonly #onElementsReplaced: () => void;

  /** Another set of rules may lack some of the cave's elements, which are then replaced. */
  constructor(draftEditor: DraftEditor, onElementsReplaced: () => void) {
    this.#draftEditor = draftEditor;
    this.#onElementsReplaced = onElementsReplaced;
  }

  get name(): string {
    return this.#draftEditor.editor.cave.name;
  }

  set name(name: string) {
    this.#draftEditor.work((editor) =>
      editor.set({ name: plainText(name).slice(0, MAX_NAME_LENGTH) }, 'name'),
    );
  }

  get fields(): OptionField[] {
    const { cave, wantsAll } = this.#draftEditor.editor.design;
    const { physics, quota, seconds } = cave;
    return [
      this.#field('quota', numberFrom(physics ? -MAX_QUOTA : 0, MAX_QUOTA), quota, (editor, to) =>
        editor.setQuota(Number(to)),
      ),
      this.#field('wantsAll', FLAG, wantsAll, (editor) =>
        editor.setQuota(wantsAll ? quota : 'all'),
      ),
      this.#field(
        physics ? 'limit' : 'seconds',
        numberFrom(physics ? 1 : 0, MAX_SECONDS),
        seconds,
        (editor, to) => editor.set({ seconds: Number(to) }, 'seconds'),
      ),
      this.#field(
        'ruleSet',
        { kind: 'choice', values: ['classic', 'community'] },
        ruleSetOf(cave),
        (editor, to) => {
          editor.setRuleSet(to === 'classic' ? to : 'community');
          if (editor.cave.cells !== cave.cells) this.#onElementsReplaced();
        },
      ),
    ];
  }

  /** A cave with the classic rules has none. */
  get physicsFields(): OptionField[] {
    const { physics } = this.#draftEditor.editor.cave;
    if (!physics) return [];
    const { diagonals } = physics;
    return [
      ...dialsOf(physics).map(({ name, min, max, value, turnedTo }) =>
        this.#field(name, numberFrom(min, max), value, (editor, to) =>
          editor.set({ physics: turnedTo(Number(to)) }, name),
        ),
      ),
      this.#field('diagonals', FLAG, diagonals, (editor) =>
        editor.set({ physics: { ...physics, diagonals: !diagonals } }),
      ),
    ];
  }

  #field(
    name: string,
    field: Field,
    value: unknown,
    change: (editor: Editor, to: unknown) => void,
  ): OptionField {
    return {
      name,
      field,
      value,
      change: (to) => this.#draftEditor.work((editor) => change(editor, to)),
    };
  }
}

const FLAG: Field = { kind: 'flag' };

function numberFrom(min: number, max: number): Field {
  return { kind: 'whole', min, max };
}

/** The nine places at which a cave can be held while it is resized, row by row. */
export const ANCHORS: readonly Point[] = range(9).map((at) => ({
  x: at % 3,
  y: Math.floor(at / 3),
}));

/** A new size for the cave, which counts only with `apply`. */
export class SizeForm {
  readonly anchor = signal(ANCHORS[0]!);
  readonly preview = computed(() => {
    const { cave, picture } = this.#draftEditor.editor;
    return withPicture(cave, resized(picture, this.#size.value, this.#anchorShare));
  });
  readonly #draftEditor: DraftEditor;
  readonly #size: Signal<Grid>;

  constructor(draftEditor: DraftEditor) {
    const { width, height } = draftEditor.editor.cave;
    this.#draftEditor = draftEditor;
    this.#size = signal({ width, height });
  }

  get fields(): OptionField[] {
    return (['width', 'height'] as const).map((name) => ({
      name,
      field: numberFrom(1, MAX_SIDE),
      value: this.#size.value[name],
      change: (to) => (this.#size.value = { ...this.#size.value, [name]: Number(to) }),
    }));
  }

  apply(): void {
    this.#draftEditor.work((editor) => editor.resize(this.#size.value, this.#anchorShare));
  }

  get #anchorShare(): Point {
    const { x, y } = this.anchor.value;
    return { x: x / 2, y: y / 2 };
  }
}

/** A map from another program, for which the user says what element each byte stands for. */
export class CodesForm {
  /** Each byte in the map, with how often it occurs. */
  readonly counts: readonly [byte: number, count: number][];
  readonly codes: Signal<Codes>;
  readonly preview: ReadonlySignal<Cave>;

  constructor(bytes: Uint8Array, known: Codes = {}) {
    const map = mapBytes(bytes);
    this.counts = tally(map.values);
    this.codes = signal({ ...guessCodes(map), ...known });
    this.preview = computed(() => readMap(bytes, '', this.codes.value));
  }

  set(byte: number, element: Element): void {
    this.codes.value = { ...this.codes.value, [byte]: element };
  }
}
