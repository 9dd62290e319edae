// What the editor offers. An entry of the palette stands for all the variants of one picture.
import { range } from '../../../engine/grid.ts';
import type { RuleSet } from '../cave.ts';
import * as E from '../elements/all.ts';
import type { Element } from '../elements/all.ts';
import type { Group } from '../elements/rows.ts';

export type { Group };

/** The groups in their order, each with the element that is shown for it. */
export const EMBLEMS: Readonly<Record<Group, Element>> = {
  common: E.DIAMOND,
  ground: E.WALL,
  stones: E.STONE,
  creatures: E.GHOST,
  items: E.KEY,
  machines: E.LEFT_BELT,
  passing: E.LIT_BOMB,
  blasts: E.BLAST,
};

export const EDITOR_ELEMENTS: Readonly<Record<RuleSet, readonly Element[]>> = {
  classic: range(E.FIREFLY),
  // No file can begin a cave with `NOTHING` in a cell.
  community: range(E.ROWS.length).filter((element) => element !== E.NOTHING),
};

export function entryFor(element: Element): Element {
  return element - E.variantOf(element);
}

export function nextVariant(element: Element): Element {
  const next = element + 1;
  return E.variantOf(next) > 0 && next !== E.NOTHING ? next : entryFor(element);
}

export function groupOf(element: Element, ruleSet: RuleSet): Group {
  if (E.isBlast(element)) return 'blasts';
  if (element === E.EXPLOSIVE && ruleSet === 'community') return 'stones';
  return E.ROWS[element]!.group ?? (element < E.FALLING_EXPLOSIVE ? 'common' : 'passing');
}

export function groupsOf(ruleSet: RuleSet): Group[] {
  return ruleSet === 'classic' ? [] : (Object.keys(EMBLEMS) as Group[]);
}

/** The entries of one group, or else of one group after another. */
export function paletteOf(ruleSet: RuleSet, group?: Group): Element[] {
  const entries = EDITOR_ELEMENTS[ruleSet].filter((element) => entryFor(element) === element);
  return (group ? [group] : Object.keys(EMBLEMS)).flatMap((each) =>
    entries.filter((entry) => groupOf(entry, ruleSet) === each),
  );
}
