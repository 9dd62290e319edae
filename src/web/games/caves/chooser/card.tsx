import type { ComponentChildren, RefObject, VNode } from 'preact';
import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import type { Cave } from '../../../../games/caves/cave.ts';
import { duration } from '../../../../i18n/wording.ts';
import type { RecordSheet } from '../../../../play/records.ts';
import { useMessages } from '../../../ui/hooks.ts';
import { type Glyph, Icon } from '../../../ui/icons.tsx';
import { CavePicture } from '../art/index.tsx';
import '../styles/chooser.css';
import '../styles/dialogs.css';

export const WATCH = 'M2 12c5-9 15-9 20 0-5 9-15 9-20 0M9 12a3 3 0 106 0 3 3 0 10-6 0';
export const EDIT = 'M4 20l1-5L16 4l4 4L9 19zM13 7l4 4';
const GEM = 'M7 5h10l4 5-9 10-9-10zM3 10h18';
const CLOCK = 'M4 12a8 8 0 1016 0 8 8 0 10-16 0M12 8v4l3 2';

/** The parts of a card that are slow to compute, because the cave has to be built. */
export interface CardDetails {
  readonly cave?: Cave | undefined;
  /** Why the cave cannot be chosen. */
  readonly error?: string | undefined;
  /** Other faults of the cave, which do not stop it from being chosen. */
  readonly notes?: string;
  /**
   * Set if the cave is only the cover picture of a set, so that its quota and time are not shown.
   */
  readonly isSet?: boolean;
  readonly sheet?: RecordSheet | undefined;
  readonly tools?: ComponentChildren;
}

interface CardProps {
  number?: number;
  name: string;
  /** What choosing it does, for a screen reader. */
  label?: string;
  about?: string;
  isCurrent: boolean;
  /** Called once the card is nearly in sight, and again whenever `edition` changes. */
  details: () => CardDetails;
  edition?: string;
  choose: () => void;
}

function useNear(ref: RefObject<Element | null>): boolean {
  const [isNear, setNear] = useState(false);
  useLayoutEffect(() => {
    const observer = new IntersectionObserver(
      (entries) => setNear(entries.at(-1)!.isIntersecting),
      { rootMargin: '900px' },
    );
    observer.observe(ref.current!);
    return () => observer.disconnect();
  }, []);
  return isNear;
}

function Fact(props: { glyph: Glyph; label: string; value: number | string }): VNode {
  const { glyph, label, value } = props;
  return (
    <span role="img" aria-label={`${label}: ${value}`} title={label}>
      <Icon glyph={glyph} />
      {value}
    </span>
  );
}

function Standing({ cave, isSet, sheet }: CardDetails): VNode {
  const { text } = useMessages();
  const best = (name: string): number =>
    sheet?.bests.find((each) => each.name === name)?.value ?? 0;
  if (sheet) {
    return (
      <span class="cave-facts won">
        <Fact glyph="cup" label={text('cave-best')} value={best('score')} />
        <Fact glyph={CLOCK} label={text('figure-time')} value={duration(best('time'))} />
      </span>
    );
  }
  const { quota = 0, seconds = 0 } = (!isSet && cave) || {};
  return (
    <span class="cave-facts soft">
      {quota > 0 && <Fact glyph={GEM} label={text('figure-diamonds')} value={quota} />}
      {seconds > 0 && (
        <Fact glyph={CLOCK} label={text('cave-limit')} value={duration(seconds * 1000)} />
      )}
    </span>
  );
}

export function Card(props: CardProps): VNode {
  const { number, name, label, about, isCurrent, edition, choose } = props;
  const ref = useRef<HTMLLIElement>(null);
  const isNear = useNear(ref);
  const found = useRef<CardDetails>({});
  // A card that has been scrolled away keeps its text, so that the page does not shift.
  const details = (found.current = useMemo(
    () => (isNear ? props.details() : found.current),
    [isNear, edition],
  ));
  const { cave, error, notes, tools } = details;
  useLayoutEffect(() => {
    if (!isCurrent) return;
    ref.current!.querySelector('button')!.focus({ preventScroll: true });
    if (ref.current!.previousSibling) ref.current!.scrollIntoView({ block: 'center' });
    else scrollTo(0, 0);
  }, []);

  return (
    <li ref={ref} class="cave-card" aria-current={isCurrent || undefined}>
      <button
        class="cave-play"
        aria-label={label}
        aria-disabled={error !== undefined}
        onClick={() => error ?? choose()}
      >
        <span class="cave-frame">
          {error ? <span>{error}</span> : isNear && cave && <CavePicture cave={cave} />}
        </span>
        <strong>
          <b>{number}</b> {name}
        </strong>
      </button>
      <section>
        {notes && <p class="error">{notes}</p>}
        <p class="soft" title={about}>
          {about}
        </p>
      </section>
      <div>
        <Standing {...details} />
        {tools}
      </div>
    </li>
  );
}

const STEPS: Readonly<Record<string, readonly [across: number, down: number]>> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

/** The arrow keys move the focus from card to card. A gamepad sends the same keys. */
function walkCards(event: KeyboardEvent): void {
  const step = STEPS[event.key];
  if (!step) return;
  const list = event.currentTarget as HTMLElement;
  const cards = [...list.children];
  const columns = getComputedStyle(list).gridTemplateColumns.split(' ').length;
  const from = cards.indexOf((event.target as Element).closest('li')!);
  const next = cards[from + step[0] + step[1] * columns];
  if (!next) return;
  event.preventDefault();
  next.querySelector('button')!.focus({ preventScroll: true });
  next.scrollIntoView({ block: 'nearest' });
}

export function Cards({ children }: { children: ComponentChildren }): VNode {
  return (
    <ol class="cave-cards" onKeyDown={walkCards}>
      {children}
    </ol>
  );
}
