import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { packDeck } from '../../../games/pairs/deck-link.ts';
import { keepDeck, type OwnDeck } from '../../../games/pairs/deck.ts';
import type { Pairs } from '../../../games/pairs/index.ts';
import { withDeck } from '../../../games/pairs/rules.ts';
import type { FieldProps } from '../../screen.ts';
import { Confirm, Dialog } from '../../ui/dialog.tsx';
import { Segments } from '../../ui/fields.tsx';
import { useLoaded, useMessages } from '../../ui/hooks.ts';
import { LaterDialog } from '../../ui/later-dialog.tsx';
import { ShareLink } from '../../ui/share-link.tsx';
import { DeckPreview } from './deck-preview.tsx';
import { decks } from './decks.ts';

const OWN = 'own:';

function ShareDeck({ deck, close }: { deck: OwnDeck; close: () => void }): VNode {
  const { value: packed } = useLoaded(() => packDeck(deck), []);
  return (
    <Dialog title={deck.name} close={close}>
      <DeckPreview deck={deck} />
      <ShareLink topic="share-deck" hash={packed && `#/pairs/deck/${packed}`} />
    </Dialog>
  );
}

export default function DeckField({ setup, change, labelled }: FieldProps<Pairs>): VNode {
  const { deck } = setup;
  const { text } = useMessages();
  const [open, setOpen] = useState<'add' | 'share' | 'remove'>();
  const { value: names = [] } = useLoaded(() => decks.names(), [deck]);
  const own = typeof deck === 'string' ? undefined : deck;
  const close = (): void => setOpen(undefined);

  const choose = async (id: string): Promise<void> => {
    if (id === 'words' || id === 'pictures') return change({ deck: id });
    change(withDeck(setup, (await decks.read(id.slice(OWN.length))) ?? deck));
  };
  const keep = async (added: OwnDeck): Promise<void> => {
    change(withDeck(setup, await keepDeck(decks, added)));
    close();
  };
  const remove = async (name: string): Promise<void> => {
    await decks.remove(name);
    change({ deck: 'words' });
  };

  const ownIds = [...new Set([...names, ...(own ? [own.name] : [])])].map((name) => OWN + name);
  return (
    <>
      {labelled(
        <Segments
          values={['words', 'pictures', ...ownIds]}
          value={typeof deck === 'string' ? deck : OWN + deck.name}
          name={(id) => (id.startsWith(OWN) ? id.slice(OWN.length) : text(`option-deck-${id}`))}
          change={(id) => void choose(id)}
        />,
      )}
      <div class="row end">
        {own && (
          <button type="button" class="button" onClick={() => setOpen('share')}>
            {text('share')}
          </button>
        )}
        {own && (
          <button type="button" class="button" onClick={() => setOpen('remove')}>
            {text('deck-remove')}
          </button>
        )}
        <button type="button" class="button" onClick={() => setOpen('add')}>
          {text('deck-add')}
        </button>
      </div>
      {open === 'add' && (
        <LaterDialog
          load={() => import('./deck-import.tsx')}
          props={{ keep: (added: OwnDeck) => void keep(added), close }}
        />
      )}
      {open === 'share' && own && <ShareDeck deck={own} close={close} />}
      {open === 'remove' && own && (
        <Confirm
          title={text('deck-confirm-remove', { name: own.name })}
          answer={(yes) => {
            close();
            if (yes) void remove(own.name);
          }}
        />
      )}
    </>
  );
}
