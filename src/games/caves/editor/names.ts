import type { Message } from '../../../engine/message.ts';
import type { RuleSet } from '../cave.ts';
import { type Element, FALLING_EXPLOSIVE, isFalling, pictureNameOf } from '../elements.ts';

/** The elements that the editor offers are named after their pictures. */
export function elementName(element: Element, ruleSet: RuleSet): Message {
  const name = `${isFalling(element) ? 'falling-' : ''}${pictureNameOf(element)}`;
  return { id: `element-${element < FALLING_EXPLOSIVE ? name : 'other'}`, values: { ruleSet } };
}

/** What to call the file of a cave or a set, on any system. */
export function fileName(name: string, ending: string): string {
  return `${name.replaceAll(/[^\p{L}\p{N}]+/gu, ' ').trim() || 'cave'}.${ending}`;
}
