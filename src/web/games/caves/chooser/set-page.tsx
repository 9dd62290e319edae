import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { range } from '../../../../engine/grid.ts';
import { Problem } from '../../../../engine/phrase.ts';
import { LEVELS } from '../../../../games/caves/cave.ts';
import { fileName } from '../../../../games/caves/editor/names.ts';
import { inspect, troubleOf } from '../../../../games/caves/files/build.ts';
import { damageTo, isScreen, notesOn } from '../../../../games/caves/files/flaws.ts';
import type { Recording } from '../../../../games/caves/files/set.ts';
import { caveSeed, choiceOf } from '../../../../play/games/caves/onward.ts';
import { loadProgress, type Progress } from '../../../../play/games/caves/progress.ts';
import { contentOf, type Found } from '../../../../play/games/caves/sets.ts';
import { TRASH_DAYS } from '../../../../play/games/caves/trash.ts';
import { shelf } from '../../../device.ts';
import { saveFile } from '../../../files.ts';
import { go, redirect, settleAt } from '../../../route.ts';
import type { PageProps } from '../../../screen.ts';
import { Confirm } from '../../../ui/dialog.tsx';
import { Labelled, Segments } from '../../../ui/fields.tsx';
import { useMessages } from '../../../ui/hooks.ts';
import { IconButton } from '../../../ui/icons.tsx';
import { Page } from '../../../ui/page.tsx';
import { attempt } from '../attempt.ts';
import { Loading } from '../loading.tsx';
import { Card, Cards, type Details, EDIT, WATCH } from './card.tsx';
import { EncodingField } from './encoding-field.tsx';
import { Replays } from './replays.tsx';
import { edit, pathOf, sets } from './sets.ts';

const DIFFICULTIES = range(LEVELS).map((index) => index + 1);

interface SetProps extends Pick<Progress, 'sheetOf'> {
  first: Found;
  firstLevel: number;
  /** The number of the cave that has the focus to begin with. */
  firstCave: number;
}

function CaveSet({ first, firstLevel, firstCave, sheetOf }: SetProps): VNode {
  const messages = useMessages();
  const { text } = messages;
  const [found, setFound] = useState(first);
  const { lineup, original, kept } = found;
  const { name, set } = lineup;
  const names = set.caves.map(
    (entry, index) => entry.name || text('cave-number', { number: index + 1 }),
  );
  const [level, setLevel] = useState(firstLevel);
  const [isRemoving, setRemoving] = useState(false);
  const [watching, setWatching] = useState<number>();

  const pathTo = (index: number): string => pathOf(name, { level, cave: index + 1 });
  const play = (index: number): void =>
    void attempt(messages, () => {
      const choice = choiceOf(lineup.setupOf(index, level, caveSeed()));
      settleAt(pathTo(index));
      go('caves', { choice });
    });
  const watch = (index: number, recording: Recording): void =>
    void attempt(messages, () => {
      const replay = lineup.replayOf(index, recording);
      settleAt(pathTo(index));
      go('caves/watch', { replay, back: pathTo(index) });
    });
  const recode = async (encoding: string): Promise<void> => {
    const renamed = await sets.recode(found, encoding);
    settleAt(pathOf(renamed, { level }));
    setFound((await sets.find(renamed))!);
  };
  const changeLevel = (chosen: number): void => {
    setLevel(chosen);
    settleAt(pathOf(name, { level: chosen }));
  };
  const remove = async (): Promise<void> => {
    await sets.remove(name);
    redirect('caves/choose');
  };

  const detailsOf = (index: number): Details => {
    const entry = set.caves[index]!;
    const { recordings } = entry;
    const inspection = inspect(entry, level);
    const { cave } = inspection;
    const fault = isScreen(set, index, cave) ? { id: 'cave-is-screen' } : troubleOf(inspection);
    const named = { name: names[index]! };
    const tools = cave && (
      <>
        {!fault && recordings.length > 0 && (
          <IconButton
            glyph={WATCH}
            label={text('watch-recording', named)}
            onClick={() =>
              recordings.length > 1 ? setWatching(index) : watch(index, recordings[0]!)
            }
          />
        )}
        <IconButton
          glyph={EDIT}
          label={text('edit-cave', named)}
          onClick={() => edit(name, index, pathTo(index))}
        />
      </>
    );
    const sheet = cave && sheetOf(lineup.place(cave, index, level));
    return { cave, fault, notes: notesOn(set, index, cave), tools, sheet };
  };

  return (
    <Page title={name} back="caves/choose" wide>
      <section class="cave-heading">
        <div class="cave-credits">
          <strong>
            {text('set-size', { count: names.length })}{' '}
            {set.author && text('set-author', { author: set.author })}
          </strong>
          <p class="soft">{set.description}</p>
        </div>
        {lineup.hasLevels && (
          <Labelled label={text('difficulty')}>
            <Segments values={DIFFICULTIES} value={level} name={String} change={changeLevel} />
          </Labelled>
        )}
        <div class="row">
          <button
            class="button"
            onClick={() => saveFile(kept ? fileName(name, 'bd') : `${name}.bd`, contentOf(found))}
          >
            {text('save-file')}
          </button>
          {!kept && (
            <button class="button" onClick={() => setRemoving(true)}>
              {text('remove-set')}
            </button>
          )}
        </div>
      </section>
      {damageTo(set).map((problem) => (
        <p key={problem.id} class="error">
          {messages.say(problem)}
        </p>
      ))}
      {original && (
        <EncodingField
          {...original}
          isGarbled={set.garbled.length > 0}
          change={(encoding) => void attempt(messages, () => recode(encoding))}
        />
      )}
      <Cards>
        {set.caves.map(({ author, description }, index) => (
          <Card
            key={index}
            number={index + 1}
            name={names[index]!}
            label={text('play-cave', { number: index + 1, name: names[index]! })}
            about={[author !== set.author && text('set-author', { author }), description]
              .filter(Boolean)
              .join(' · ')}
            isCurrent={index + 1 === firstCave}
            edition={`${level} ${original?.encoding}`}
            details={() => detailsOf(index)}
            choose={() => play(index)}
          />
        ))}
      </Cards>
      {watching !== undefined && (
        <Replays
          entry={set.caves[watching]!}
          watch={(recording) => watch(watching, recording)}
          close={() => setWatching(undefined)}
        />
      )}
      {isRemoving && (
        <Confirm
          title={text('confirm-remove', { name })}
          note={text('confirm-remove.note', { days: TRASH_DAYS })}
          answer={(yes) => (yes ? void remove() : setRemoving(false))}
        />
      )}
    </Page>
  );
}

export default function SetPage({ route: { query } }: PageProps): VNode {
  const name = query.get('name') ?? '';
  const load = async (): Promise<SetProps> => {
    const [first, { current, sheetOf }] = await Promise.all([sets.find(name), loadProgress(shelf)]);
    if (!first) throw new Problem('set-missing', { name });
    const last = current.set === name ? current : undefined;
    const level = DIFFICULTIES.find((each) => String(each) === query.get('level'));
    const firstCave = Number(query.get('cave') ?? last?.number ?? 1);
    return { first, sheetOf, firstLevel: level ?? last?.level ?? 1, firstCave };
  };
  return <Loading load={load}>{(props) => <CaveSet {...props} />}</Loading>;
}
