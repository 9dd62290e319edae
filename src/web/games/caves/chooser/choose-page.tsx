import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { CAMPAIGN } from '../../../../games/caves/campaign/index.ts';
import { campaignSetup, choiceOf, solutionOf } from '../../../../play/games/caves/onward.ts';
import { loadProgress, type Progress } from '../../../../play/games/caves/progress.ts';
import { restore } from '../../../../play/games/caves/restore.ts';
import type { Listing, OwnListing } from '../../../../play/games/caves/sets.ts';
import { Trash, type Trashed } from '../../../../play/games/caves/trash.ts';
import { shelf } from '../../../device.ts';
import { chooseFile } from '../../../files.ts';
import { go } from '../../../route.ts';
import { useMessages } from '../../../ui/hooks.ts';
import { Icon, IconButton } from '../../../ui/icons.tsx';
import { Page } from '../../../ui/page.tsx';
import { Loading } from '../loading.tsx';
import { Card, Cards, EDIT, WATCH } from './card.tsx';
import { OwnCaves } from './own-caves.tsx';
import { edit, pathOf, sets } from './sets.ts';
import { TrashList } from './trash-list.tsx';

/** `focus` is the number of the cave that has the focus to begin with, if any has. */
function Campaign({ sheetOf, focus }: Progress & { focus: number | undefined }): VNode {
  const { text } = useMessages();
  const setups = CAMPAIGN.map((_, index) => campaignSetup(index));
  return (
    <section class="stack">
      <header class="cave-heading">
        <h2>{text('campaign')}</h2>
        <span class="soft">
          {text('caves-won', { won: setups.filter(sheetOf).length, count: setups.length })}
        </span>
      </header>
      <Cards>
        {setups.map((setup, index) => {
          const name = text(`cave-${index + 1}`);
          const tools = (
            <>
              <IconButton
                glyph={WATCH}
                label={text('watch-cave', { name })}
                onClick={() =>
                  go('caves/watch', { replay: solutionOf(index), back: 'caves/choose' })
                }
              />
              <IconButton
                glyph={EDIT}
                label={text('edit-cave', { name })}
                onClick={() => edit(undefined, index, 'caves/choose')}
              />
            </>
          );
          return (
            <Card
              key={name}
              number={index + 1}
              name={name}
              label={text('play-cave', { number: index + 1, name })}
              about={text(`cave-${index + 1}.about`)}
              isCurrent={index + 1 === focus}
              details={() => ({ cave: setup.cave, sheet: sheetOf(setup), tools })}
              choose={() => go('caves', { choice: choiceOf(setup) })}
            />
          );
        })}
      </Cards>
    </section>
  );
}

function Sets({ listings }: { listings: readonly Listing[] }): VNode {
  const { text } = useMessages();
  return (
    <section class="stack">
      <h2>{text('your-sets')}</h2>
      {listings.length === 0 && <p class="soft">{text('your-sets.about')}</p>}
      <ul class="cave-sets">
        {listings.map(({ name, author, count }) => (
          <li key={name}>
            <a class="panel" href={`#/${pathOf(name)}`}>
              <strong>{name}</strong>
              <span class="soft">
                {text('set-size', { count })} {author && text('set-author', { author })}
              </span>
            </a>
          </li>
        ))}
      </ul>
    </section>
  );
}

interface Holdings {
  readonly progress: Progress;
  readonly listings: readonly Listing[];
  readonly own: readonly OwnListing[];
  readonly trashed: readonly Trashed[];
}

async function loadHoldings(): Promise<Holdings> {
  const [progress, listings, own, trashed] = await Promise.all([
    loadProgress(shelf),
    sets.list(),
    sets.listOwn(),
    new Trash(shelf).list(),
  ]);
  return { progress, listings, own, trashed };
}

function Chooser({ first }: { first: Holdings }): VNode {
  const { text } = useMessages();
  const [{ progress, listings, own, trashed }, setHoldings] = useState(first);
  const { set, number } = progress.current;
  const open = async (): Promise<void> => go('caves/open', { file: await chooseFile() });
  const bringBack = async (item: Trashed): Promise<void> => {
    await restore(shelf, item);
    setHoldings(await loadHoldings());
  };
  const action = (
    <button class="button cave-action" aria-label={text('open-set')} onClick={() => void open()}>
      <Icon glyph="file" />
      <span>{text('open-set')}</span>
    </button>
  );
  const isAtOwn = own.some(({ name }) => name === set);
  // The player's own are few and the campaign is long, so those who have any find them first.
  return (
    <Page title={text('page-choose')} back="caves" wide action={action}>
      <TrashList items={trashed} restore={bringBack} />
      {own.length > 0 && <OwnCaves listings={own} {...progress} />}
      {listings.length > 0 && <Sets listings={listings} />}
      <Campaign {...progress} focus={set === undefined ? number : isAtOwn ? undefined : 1} />
      {listings.length === 0 && <Sets listings={listings} />}
    </Page>
  );
}

export default function ChoosePage(): VNode {
  return <Loading load={loadHoldings}>{(first) => <Chooser first={first} />}</Loading>;
}
