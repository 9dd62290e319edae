import * as v from 'valibot';
import { FORFEITS } from '../engine/forfeit.ts';
import { Problem } from '../engine/message.ts';
import { roomSettingsSchema, SEATS } from '../engine/protocol.ts';
import { whole } from '../engine/schema.ts';

export const FORMAT = 1;

const count = whole(0, Number.MAX_SAFE_INTEGER);
const playerIndex = whole(0, SEATS - 1);

const entrySchema = v.variant('kind', [
  v.object({
    kind: v.literal('opened'),
    format: v.literal(FORMAT),
    terms: roomSettingsSchema,
    seed: v.string(),
  }),
  v.object({ kind: v.literal('seated'), tokenHash: v.string(), name: v.string() }),
  v.object({ kind: v.literal('renamed'), player: playerIndex, name: v.string() }),
  v.object({
    kind: v.literal('played'),
    entries: v.array(v.tuple([count, playerIndex, v.unknown()])),
    time: count,
    heard: v.array(count),
  }),
  v.object({
    kind: v.literal('forfeited'),
    ending: v.picklist(FORFEITS),
    winners: v.array(playerIndex),
  }),
  v.object({ kind: v.literal('rematched'), seed: v.string() }),
]);

/** One event in a room. Replaying a room's entries in order rebuilds its state. */
export type JournalEntry = v.InferOutput<typeof entrySchema>;

export function parseEntries(json: string): JournalEntry[] {
  try {
    return v.parse(v.array(entrySchema), JSON.parse(json));
  } catch {
    throw new Problem('room-unreadable');
  }
}
