import type { VNode } from 'preact';
import { indexOf } from '../../../../games/caves/editor/sets.ts';
import { inspect, troubleOf } from '../../../../games/caves/files/build.ts';
import { notesOn } from '../../../../games/caves/files/flaws.ts';
import { contentsOf } from '../../../../play/games/caves/contents.ts';
import { caveSeed, choiceOf } from '../../../../play/games/caves/onward.ts';
import type { Progress } from '../../../../play/games/caves/progress.ts';
import { type OwnListing, ownSet } from '../../../../play/games/caves/sets.ts';
import { go } from '../../../route.ts';
import { useMessages } from '../../../ui/hooks.ts';
import { IconButton } from '../../../ui/icons.tsx';
import { attempt } from '../attempt.ts';
import { Card, Cards, type Details, EDIT } from './card.tsx';
import { edit, pathOf } from './sets.ts';

/** A draft of one cave is played at once, and one of several opens as a set. */
function OwnCard({ listing, current, sheetOf }: Progress & { listing: OwnListing }): VNode {
  const messages = useMessages();
  const { text } = messages;
  const { name, title, names, cover, kept } = listing;
  const shown = title || text('editor-untitled');
  const details = (): Details => {
    const tools = (
      <IconButton
        glyph={EDIT}
        label={text('edit-cave', { name: shown })}
        onClick={() => edit(name, indexOf(kept.draft), 'caves/choose')}
      />
    );
    if (names.length > 1) return { cave: cover, isSet: true, tools };
    const { lineup } = ownSet(listing);
    const inspection = inspect(lineup.set.caves[0]!);
    const { cave } = inspection;
    const sheet = cave && sheetOf(lineup.place(cave, 0, 1));
    return {
      cave,
      fault: troubleOf(inspection),
      notes: notesOn(lineup.set, 0, cave),
      sheet,
      tools,
    };
  };
  const choose = (): void => {
    if (names.length > 1) return go(pathOf(name));
    go('caves', { choice: choiceOf(ownSet(listing).lineup.setupOf(0, 1, caveSeed())) });
  };
  return (
    <Card
      name={shown}
      about={names.length > 1 ? contentsOf(messages, names) : ''}
      isCurrent={current.set === name}
      details={details}
      choose={() => void attempt(messages, choose)}
    />
  );
}

/** The player's drafts, to be played like any other caves. */
export function OwnCaves({
  listings,
  ...progress
}: Progress & { listings: readonly OwnListing[] }): VNode {
  const { text } = useMessages();
  return (
    <section class="stack">
      <h2>{text('your-caves')}</h2>
      <Cards>
        {listings.map((listing) => (
          <OwnCard key={listing.kept.name} listing={listing} {...progress} />
        ))}
      </Cards>
    </section>
  );
}
