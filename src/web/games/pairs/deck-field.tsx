import type { VNode } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { packDeck } from '../../../games/pairs/deck-link.ts';
import { type Deck, type OwnDeck, sizeOf } from '../../../games/pairs/deck.ts';
import type { Pairs } from '../../../games/pairs/index.ts';
import { isShrunk, withDeck } from '../../../games/pairs/rules.ts';
import type { FieldProps } from '../../game-ui.ts';
import { showDialog } from '../../ui/dialog-stack.tsx';
import { Dialog } from '../../ui/dialog.tsx';
import { Segments } from '../../ui/fields.tsx';
import { useLoaded, useMessages } from '../../ui/hooks.ts';
import { attempt } from '../../ui/notices.tsx';
import { ShareFields } from '../../ui/share-fields.tsx';
import { DeckPreview } from './deck-preview.tsx';
import { decks } from './decks.ts';

const OWN = 'own:';
/**
 * The cards of a game whose deck is not stored here, because it was removed or came in a replay.
 */
const UNKEPT = 'unkept';

function ShareDeck({ deck, close }: { deck: OwnDeck; close: () => void }): VNode {
  const { value: packed } = useLoaded(() => packDeck(deck), []);
  return (
    <Dialog title={deck.name} close={close}>
      <DeckPreview deck={deck} />
      {packed && <ShareFields shares={[{ topic: 'share-deck', hash: `#/pairs/deck/${packed}` }]} />}
    </Dialog>
  );
}

export default function DeckField({ setup, change, labelled }: FieldProps<Pairs>): VNode {
  const { deck, width, height } = setup;
  const messages = useMessages();
  const { text } = messages;
  const own = typeof deck === 'string' ? undefined : deck;
  const { value: found } = useLoaded(
    async () => ({ own, names: await decks.names(), kept: own && (await decks.sourceOf(own)) }),
    [deck, decks.lastRemoved],
  );
  const kept = found?.own === own ? found?.kept : own;
  const isUnkept = own !== undefined && !kept;
  const use = (chosen: Deck | undefined): void => change(withDeck(setup, chosen ?? deck));

  // A resumed game has only those cards of its deck that are on the board.
  useLayoutEffect(() => {
    if (kept && kept.pairs.length > sizeOf(deck)) use(kept);
  }, [kept]);

  const choose = async (id: string): Promise<void> => {
    if (id === 'words' || id === 'pictures') use(id);
    else if (id !== UNKEPT) use(await decks.read(id.slice(OWN.length)));
  };
  const keep = async (added: OwnDeck): Promise<void> => {
    use(await decks.keep(added));
  };
  const add = async (): Promise<void> => {
    const { DeckImport } = await import('./deck-import.tsx');
    const added = await showDialog<OwnDeck>((close) => <DeckImport close={close} />);
    if (added) await keep(added);
  };
  const remove = async (name: string): Promise<void> => {
    await decks.remove(name);
    use('words');
  };

  const ownIds = (found?.names ?? []).map((name) => OWN + name);
  const { lastRemoved } = decks;
  return (
    <>
      {labelled(
        <Segments
          values={['words', 'pictures', ...ownIds, ...(isUnkept ? [UNKEPT] : [])]}
          value={typeof deck === 'string' ? deck : isUnkept ? UNKEPT : OWN + deck.name}
          name={(id) => (id.startsWith(OWN) ? id.slice(OWN.length) : text(`option-deck-${id}`))}
          change={(id) => void choose(id)}
        />,
      )}
      {isShrunk(setup) && (
        <p class="soft" role="alert">
          {text('deck-small-board', { width, height })}
        </p>
      )}
      {lastRemoved && (
        <div class="deck-removed">
          <p role="status">{text('deck-removed', { name: lastRemoved.name })}</p>
          <button type="button" class="button" onClick={() => void decks.restore().then(use)}>
            {text('deck-restore')}
          </button>
        </div>
      )}
      <div class="row end">
        {kept && (
          <button
            type="button"
            class="button"
            onClick={() => void showDialog((close) => <ShareDeck deck={kept} close={close} />)}
          >
            {text('share')}
          </button>
        )}
        {kept && (
          <button type="button" class="button" onClick={() => void remove(kept.name)}>
            {text('deck-remove')}
          </button>
        )}
        {isUnkept && (
          <button type="button" class="button" onClick={() => void keep(own)}>
            {text('deck-keep')}
          </button>
        )}
        <button type="button" class="button" onClick={() => void attempt(messages, add)}>
          {text('deck-add')}
        </button>
      </div>
    </>
  );
}
