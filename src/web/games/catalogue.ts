import type { FileKind } from '../../engine/file-kind.ts';
import type { Part, Screen } from '../screen.ts';
import { BattleshipMiniature } from './battleship/miniature.tsx';
import { BlocksMiniature } from './blocks/miniature.tsx';
import { CavesMiniature } from './caves/miniature.tsx';
import { FifteenMiniature } from './fifteen/miniature.tsx';
import { PairsMiniature } from './pairs/miniature.tsx';
import { PegsMiniature } from './pegs/miniature.tsx';
import { RexMiniature } from './rex/miniature.tsx';
import { SnakeMiniature } from './snake/miniature.tsx';

/** A game as the launcher knows it, before it is loaded. */
interface Box {
  /** The content of an SVG picture of 160 × 100. */
  readonly Miniature: Part<object>;
  readonly load: () => Promise<{ screen: Screen }>;
  /** The files that the game's page `open` takes: by their content, or else by their name. */
  readonly opens?: { readonly kinds: readonly FileKind[]; readonly names: RegExp };
}

export const BOXES: Readonly<Record<string, Box>> = {
  fifteen: { Miniature: FifteenMiniature, load: () => import('./fifteen/index.ts') },
  pairs: { Miniature: PairsMiniature, load: () => import('./pairs/index.ts') },
  pegs: { Miniature: PegsMiniature, load: () => import('./pegs/index.ts') },
  rex: { Miniature: RexMiniature, load: () => import('./rex/index.ts') },
  battleship: { Miniature: BattleshipMiniature, load: () => import('./battleship/index.ts') },
  snake: { Miniature: SnakeMiniature, load: () => import('./snake/index.ts') },
  blocks: { Miniature: BlocksMiniature, load: () => import('./blocks/index.ts') },
  caves: {
    Miniature: CavesMiniature,
    load: () => import('./caves/index.ts'),
    opens: { kinds: ['caves', 'map'], names: /\.(bd|map)$/i },
  },
};
