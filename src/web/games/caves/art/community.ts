// Adds the pictures that only community caves have. They are no part of a first visit.
import type { PictureName } from '../../../../games/caves/elements.ts';
import { CREATURES } from './rare/creatures.ts';
import { GROUNDS } from './rare/grounds.ts';
import { ITEMS } from './rare/items.ts';
import { LIQUIDS } from './rare/liquids.ts';
import { MACHINES } from './rare/machines.ts';
import { STONES } from './rare/stones.ts';
import { TOOLS } from './rare/tools.ts';
import { BLAST_LOOK, CLASSIC_LOOKS, type Look, LOOKS } from './tiles.ts';

function blast({ picture }: Look): Look {
  return { ...BLAST_LOOK, leaves: picture! };
}

Object.assign(LOOKS, {
  ...GROUNDS,
  ...LIQUIDS,
  ...STONES,
  ...CREATURES,
  ...ITEMS,
  ...TOOLS,
  ...MACHINES,
  'stone-blast': blast(CLASSIC_LOOKS.stone),
  'steel-blast': blast(CLASSIC_LOOKS.steel),
  'clock-blast': blast(ITEMS.clock),
  'ghost-blast': blast(CREATURES.ghost),
  'bomb-blast': blast(CLASSIC_LOOKS.wall),
  'explosive-blast': BLAST_LOOK,
  'amoeba-blast': BLAST_LOOK,
  'cracked-nut': blast(CLASSIC_LOOKS.diamond),
} satisfies Record<Exclude<PictureName, keyof typeof CLASSIC_LOOKS>, Look>);
