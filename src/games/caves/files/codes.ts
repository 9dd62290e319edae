import { lookUp } from '../../../engine/definition.ts';
import { Problem } from '../../../engine/message.ts';
import { allows } from '../cave.ts';
import {
  DIAMOND,
  EARTH,
  type Element,
  EXIT,
  EXPLOSIVE,
  MONSTER,
  SPACE,
  START,
  STEEL,
  STONE,
  WALL,
} from '../elements.ts';
import { elementNamed } from '../elements/names.ts';
import type { Codes } from './map.ts';

const OBJECTS: Readonly<Record<string, Element>> = {
  space: SPACE,
  earth: EARTH,
  wall: WALL,
  steel: STEEL,
  stone: STONE,
  diamond: DIAMOND,
  explosive: EXPLOSIVE,
  player: START,
  exit: EXIT,
  monster: MONSTER,
  'monster-up': MONSTER,
  'monster-right': MONSTER + 1,
  'monster-down': MONSTER + 2,
  'monster-left': MONSTER + 3,
};

/** Reads a table such as `32=space,0x2e=earth`. The names of `.bd` files serve as well. */
export function parseCodes(text: string): Codes {
  const codes: Record<number, Element> = {};
  for (const pair of text.replaceAll(/\s*=\s*/g, '=').match(/[^\s,]+/g) ?? []) {
    const [, byte = '256', name = ''] = /^(\d+|0x[\da-f]+)=(.+)$/i.exec(pair) ?? [];
    const element = lookUp(OBJECTS, name.toLowerCase()) ?? elementNamed(name);
    if (Number(byte) > 255 || element === undefined || !allows('classic', element)) {
      throw new Problem('bad-code', { pair, objects: Object.keys(OBJECTS).join(', ') });
    }
    codes[Number(byte)] = element;
  }
  return codes;
}
