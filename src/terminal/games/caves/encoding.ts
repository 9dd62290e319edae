import { encodingsFor, sampleOf } from '../../../games/caves/files/encodings.ts';
import { type CaveSet, readSet } from '../../../games/caves/files/set.ts';
import type { Found } from '../../../play/games/caves/sets.ts';
import { SOFT } from '../../inks.ts';
import type { Context } from './context.ts';
import { ALARM } from './facts.ts';
import { type Exhibit, type Exhibition, gallery } from './gallery.ts';

/** Lists the encodings, each with a few of the file's lines as they then read. */
export function askForEncoding(
  context: Context,
  bytes: Uint8Array,
  current = 'utf-8',
): Promise<string | undefined> {
  const { text } = context.kit.messages;
  const encodings = encodingsFor(bytes);
  return gallery<string>(context, (done) => {
    const exhibits = encodings.map((encoding): Exhibit => {
      const isGarbled = readSet(bytes, encoding).garbled.length > 0;
      const label = text(isGarbled ? 'encoding.open-lossy' : 'encoding.open');
      return {
        label: ` ${text('encoding.name', { encoding })}`,
        value: isGarbled ? '!' : '',
        cave: undefined,
        notes: [
          [isGarbled ? text('encoding.garbled') : '', ALARM],
          ...sampleOf(bytes, encoding).map((line) => [line, isGarbled ? SOFT : {}] as const),
        ],
        actions: [{ key: 'Enter', label, act: () => done(encoding) }],
      };
    });
    const shown: Exhibition = {
      title: text('encoding.question'),
      count: exhibits.length,
      chosen: Math.max(0, encodings.indexOf(current)),
      exhibitAt: (index) => exhibits[index]!,
    };
    return () => shown;
  });
}

/** A file's set, in the encoding that the user chooses if it has garbled letters as it stands. */
export async function readLegibly(
  context: Context,
  bytes: Uint8Array,
  encoding?: string,
): Promise<CaveSet | undefined> {
  const set = readSet(bytes, encoding);
  if (set.garbled.length === 0) return set;
  const chosen = await askForEncoding(context, bytes, encoding);
  return chosen === undefined ? undefined : readSet(bytes, chosen);
}

/** The same for a set that is kept here. */
export async function legibleSet(
  context: Context,
  { lineup, original }: Found,
): Promise<CaveSet | undefined> {
  return original ? readLegibly(context, original.bytes, original.encoding) : lineup.set;
}
