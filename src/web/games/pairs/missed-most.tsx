import type { VNode } from 'preact';
import { nameOf } from '../../../games/pairs/caption.ts';
import type { Pairs } from '../../../games/pairs/index.ts';
import { missedMost } from '../../../games/pairs/review.ts';
import type { GameController } from '../../../play/game-controller.ts';
import { useMessages } from '../../ui/hooks.ts';
import { Face } from './face.tsx';

export function MissedMost({ controller }: { controller: GameController<Pairs> }): VNode | null {
  const messages = useMessages();
  const { view, setup } = controller.session;
  const missed = setup.players === 1 ? missedMost(view) : [];
  if (missed.length === 0) return null;
  return (
    <section class="missed-most">
      <p class="soft">{messages.text('missed-most')}</p>
      <ul>
        {missed.map(({ card, misses }) => {
          const [front, back] = [card, card + 1].map((side) => nameOf(messages, setup.deck, side));
          return (
            <li key={card}>
              <div class="card-front">
                <Face deck={setup.deck} card={card} />
              </div>
              {back !== front && back} {messages.text('missed-times', { count: misses })}
            </li>
          );
        })}
      </ul>
    </section>
  );
}
