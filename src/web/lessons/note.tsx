import type { ComponentChildren, VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { prefersReducedMotion } from '../theme.ts';

interface NoteProps {
  kind: 'reveal' | 'problem';
  children: ComponentChildren;
}

/** A box with news for the pupil. It scrolls into sight when it appears. */
export function Note({ kind, children }: NoteProps): VNode {
  const box = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const behavior = prefersReducedMotion() ? 'instant' : 'smooth';
    box.current!.scrollIntoView({ block: 'nearest', behavior });
  }, []);
  return (
    <div ref={box} class="lesson-note" data-kind={kind}>
      {children}
    </div>
  );
}
