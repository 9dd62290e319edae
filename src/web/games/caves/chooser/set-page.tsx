import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { range } from '../../../../engine/grid.ts';
import { Problem } from '../../../../engine/message.ts';
import { LEVELS } from '../../../../games/caves/cave.ts';
import { fileName } from '../../../../games/caves/editor/names.ts';
import { aboutSet } from '../../../../games/caves/files/about.ts';
import { damageTo } from '../../../../games/caves/files/flaws.ts';
import { CaveChooser } from '../../../../play/games/caves/screens/cave-chooser.ts';
import { type CaveList, setSummary } from '../../../../play/games/caves/screens/cave-list.ts';
import { contentOf } from '../../../../play/games/caves/sets.ts';
import { saveFile } from '../../../files.ts';
import { contextFor } from '../../../front-end.tsx';
import type { PageProps } from '../../../game-ui.ts';
import { redirect, replaceUrl } from '../../../route.ts';
import { Labelled, Segments } from '../../../ui/fields.tsx';
import { useLoaded, useMessages } from '../../../ui/hooks.ts';
import { Failure } from '../../../ui/lazy.tsx';
import { attempt } from '../../../ui/notices.tsx';
import { Page } from '../../../ui/page.tsx';
import { ArcadePanel } from './arcade-panel.tsx';
import { CaveCards } from './cave-cards.tsx';
import { EncodingField } from './encoding-field.tsx';
import { pathOf } from './sets.ts';

const DIFFICULTIES = range(LEVELS).map((index) => index + 1);

interface CaveSetProps {
  chooser: CaveChooser;
  first: CaveList;
  query: URLSearchParams;
  back: string;
}

function CaveSet({ chooser, first, query, back }: CaveSetProps): VNode {
  const messages = useMessages();
  const { text } = messages;
  const [list, setList] = useState(first);
  const open = list.set!;
  const { playable, original, kept } = open;
  const { name, set } = playable;
  const last = chooser.current.set === name ? chooser.current : undefined;
  const [level, setLevel] = useState(
    DIFFICULTIES.find((each) => String(each) === query.get('level')) ?? last?.level ?? 1,
  );

  const recode = async (encoding: string): Promise<void> => {
    const recoded = await chooser.recode(open, encoding);
    replaceUrl(pathOf(recoded.title, { level }));
    setList(recoded);
  };
  const changeLevel = (chosen: number): void => {
    setLevel(chosen);
    replaceUrl(pathOf(name, { level: chosen }));
  };
  const remove = async (): Promise<void> => {
    if (await chooser.remove(name)) redirect('caves/choose');
  };
  return (
    <Page title={name} back={back} wide>
      <section class="cave-heading">
        <div class="cave-credits">
          <strong>{setSummary(messages, { count: set.caves.length, author: set.author })}</strong>
          <p class="soft">{[aboutSet(set).date, set.description].filter(Boolean).join(' · ')}</p>
        </div>
        {playable.hasLevels && (
          <Labelled label={text('difficulty')}>
            <Segments values={DIFFICULTIES} value={level} name={String} change={changeLevel} />
          </Labelled>
        )}
        <div class="row">
          <button
            class="button"
            onClick={() => saveFile(kept ? fileName(name, 'bd') : `${name}.bd`, contentOf(open))}
          >
            {text('save-file')}
          </button>
          {!kept && (
            <button class="button" onClick={() => void remove()}>
              {text('remove-set')}
            </button>
          )}
        </div>
      </section>
      {damageTo(set).map((problem) => (
        <p key={problem.id} class="error">
          {messages.format(problem)}
        </p>
      ))}
      {original && (
        <EncodingField
          {...original}
          isGarbled={set.garbled.length > 0}
          change={(encoding) => void attempt(messages, () => recode(encoding))}
        />
      )}
      {set.caves.length > 1 && <ArcadePanel playable={playable} level={level} />}
      <CaveCards
        chooser={chooser}
        list={list}
        level={level}
        focus={Number(query.get('cave') ?? last?.number ?? 1)}
        pathTo={(index) => pathOf(name, { level, cave: index + 1 })}
      />
    </Page>
  );
}

export default function SetPage({
  game,
  route: { query, back = 'caves/choose' },
}: PageProps): VNode {
  const { value, error } = useLoaded(async () => {
    const name = query.get('name') ?? '';
    const chooser = await CaveChooser.load(contextFor(game, {}));
    const first = await chooser.findList(name);
    if (!first) throw new Problem('set-missing', { name });
    return { chooser, first };
  }, []);
  return value ? <CaveSet {...value} query={query} back={back} /> : <Failure error={error} />;
}
