import { type Element, isBlast, kindOf, ROWS } from './all.ts';
import { MARKS } from './rows.ts';

/** Added to an element that has had its turn in this frame. Files can hold such elements too. */
export const MARKED = 256;

/** Only the first stage of a blast is ever marked. */
export function canBeMarked(element: Element): boolean {
  return (
    Boolean(ROWS[element]!.traits & MARKS) && (!isBlast(element) || kindOf(element) === element)
  );
}

/** Names that older programs wrote. */
const ALIASES = {
  BUTTERFLY: 'BUTTERFLYd',
  FIREFLY: 'FIREFLYl',
  FALLING_BOULDER: 'BOULDERf',
  FALLING_DIAMOND: 'DIAMONDf',
  HEXPANDING_WALL: 'HEXPANDINGWALL',
  WALL2: 'STEELWALLDESTRUCTABLE',
  BLADDERd9: 'BLADDERd8',
};

/** The name in a `.bd` file of an element, which may be marked. */
export function nameOf(element: Element): string {
  const { name } = ROWS[element % MARKED]!;
  if (element < MARKED) return name;
  return isBlast(element - MARKED) ? name.replace(/1$/, '0') : `SCANN_${name}`;
}

const ELEMENTS = new Map<string, Element>();
ROWS.forEach((_, element) => {
  const forms = canBeMarked(element) ? [element, element + MARKED] : [element];
  for (const form of forms) ELEMENTS.set(nameOf(form).toUpperCase(), form);
});
for (const [alias, name] of Object.entries(ALIASES)) {
  ELEMENTS.set(alias.toUpperCase(), elementNamed(name)!);
}

export function elementNamed(name: string): Element | undefined {
  const usual = name
    .toUpperCase()
    .replace(/^(EXPLOSION\d)S$/, '$1')
    .replace(/^EXPLOSION(\d)D$/, 'DIAMONDBIRTH$1');
  return ELEMENTS.get(usual);
}
