import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { cellAt } from '../../../engine/grid.ts';
import { nameOf } from '../../../games/battleship/chart.ts';
import { clearedCells } from '../../../games/battleship/news.ts';
import type { View, Waters } from '../../../games/battleship/rules.ts';
import { cellsOf, classOf } from '../../../games/battleship/ship.ts';
import type { Messages } from '../../../i18n/messages.ts';
import { playerName } from '../../../i18n/wording.ts';
import { deferred } from '../../match/deferred.tsx';
import { useSpoken } from '../../match/speech.ts';
import { Squares } from '../../match/squares.tsx';
import { useMessages } from '../../ui/hooks.ts';
import type { ChartProps } from './chart.tsx';

/** What is known of each cell, in words. */
function contentsOf({ text }: Messages, view: View, waters: Waters): string[] {
  const cleared = clearedCells(view, waters);
  const contents = waters.marks.map((mark, cell) =>
    text(`mark-${cleared.includes(cell) ? 'clear' : mark}`),
  );
  waters.ships.forEach((ship, index) => {
    const name = text(waters.sunk.includes(index) ? 'ship-sunk' : 'ship', {
      ship: classOf(view.fleet, index),
    });
    for (const cell of ship ? cellsOf(view, ship) : []) contents[cell] += `, ${name}`;
  });
  return contents;
}

interface CellsProps extends Omit<ChartProps, 'owner'> {
  /** A text that changes whenever a mark or a visible ship does. */
  marks: string;
  /** What the last shot at these waters did. */
  news: string | undefined;
}

const CellGrid = deferred(
  ({ stage, view, title, waters, marks, area, held }: CellsProps): VNode => {
    const messages = useMessages();
    const contents = useMemo(() => contentsOf(messages, view, waters), [marks]);
    return (
      <Squares
        {...{ stage, title, contents }}
        grid={view}
        nameOf={(cell) => nameOf(view, cell)}
        at={area && (held ? cellAt(view, held.landing) : stage.cursor?.aim)}
      />
    );
  },
);

/** A chart for screen readers. If `area` is set, it also receives the pointer. */
export function Cells(props: CellsProps): VNode {
  const { stage, view, title, area, news, prompt } = props;
  const messages = useMessages();
  const name = playerName(messages, stage.shownPlayers, view.onTurn);
  const turn = messages.text(view.onTurn === stage.viewer ? 'to-move-you' : 'to-move', { name });
  useSpoken(news && `${title}. ${news}`);
  useSpoken(area && view.phase === 'battle' && stage.setup.players > 1 && turn);
  useSpoken(prompt);
  return (
    <div ref={area} class="battleship-cells" data-aimed={area && ''}>
      <CellGrid {...props} />
    </div>
  );
}
