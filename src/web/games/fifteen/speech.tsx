import type { VNode } from 'preact';
import { useMemo, useRef } from 'preact/hooks';
import { BLANK, gridOf, wayTo } from '../../../games/fifteen/board.ts';
import type { Fifteen } from '../../../games/fifteen/index.ts';
import type { Stage } from '../../../play/stage.ts';
import { deferred } from '../../match/deferred.tsx';
import { useSpoken } from '../../match/speech.ts';
import { Squares } from '../../match/squares.tsx';
import { useMessages } from '../../ui/hooks.ts';
import { useKeyValues } from '../../ui/keys.tsx';

export const Speech = deferred(({ stage }: { stage: Stage<Fifteen> }): VNode => {
  const { text } = useMessages();
  const { tiles, scrambling } = stage.view;
  const keys = useKeyValues(stage);
  useSpoken(scrambling && text('spoken-scrambling', keys));

  // Slides are found by comparing the boards, so that an undo is spoken like any other slide.
  const seen = useRef([...tiles]);
  const slides = useMemo(() => {
    const before = seen.current;
    seen.current = [...tiles];
    const way = wayTo(tiles, before.indexOf(BLANK)) ?? 'other';
    return tiles.flatMap((tile, cell) => {
      if (scrambling || tile === BLANK || tile === before[cell]) return [];
      return text(tile === cell + 1 ? 'spoken-home' : 'spoken-slide', { tile, way });
    });
  }, [tiles.join()]);
  useSpoken(slides.join(' '), slides);

  return (
    <Squares
      stage={stage}
      grid={gridOf(tiles)}
      title={text('game-fifteen')}
      contents={tiles.map((tile) => (tile === BLANK ? text('square-gap') : String(tile)))}
      at={scrambling ? 0 : tiles.indexOf(BLANK)}
    />
  );
});
