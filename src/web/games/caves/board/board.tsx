import type { VNode } from 'preact';
import type { CavesGame } from '../../../../games/caves/index.ts';
import type { BoardProps } from '../../../game-ui.ts';
import { lazy } from '../../../ui/lazy.tsx';
import { CaveView } from './cave-view.tsx';

/** The pictures and sounds that only community caves have are fetched with the first such cave. */
const CommunityBoard = lazy(() => import('./community-board.tsx'));

export function Board(props: BoardProps<CavesGame>): VNode {
  return props.stage.setup.cave.physics ? <CommunityBoard {...props} /> : <CaveView {...props} />;
}
