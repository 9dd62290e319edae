import { DIRECTIONS } from '../../../engine/grid.ts';
import type { Message } from '../../../engine/message.ts';
import type { RuleSet } from '../cave.ts';
import type { Element } from '../elements.ts';

/** By the numbers of the elements, with one name for the four headings of a creature. */
const NAMES = [
  ...'space earth wall steel stone diamond explosive player exit'.split(' '),
  ...DIRECTIONS.map(() => 'monster'),
  ...DIRECTIONS.map(() => 'firefly'),
  ...'amoeba magic-wall slime widening-wall rising-wall spreading-wall hidden-exit'.split(' '),
  'falling-stone',
  'falling-diamond',
];

export function elementName(element: Element, ruleSet: RuleSet): Message {
  return { id: `element-${NAMES[element] ?? 'other'}`, values: { ruleSet } };
}

/** What to call the file of a cave or a set, on any system. */
export function fileName(name: string, ending: string): string {
  return `${name.replaceAll(/[^\p{L}\p{N}]+/gu, ' ').trim() || 'cave'}.${ending}`;
}
