import type { VNode } from 'preact';
import { indexOf } from '../../../../games/caves/editor/sets.ts';
import { choiceOf } from '../../../../play/games/caves/next-steps.ts';
import { CaveChooser } from '../../../../play/games/caves/screens/cave-chooser.ts';
import { contentsOf, setSummary } from '../../../../play/games/caves/screens/cave-list.ts';
import type { Listing, OwnListing } from '../../../../play/games/caves/sets.ts';
import { chooseFile } from '../../../choose-file.ts';
import { contextFor } from '../../../front-end.tsx';
import type { PageProps } from '../../../game-ui.ts';
import { navigate } from '../../../route.ts';
import { useLoaded, useMessages } from '../../../ui/hooks.ts';
import { Icon, IconButton } from '../../../ui/icons.tsx';
import { Failure } from '../../../ui/lazy.tsx';
import { attempt } from '../../../ui/notices.tsx';
import { Page } from '../../../ui/page.tsx';
import { Card, type CardDetails, Cards, EDIT } from './card.tsx';
import { CaveCards } from './cave-cards.tsx';
import { edit, pathOf } from './sets.ts';
import { TrashList } from './trash-list.tsx';

/** A draft of one cave is played at once, and one of several opens as a set. */
function DraftCard({ chooser, draft }: { chooser: CaveChooser; draft: OwnListing }): VNode {
  const messages = useMessages();
  const { name, title, names, cover, kept } = draft;
  const shown = title || messages.text('editor-untitled');
  const isSet = names.length > 1;
  const details = (): CardDetails => {
    const tools = (
      <IconButton
        glyph={EDIT}
        label={messages.text('edit-cave', { name: shown })}
        onClick={() => edit(name, indexOf(kept.draft), 'caves/choose')}
      />
    );
    if (isSet) return { cave: cover, isSet, tools };
    const { cave, setup, error, notes } = chooser.draftList(draft).details(0, 1);
    return { cave, error, notes, tools, sheet: chooser.recordsOf(setup) };
  };
  const choose = (): void =>
    isSet
      ? navigate(pathOf(name))
      : navigate('caves', { choice: choiceOf(chooser.draftList(draft).deal(0, 1)) });
  return (
    <Card
      name={shown}
      about={isSet ? contentsOf(messages, names) : ''}
      isCurrent={chooser.current.set === name}
      details={details}
      choose={() => void attempt(messages, choose)}
    />
  );
}

function SetLinks({ sets }: { sets: readonly Listing[] }): VNode {
  const messages = useMessages();
  return (
    <section class="stack">
      <h2>{messages.text('your-sets')}</h2>
      {sets.length === 0 && <p class="soft">{messages.text('your-sets.about')}</p>}
      <ul class="cave-sets">
        {sets.map((set) => (
          <li key={set.name}>
            <a class="panel" href={`#/${pathOf(set.name)}`}>
              <strong>{set.name}</strong>
              <span class="soft">{setSummary(messages, set)}</span>
            </a>
          </li>
        ))}
      </ul>
    </section>
  );
}

export default function ChoosePage({ game }: PageProps): VNode {
  const { text } = game.messages;
  const { value: chooser, error } = useLoaded(() => CaveChooser.load(contextFor(game, {})), []);
  if (!chooser) return <Failure error={error} />;
  const { sets, drafts, trashed } = chooser.contents.value;
  const { set, number } = chooser.current;
  const isAtDraft = drafts.some(({ name }) => name === set);
  const open = async (): Promise<void> => navigate('caves/open', { file: await chooseFile() });
  const action = (
    <button class="button cave-action" aria-label={text('open-set')} onClick={() => void open()}>
      <Icon glyph="file" />
      <span>{text('open-set')}</span>
    </button>
  );
  // The campaign is long, so the player's own caves and sets come before it.
  return (
    <Page title={text('page-choose')} back="caves" wide action={action}>
      <TrashList items={trashed} restore={(item) => chooser.restore(item)} />
      {drafts.length > 0 && (
        <section class="stack">
          <h2>{text('your-caves')}</h2>
          <Cards>
            {drafts.map((draft) => (
              <DraftCard key={draft.kept.name} chooser={chooser} draft={draft} />
            ))}
          </Cards>
        </section>
      )}
      {sets.length > 0 && <SetLinks sets={sets} />}
      <section class="stack">
        <header class="cave-heading">
          <h2>{text('campaign')}</h2>
          <span class="soft">{chooser.campaignSummary}</span>
        </header>
        <CaveCards
          chooser={chooser}
          list={chooser.campaign}
          level={1}
          focus={set === undefined ? number : isAtDraft ? undefined : 1}
          pathTo={() => 'caves/choose'}
        />
      </section>
      {sets.length === 0 && <SetLinks sets={sets} />}
    </Page>
  );
}
