import type { VNode } from 'preact';
import { useEffect, useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import type { LiveStage } from '../../play/live-stage.ts';
import { settings } from '../device.ts';
import type { LoadedGame, Tip } from '../game-ui.ts';
import { isTouchScreen } from '../theme.ts';
import { catchFocus } from '../ui/focus.ts';
import { useMessages } from '../ui/hooks.ts';
import { IconButton } from '../ui/icons.tsx';
import { keyValuesOf } from '../ui/keys.tsx';
import { useDeferredStage } from './use-stage.ts';
import './tips.css';

const TIP_MS = 7000;
/** A tip that was shown before the first move has mostly been read, so it goes sooner. */
const FIRST_TIP_MS = 2000;

interface TipsProps {
  game: LoadedGame;
  stage: LiveStage;
  /** Whether a move has been made. No tip times out before that. */
  begun: boolean;
}

function tipsOf({ ui, messages }: LoadedGame, stage: LiveStage): Tip[] {
  const tips = ui.tips?.(stage).filter((tip) => tip !== false);
  return tips ?? messages.list('tip').map((_, index) => ({ id: `tip-${index + 1}` }));
}

/** The settings record a seen tip as `own`, and a closed series of tips as `topic`. */
function namesOf(game: LoadedGame, { id }: Tip): { own: string; topic: string } {
  const own = `${game.id}/${id}`;
  return { own, topic: own.replace(/-\d+$/, '') };
}

function isAmong(seen: readonly string[], game: LoadedGame, tip: Tip): boolean {
  return Object.values(namesOf(game, tip)).some((name) => seen.includes(name));
}

function wordsOf({ messages }: LoadedGame, stage: LiveStage, { id, values, layout }: Tip): string {
  const keySets = settings.keysOf(stage.definition, layout ?? stage.layout);
  const all = { ...keyValuesOf(messages, keySets), ...values };
  return (isTouchScreen() && messages.find(`${id}.touch`, all)) || messages.text(id, all);
}

interface ShownTipProps {
  name: string;
  isPlaying: boolean;
  begun: boolean;
  words: string;
  hasNext: boolean;
  close: () => void;
}

/** A tip that was shown during play counts as seen, however it comes to be removed. */
function ShownTip({ name, isPlaying, begun, words, hasNext, close }: ShownTipProps): VNode {
  const { text } = useMessages();
  const [stayMs] = useState(begun ? TIP_MS : FIRST_TIP_MS);
  const wasInPlay = useRef(false);
  wasInPlay.current ||= isPlaying;
  const pass = (): void => settings.markSeen([name]);

  useEffect(() => {
    if (!begun || !isPlaying) return undefined;
    const timer = setTimeout(pass, stayMs);
    return () => clearTimeout(timer);
  }, [begun, isPlaying]);
  useLayoutEffect(() => {
    return () => {
      if (wasInPlay.current) queueMicrotask(pass);
    };
  }, []);

  return (
    <aside class="tip">
      <span>{words}</span>
      {hasNext && <IconButton glyph="M9 5l7 7-7 7" label={text('next-tip')} onClick={pass} />}
      <IconButton glyph="close" label={text('close-tips')} onClick={close} />
    </aside>
  );
}

/**
 * The tips that the player has not seen, one at a time, in a row above the board. The row is as
 * high as the longest of them and stays for the whole match, so that the board never moves.
 */
export function Tips({ game, stage, begun }: TipsProps): VNode | null {
  const seenAtStart = useMemo(() => settings.value.tipsSeen, []);
  const { tips, shown, hasNext, isPlaying } = useDeferredStage(stage, () => {
    const unseen = tipsOf(game, stage).filter((tip) => !isAmong(seenAtStart, game, tip));
    const canShow = !stage.result && stage.phase !== 'handover' && stage.cursor !== undefined;
    const due = unseen.filter(
      (tip) => canShow && tip.isDue !== false && !isAmong(settings.value.tipsSeen, game, tip),
    );
    return {
      tips: unseen,
      shown: due[0],
      hasNext: due.length > 1,
      isPlaying: stage.phase === 'playing',
    };
  });
  // When a tip's buttons disappear, the focus goes back to the board.
  useLayoutEffect(() => catchFocus(document.querySelector('main')), [shown?.id]);

  if (tips.length === 0 || stage.people.length === 0) return null;
  return (
    <div class="tips">
      {tips.map((tip) => (
        <div key={tip.id} class="tip-room" data-words={wordsOf(game, stage, tip)} />
      ))}
      {shown && (
        <ShownTip
          key={`shown ${shown.id}`}
          name={namesOf(game, shown).own}
          words={wordsOf(game, stage, shown)}
          isPlaying={isPlaying}
          begun={begun}
          hasNext={hasNext}
          close={() => settings.markSeen(tips.map((tip) => namesOf(game, tip).topic))}
        />
      )}
    </div>
  );
}
