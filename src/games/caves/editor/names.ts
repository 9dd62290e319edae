import type { Message } from '../../../engine/message.ts';
import type { RuleSet } from '../cave.ts';
import { type Element, FALLING_EXPLOSIVE, isFalling, pictureNameOf } from '../elements.ts';

/** Elements are named after their pictures. */
export function elementName(element: Element, ruleSet: RuleSet): Message {
  const name = pictureNameOf(element);
  if (!isFalling(element)) return { id: `element-${name}`, values: { ruleSet } };
  return element < FALLING_EXPLOSIVE
    ? { id: `element-falling-${name}` }
    : { id: 'element-moving', values: { reason: `element-${name}` } };
}

/** What to call the file of a cave or a set, on any system. */
export function fileName(name: string, ending: string): string {
  return `${name.replaceAll(/[^\p{L}\p{N}]+/gu, ' ').trim() || 'cave'}.${ending}`;
}
