import './tips.css';
import type { VNode } from 'preact';
import { useEffect, useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import type { LiveStage } from '../../play/live-stage.ts';
import { settings } from '../device.ts';
import { keyNames } from '../devices/key-names.ts';
import type { Kit, Tip } from '../screen.ts';
import { isTouchScreen } from '../theme.ts';
import { catchFocus } from '../ui/focus.ts';
import { useMessages, useWatch } from '../ui/hooks.ts';
import { IconButton } from '../ui/icons.tsx';
import { keyValuesOf } from '../ui/keys.tsx';

const TIP_MS = 7000;
/** A tip that has waited for the first move has been read by then. */
const FIRST_TIP_MS = 2000;

interface TipsProps {
  kit: Kit;
  stage: LiveStage;
  /** Whether a move has been made. Until then a tip stays. */
  begun: boolean;
}

function tipsOf({ screen, messages }: Kit, stage: LiveStage): Tip[] {
  const tips = screen.tips?.(stage).filter((tip) => tip !== false);
  return tips ?? messages.list('tip').map((_, index) => ({ id: `tip-${index + 1}` }));
}

/** The settings remember a tip by its own name, or all of one topic by the name without a number. */
function namesOf(kit: Kit, { id }: Tip): { own: string; topic: string } {
  const own = `${kit.id}/${id}`;
  return { own, topic: own.replace(/-\d+$/, '') };
}

function isAmong(seen: readonly string[], kit: Kit, tip: Tip): boolean {
  return Object.values(namesOf(kit, tip)).some((name) => seen.includes(name));
}

function wordsOf({ messages }: Kit, stage: LiveStage, { id, values, layout }: Tip): string {
  const hands = settings.keysOf(stage.definition, layout ?? stage.layout);
  const all = { ...keyValuesOf(messages, hands), ...values };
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

/** A tip that was in sight during play has been seen, whatever takes it away. */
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
export function Tips({ kit, stage, begun }: TipsProps): VNode | null {
  const seenAtStart = useMemo(() => settings.value.tipsSeen, []);
  const { tipsSeen } = useWatch(settings).value;
  const tipsNow = (): Tip[] => tipsOf(kit, stage).filter((tip) => !isAmong(seenAtStart, kit, tip));
  const dueNow = (): Tip[] =>
    stage.result || stage.phase === 'handover' || stage.cursor === undefined
      ? []
      : tipsNow().filter((tip) => tip.isDue !== false && !isAmong(tipsSeen, kit, tip));
  useWatch(keyNames);
  useWatch(stage, () => [stage.phase, stage.prefs, JSON.stringify(dueNow())]);
  const tips = tipsNow();
  const [shown, next] = dueNow();

  // A tip's buttons go with it.
  useLayoutEffect(() => catchFocus(document.querySelector('main')), [shown?.id]);

  if (tips.length === 0 || stage.people.length === 0) return null;
  return (
    <div class="tips">
      {tips.map((tip) => (
        <div key={tip.id} class="tip-room" data-words={wordsOf(kit, stage, tip)} />
      ))}
      {shown && (
        <ShownTip
          key={`shown ${shown.id}`}
          name={namesOf(kit, shown).own}
          words={wordsOf(kit, stage, shown)}
          isPlaying={stage.phase === 'playing'}
          begun={begun}
          hasNext={next !== undefined}
          close={() => settings.markSeen(tips.map((tip) => namesOf(kit, tip).topic))}
        />
      )}
    </div>
  );
}
