import type { VNode } from 'preact';
import { playerName } from '../../i18n/wording.ts';
import type { Stage } from '../../play/stage.ts';
import { useMessages } from '../ui/hooks.ts';
import { useSpoken } from './speech.ts';
import { useDeferredStage } from './use-stage.ts';
import './last-standing.css';

function OutSpeech({ stage, seat }: { stage: Stage; seat: number }): null {
  const messages = useMessages();
  useSpoken(messages.text('is-out', { name: playerName(messages, stage.shownPlayers, seat) }));
  return null;
}

/**
 * For a game that is played to the last one standing. It tells a screen reader who is out, and
 * shows the people on this device that the round goes on without them.
 */
export function OutNote({ stage }: { stage: Stage }): VNode | null {
  const { text } = useMessages();
  const { toAct, isOut } = useDeferredStage(stage, () => ({
    toAct: [...stage.toAct],
    isOut: stage.arePeopleOut,
  }));
  if (toAct.length === 0) return null;
  return (
    <>
      {stage.matchInfo.players.map(
        (_, seat) => !toAct.includes(seat) && <OutSpeech key={seat} stage={stage} seat={seat} />,
      )}
      {isOut && <p class="out-note">{text('you-are-out', { left: toAct.length })}</p>}
    </>
  );
}
