import type { VNode } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { choiceOf } from '../../../../play/games/caves/next-steps.ts';
import type { CaveChooser } from '../../../../play/games/caves/screens/cave-chooser.ts';
import type { CaveList, CaveReplay } from '../../../../play/games/caves/screens/cave-list.ts';
import { inSlices } from '../../../../play/games/caves/slices.ts';
import { navigate, replaceUrl } from '../../../route.ts';
import { showDialog } from '../../../ui/dialog-stack.tsx';
import { Dialog } from '../../../ui/dialog.tsx';
import { useMessages } from '../../../ui/hooks.ts';
import { IconButton } from '../../../ui/icons.tsx';
import { attempt } from '../../../ui/notices.tsx';
import { Card, type CardDetails, Cards, EDIT, WATCH } from './card.tsx';
import { edit } from './sets.ts';

function ReplaysDialog({
  replays,
  close,
}: {
  replays: readonly CaveReplay[];
  close: (chosen?: CaveReplay) => void;
}): VNode {
  const [verdicts, setVerdicts] = useState<readonly string[]>([]);
  useLayoutEffect(() => {
    const check = replays[verdicts.length]?.check;
    if (check) void inSlices(check()).then((verdict) => setVerdicts([...verdicts, verdict]));
  }, [verdicts]);
  return (
    <Dialog title={useMessages().text('replays')} close={close}>
      {replays.map((replay, index) => (
        <button key={index} class="button cave-replay" onClick={() => close(replay)}>
          {replay.label}
          <span class="soft">{verdicts[index] ?? '…'}</span>
        </button>
      ))}
    </Dialog>
  );
}

interface CaveCardsProps {
  chooser: CaveChooser;
  list: CaveList;
  level: number;
  /** The number of the cave that has the focus to begin with, if any has. */
  focus: number | undefined;
  /** The address to which Back leads after a cave has been played, watched or edited. */
  pathTo: (index: number) => string;
}

/** The caves of the campaign or of a set, each to be played, watched or edited. */
export function CaveCards({ chooser, list, level, focus, pathTo }: CaveCardsProps): VNode {
  const messages = useMessages();
  const { text } = messages;
  const play = (index: number): void => {
    const choice = choiceOf(list.deal(index, level));
    replaceUrl(pathTo(index));
    navigate('caves', { choice });
  };
  const watch = async (index: number, replays: readonly CaveReplay[]): Promise<void> => {
    const chosen =
      replays.length === 1
        ? replays[0]
        : await showDialog<CaveReplay>((close) => (
            <ReplaysDialog replays={replays} close={close} />
          ));
    if (!chosen) return;
    const replay = chosen.load();
    replaceUrl(pathTo(index));
    navigate('caves/watch', { replay, back: pathTo(index) });
  };
  const detailsOf = (index: number, name: string): CardDetails => {
    const { cave, setup, error, notes, replays } = list.details(index, level);
    const tools = cave && (
      <>
        {replays.length > 0 && (
          <IconButton
            glyph={WATCH}
            label={text(list.set ? 'watch-recording' : 'watch-cave', { name })}
            onClick={() => void attempt(messages, () => watch(index, replays))}
          />
        )}
        <IconButton
          glyph={EDIT}
          label={text('edit-cave', { name })}
          onClick={() => edit(list.set?.playable.name, index, pathTo(index))}
        />
      </>
    );
    return { cave, error, notes, tools, sheet: chooser.recordsOf(setup) };
  };
  return (
    <Cards>
      {list.entries.map(({ name, about }, index) => (
        <Card
          key={index}
          number={index + 1}
          name={name}
          label={text('play-cave', { number: index + 1, name })}
          about={about}
          isCurrent={index + 1 === focus}
          edition={`${level} ${list.set?.original?.encoding}`}
          details={() => detailsOf(index, name)}
          choose={() => void attempt(messages, () => play(index))}
        />
      ))}
    </Cards>
  );
}
