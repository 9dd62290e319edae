import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { pointOf } from '../../../engine/grid.ts';
import { nameOf } from '../../../games/pairs/caption.ts';
import { markAt } from '../../../games/pairs/controls.ts';
import type { Card } from '../../../games/pairs/deck.ts';
import type { Pairs } from '../../../games/pairs/index.ts';
import type { Place, Reveal } from '../../../games/pairs/rules.ts';
import type { Stage } from '../../../play/stage.ts';
import { deferred } from '../../match/deferred.tsx';
import { useSpoken } from '../../match/speech.ts';
import { Squares } from '../../match/squares.tsx';
import { useMessages } from '../../ui/hooks.ts';

interface SpeechProps {
  stage: Stage<Pairs>;
  shown: Reveal | undefined;
  caption: string;
  /** Returns a card only if it is drawn face up, so that speech gives no secret away. */
  faceAt: (cell: number) => Card | undefined;
}

export const Speech = deferred(({ stage, shown, caption, faceAt }: SpeechProps): VNode => {
  const messages = useMessages();
  const { text } = messages;
  const { view, setup, cursor } = stage;
  const placeOf = (cell: number): string => {
    const { x, y } = pointOf(view, cell);
    return `${String.fromCharCode(65 + x)}${y + 1}`;
  };
  const contentOf = (place: Place, cell: number): string => {
    const card = faceAt(cell) ?? -1;
    if (card >= 0) return nameOf(messages, setup.deck, card);
    if (cell === view.marked) return text('square-marked');
    return text(`square-${place === 'seen' && setup.style !== 'classic' ? 'unseen' : place}`);
  };
  const contents = useMemo(() => view.places.map(contentOf), [view, shown, stage.settled]);
  const tell = (id: string, cell: number): string =>
    text(id, { place: placeOf(cell), card: contents[cell]! });

  const last = view.events.at(-1);
  const first = last && 'cell' in last ? last : undefined;
  const turned = shown?.cells.slice(setup.style === 'classic' ? 0 : 1);
  useSpoken(first && tell(`spoken-${first.kind}`, first.cell));
  useSpoken(turned?.map((cell) => tell('spoken-turn', cell)).join(' '));
  useSpoken(!first && caption);

  return (
    <Squares
      stage={stage}
      grid={view}
      title={text('game-pairs')}
      contents={contents}
      nameOf={placeOf}
      at={cursor && (cursor.isPointing ? cursor.at : markAt(cursor, view, setup))}
    />
  );
});
