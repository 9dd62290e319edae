import type { ComponentChildren, VNode } from 'preact';
import { prefersReducedMotion } from '../theme.ts';

/** A `ref` callback for what appears in the panel, which a small screen has to scroll. */
export function bringIntoSight(element: HTMLElement | null): void {
  const behavior = prefersReducedMotion() ? 'instant' : 'smooth';
  element?.scrollIntoView({ block: 'nearest', behavior });
}

interface NoteProps {
  kind: 'reveal' | 'problem';
  children: ComponentChildren;
}

/** A box with news for the pupil. */
export function Note({ kind, children }: NoteProps): VNode {
  return (
    <div ref={bringIntoSight} class="lesson-note" data-kind={kind}>
      {children}
    </div>
  );
}
