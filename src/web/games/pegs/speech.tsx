import type { VNode } from 'preact';
import { countPegs, jumpsFrom, nameOf, namesOf } from '../../../games/pegs/board.ts';
import { chosenPeg } from '../../../games/pegs/controls.ts';
import type { Pegs } from '../../../games/pegs/index.ts';
import type { Stage } from '../../../play/stage.ts';
import { deferred } from '../../match/deferred.tsx';
import { useSpoken } from '../../match/speech.ts';
import { Squares } from '../../match/squares.tsx';
import { useMessages } from '../../ui/hooks.ts';

export const Speech = deferred(({ stage }: { stage: Stage<Pegs> }): VNode => {
  const { text } = useMessages();
  const { view, cursor } = stage;
  const name = (cell: number): string => nameOf(view, cell);
  const chosen = chosenPeg(cursor, view);
  const landings = chosen === undefined ? [] : jumpsFrom(view, chosen).map(({ to }) => to);
  const last = view.events.at(-1);

  useSpoken(
    last &&
      stage.ageOf(last) < Infinity &&
      text('spoken-jump', { ...namesOf(view, last), over: name(last.over) }),
  );
  useSpoken(text('pegs-remain', { count: countPegs(view) }));
  useSpoken(
    chosen !== undefined &&
      text(landings.length > 0 ? 'spoken-chosen' : 'spoken-stuck', {
        hole: name(chosen),
        landings: landings.map(name).join(', '),
      }),
  );

  const contents = view.holes.map((hole, cell) => {
    if (hole === 'none') return undefined;
    if (cell === chosen) return text('square-chosen');
    if (hole === 'empty') return text(landings.includes(cell) ? 'square-landing' : 'square-empty');
    return text(jumpsFrom(view, cell).length > 0 ? 'square-free' : 'square-peg');
  });
  return (
    <Squares
      stage={stage}
      grid={view}
      title={text('game-pegs')}
      contents={contents}
      nameOf={name}
      at={cursor?.at}
    />
  );
});
