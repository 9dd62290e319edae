import * as v from 'valibot';
import { Problem } from '../../../engine/message.ts';
import { pack, unpack } from '../../../engine/packing.ts';
import { checked } from '../../../engine/schema.ts';
import { plainText } from '../../../engine/text.ts';
import { type Cave, faultOf } from '../cave.ts';
import '../community/index.ts';
import { caveSchema } from '../rules.ts';

const VERSION = 1;
const MAX_LINK_BYTES = 1 << 20;

/** What a link carries. A proof is a run as `spellMoves` writes it. */
export interface SharedCave {
  readonly cave: Cave;
  readonly proof?: string | undefined;
}

const envelope = v.object({
  version: v.number(),
  cave: v.optional(v.unknown()),
  proof: v.optional(v.string()),
});

export function packCave({ cave, proof }: SharedCave): Promise<string> {
  return pack(JSON.stringify({ version: VERSION, cave, proof }));
}

function parse(text: string): v.InferOutput<typeof envelope> {
  try {
    return v.parse(envelope, JSON.parse(text));
  } catch {
    throw new Problem('link-not-a-cave');
  }
}

/** Throws a Problem unless the link holds a cave that can be played. The proof is not checked. */
export async function unpackCave(packed: string): Promise<SharedCave> {
  const { version, cave: unchecked, proof } = parse(await unpack(packed, MAX_LINK_BYTES));
  if (version > VERSION) throw new Problem('link-newer');
  if (unchecked === undefined) throw new Problem('link-not-a-cave');
  const cave = checked(caveSchema, unchecked);
  const fault = faultOf(cave);
  if (fault) throw fault;
  return { cave: { ...cave, name: plainText(cave.name) }, proof };
}
