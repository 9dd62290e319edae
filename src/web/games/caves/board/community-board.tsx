import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import type { CavesGame } from '../../../../games/caves/index.ts';
import type { BoardProps } from '../../../game-ui.ts';
import { themeVersion } from '../../../theme.ts';
import '../art/community.ts';
import { disguiser, tintsOf } from '../art/dress.ts';
import '../community-sounds.ts';
import { CaveView } from './cave-view.tsx';
import { GuideStrip } from './guide.tsx';
import { drawHatching } from './hatching.ts';
import type { Dress } from './painter.ts';

function dressOf({ cave }: CavesGame['setup']): Dress {
  let known = { theme: themeVersion(), tints: tintsOf(cave) };
  return {
    get tints() {
      if (known.theme !== themeVersion()) known = { theme: themeVersion(), tints: tintsOf(cave) };
      return known.tints;
    },
    disguised: disguiser(cave),
    drawHatching,
  };
}

export default function CommunityBoard(props: BoardProps<CavesGame>): VNode {
  const { stage } = props;
  const dress = useMemo(() => dressOf(stage.setup), [stage]);
  return (
    <CaveView {...props} dress={dress}>
      <GuideStrip stage={stage} tints={dress.tints} />
    </CaveView>
  );
}
