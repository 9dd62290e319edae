import type { VNode } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { type Trial, trying, verdictOn } from '../../../../games/caves/files/check.ts';
import type { Entry, Recording } from '../../../../games/caves/files/set.ts';
import { inSlices } from '../../../../play/games/caves/slices.ts';
import { Dialog } from '../../../ui/dialog.tsx';
import { useMessages } from '../../../ui/hooks.ts';

interface ReplaysProps {
  entry: Entry;
  watch: (recording: Recording) => void;
  close: () => void;
}

/** A cave's replays, each with how it ends once Octet has played it through. */
export function Replays({ entry, watch, close }: ReplaysProps): VNode {
  const { text, say } = useMessages();
  const [trials, setTrials] = useState<readonly Trial[]>([]);
  useLayoutEffect(() => {
    const next = entry.recordings[trials.length];
    if (next) void inSlices(trying(entry, next)).then((trial) => setTrials([...trials, trial]));
  }, [trials]);
  return (
    <Dialog title={text('replays')} close={close}>
      {entry.recordings.map((recording, index) => {
        const player = recording.player || text('recording.unsigned', { number: index + 1 });
        const trial = trials[index];
        return (
          <button key={index} class="button cave-replay" onClick={() => watch(recording)}>
            {text('recording', { player, level: recording.level })}
            <span class="soft">{trial ? say(verdictOn(trial)) : '…'}</span>
          </button>
        );
      })}
    </Dialog>
  );
}
