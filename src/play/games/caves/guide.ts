// What both front ends tell a player about the things in a cave.
import { pointOf } from '../../../engine/grid.ts';
import { type Cave, ruleSetOf, windowOf } from '../../../games/caves/cave.ts';
import { disguiseOf } from '../../../games/caves/disguises.ts';
import * as E from '../../../games/caves/elements/all.ts';
import type { Element } from '../../../games/caves/elements/all.ts';
import type { CavesGame, View } from '../../../games/caves/rules.ts';
import type { Messages } from '../../../i18n/messages.ts';
import type { Settings } from '../../settings.ts';
import type { Stage } from '../../stage.ts';

/** How long an introduction stays, in playing time. */
export const INTRODUCTION_MS = 8000;
/** One that is cut short by the end of the game counts as read after this long. */
const READ_MS = 3000;
/** A thing is met when it is this many cells from the miner, which even a phone has in sight. */
const SIGHT = { x: 6, y: 5 };
/** Whoever plays a community cave knows these already. */
const FAMILIAR = new Set([E.EARTH, E.WALL, E.STEEL, E.STONE, E.DIAMOND, E.EXIT]);

export interface Topic {
  readonly element: Element;
  readonly name: string;
  readonly about: string;
}

function seenName(element: Element): string {
  return `caves/element-${E.pictureNameOf(element)}`;
}

/** Introduces each thing once, when the miner first comes near it, and lists what a cave holds. */
export class Guide {
  readonly #stage: Stage<CavesGame>;
  readonly #messages: Messages;
  readonly #settings: Settings | undefined;
  readonly #disguise: Uint8Array;
  /** The settings take a moment to change, so what has been introduced here is also kept here. */
  readonly #passed = new Set<string>();
  #shown: { element: Element; since?: number } | undefined;

  /** Without settings, or a person at play, nothing is introduced. */
  constructor(stage: Stage<CavesGame>, messages: Messages, settings?: Settings) {
    this.#stage = stage;
    this.#messages = messages;
    this.#settings = stage.people.length > 0 && stage.setup.cave.physics ? settings : undefined;
    this.#disguise = disguiseOf(stage.setup.cave);
  }

  /** All that the cave began with or holds now, as it looks. The less familiar things come first. */
  get contents(): Topic[] {
    const { setup, view } = this.#stage;
    const { x, y, width, height } = windowOf(setup.cave);
    const found = new Set<Element>();
    for (const cells of [E.elementsOf(setup.cave.cells), view.cells]) {
      for (let row = y; row < y + height; row++) {
        const start = row * view.width + x;
        for (const element of cells.subarray(start, start + width)) found.add(element);
      }
    }
    const shown = [...found].map((element) => this.#seenAs(element));
    const pictured = new Map(shown.map((element) => [E.pictureNameOf(element), element]));
    return [...pictured.values()]
      .sort((one, other) => Number(FAMILIAR.has(one)) - Number(FAMILIAR.has(other)) || other - one)
      .flatMap((element) => this.#topicOf(element) ?? []);
  }

  /** The thing to introduce now. Call it whenever the stage has changed. */
  introduce(): Topic | undefined {
    const { view, now, result, setup, cursor } = this.#stage;
    if (now - (this.#shown?.since ?? now) >= (result ? READ_MS : INTRODUCTION_MS)) this.pass();
    if (!this.#settings || result || !cursor) return undefined;
    this.#shown ??= this.#nearestStranger(view, setup.cave);
    if (this.#shown && view.started) this.#shown.since ??= now;
    return this.#shown && this.#topicOf(this.#shown.element);
  }

  /** Ends the present introduction for good. */
  pass(): void {
    if (!this.#shown) return;
    const name = seenName(this.#shown.element);
    this.#passed.add(name);
    this.#shown = undefined;
    // This may be called while a screen is being drawn, when nothing that it reads should change.
    queueMicrotask(() => this.#settings?.markSeen([name]));
  }

  /** What an element looks like, at rest. A key or a slope keeps its variant. */
  #seenAs(element: Element): Element {
    const shown = this.#disguise[element]!;
    return E.isFalling(shown) || E.isCreature(shown) ? E.kindOf(shown) : shown;
  }

  /** What exists only for a moment in play has a name, but nothing to explain. */
  #topicOf(element: Element): Topic | undefined {
    const { text, find } = this.#messages;
    const id = `element-${E.pictureNameOf(element)}`;
    const values = { ruleSet: ruleSetOf(this.#stage.setup.cave) };
    const about = find(`${id}.about`, values);
    return about === undefined ? undefined : { element, name: text(id, values), about };
  }

  #nearestStranger(view: View, cave: Cave): { element: Element } | undefined {
    const miner = pointOf(view, Math.max(0, view.player.cell));
    const { x: left, y: top, width, height } = windowOf(cave);
    const distances = new Map<Element, number>();
    const [right, bottom] = [left + width - 1, top + height - 1];
    for (let y = Math.max(top, miner.y - SIGHT.y); y <= Math.min(bottom, miner.y + SIGHT.y); y++) {
      for (
        let x = Math.max(left, miner.x - SIGHT.x);
        x <= Math.min(right, miner.x + SIGHT.x);
        x++
      ) {
        const element = this.#seenAs(view.cells[y * view.width + x]!);
        const distance = Math.abs(x - miner.x) + Math.abs(y - miner.y);
        distances.set(element, Math.min(distance, distances.get(element) ?? distance));
      }
    }
    const nearest = [...distances]
      .sort(([, one], [, other]) => one - other)
      .find(([element]) => this.#isStranger(element));
    return nearest && { element: nearest[0] };
  }

  #isStranger(element: Element): boolean {
    const name = seenName(element);
    if (FAMILIAR.has(element) || this.#passed.has(name)) return false;
    return !this.#settings!.value.tipsSeen.includes(name) && this.#topicOf(element) !== undefined;
  }
}
