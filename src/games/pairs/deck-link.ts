import * as v from 'valibot';
import { Problem } from '../../engine/message.ts';
import { pack, unpack } from '../../engine/packing.ts';
import { MAX_DECK_BYTES, type OwnDeck, ownDeckSchema } from './deck.ts';

const VERSION = 1;

const linkSchema = v.pipe(
  v.string(),
  v.parseJson(),
  v.object({ version: v.literal(VERSION), deck: ownDeckSchema }),
);

export function packDeck(deck: OwnDeck): Promise<string> {
  return pack(JSON.stringify({ version: VERSION, deck }));
}

/** Throws a Problem unless the link holds a deck. */
export async function unpackDeck(packed: string): Promise<OwnDeck> {
  // A list of single words holds each twice, and in quotes.
  const read = v.safeParse(linkSchema, await unpack(packed, 4 * MAX_DECK_BYTES));
  if (!read.success) throw new Problem('link-damaged');
  return read.output.deck;
}
