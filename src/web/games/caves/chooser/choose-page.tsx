import type { VNode } from 'preact';
import { indexOf } from '../../../../games/caves/editor/sets.ts';
import { MAX_FILE_BYTES } from '../../../../games/caves/files/set.ts';
import { Libraries } from '../../../../play/games/caves/libraries.ts';
import { choiceOf } from '../../../../play/games/caves/next-steps.ts';
import { CaveChooser } from '../../../../play/games/caves/screens/cave-chooser.ts';
import { contentsOf, setSummary } from '../../../../play/games/caves/screens/cave-list.ts';
import type { OwnListing } from '../../../../play/games/caves/sets.ts';
import { chooseFile, chooseFiles } from '../../../choose-file.ts';
import { store } from '../../../device.ts';
import { bytesOf } from '../../../files.ts';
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
import { edit, libraryPath, pathOf } from './sets.ts';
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

async function openFolder(): Promise<void> {
  const chosen = await chooseFiles(true);
  const files = chosen.map((file) => ({
    path: file.webkitRelativePath.replace(/^.*?\//, ''),
    size: file.size,
    read: () => bytesOf(file, MAX_FILE_BYTES),
  }));
  const [name = ''] = chosen[0]!.webkitRelativePath.split('/');
  navigate(libraryPath(await new Libraries(store).addFolder(name, files)));
}

function SetLinks({ chooser }: { chooser: CaveChooser }): VNode {
  const messages = useMessages();
  const { sets, libraries } = chooser.contents.value;
  return (
    <section class="stack">
      <header class="cave-heading">
        <h2>{messages.text('your-sets')}</h2>
        <button class="button" onClick={() => void attempt(messages, openFolder)}>
          {messages.text('open-folder')}
        </button>
      </header>
      {sets.length + libraries.length === 0 && (
        <p class="soft">{messages.text('your-sets.about')}</p>
      )}
      <ul class="cave-sets">
        {libraries.map(({ name, count }) => (
          <li key={libraryPath(name)}>
            <a class="panel" href={`#/${libraryPath(name)}`}>
              <strong>{name}</strong>
              <span class="soft">{messages.text('library-size', { count })}</span>
            </a>
          </li>
        ))}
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
  const { sets, libraries, drafts, trashed } = chooser.contents.value;
  const hasSets = sets.length + libraries.length > 0;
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
      {hasSets && <SetLinks chooser={chooser} />}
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
      {!hasSets && <SetLinks chooser={chooser} />}
    </Page>
  );
}
