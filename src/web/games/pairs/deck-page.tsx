import type { VNode } from 'preact';
import { unpackDeck } from '../../../games/pairs/deck-link.ts';
import { definition } from '../../../games/pairs/index.ts';
import { withDeck } from '../../../games/pairs/rules.ts';
import { choosePreset, withChanges } from '../../../play/choice.ts';
import type { PageProps } from '../../game-ui.ts';
import { navigate } from '../../route.ts';
import { useLoaded, useMessages } from '../../ui/hooks.ts';
import { Failure } from '../../ui/lazy.tsx';
import { Page } from '../../ui/page.tsx';
import { DeckPreview } from './deck-preview.tsx';
import { decks } from './decks.ts';

/**
 * Shows a deck that came by link. Keeping it starts a solo game on the largest board that it fills.
 */
export default function DeckPage({ route }: PageProps): VNode {
  const { text } = useMessages();
  const { value: deck, error } = useLoaded(() => unpackDeck(route.data), []);
  if (!deck) return <Failure error={error} />;

  const keep = async (): Promise<void> => {
    const usual = choosePreset(definition, 'traditional');
    const setup = { ...withDeck(usual.setup, await decks.keep(deck)), players: 1 };
    navigate('pairs', { choice: withChanges(definition, usual, setup) });
  };

  return (
    <Page title={text('deck-shared')}>
      <div class="panel stack">
        <h2>{deck.name}</h2>
        <DeckPreview deck={deck} />
        <button class="button primary" onClick={() => void keep()}>
          {text('deck-keep-and-play')}
        </button>
      </div>
    </Page>
  );
}
