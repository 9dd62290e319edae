import type { Message } from '../../engine/message.ts';
import type { Feat } from './scoring.ts';

/** What is worth saying about a piece that has locked, the chief thing first. */
export function calloutOf({ rows, spin, backToBack, combo, perfect }: Feat): Message[] {
  const isNotable = spin !== 'none' || rows > 1;
  const phrases: (Message | false)[] = [
    perfect && { id: 'call-perfect' },
    isNotable && { id: `call-${spin}`, values: { rows } },
    backToBack && { id: 'call-back-to-back' },
    combo > 0 && { id: 'call-combo', values: { combo } },
  ];
  return phrases.filter((message) => message !== false);
}
