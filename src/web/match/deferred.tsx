// A move should show on the board at once. What follows from it, such as the figures and the speech,
// is rendered in the next frame, so that neither frame is long.
import { type ReadonlySignal, untracked, useSignal, useSignalEffect } from '@preact/signals';
import { type ComponentChildren, options, type VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import type { Stage } from '../../play/stage.ts';

// Makes Preact run its effects just after the next paint, which is when an observer first fires.
options.requestAnimationFrame = (runEffects) => {
  const observer = new IntersectionObserver(() => {
    observer.disconnect();
    runEffects();
  });
  observer.observe(document.body);
};

/** A signal's value, which is updated only after the next paint. Pass the same signal every time. */
export function useDeferred<T>(source: ReadonlySignal<T>): T {
  const copy = useSignal(source.peek());
  useSignalEffect(() => void (copy.value = source.value));
  return copy.value;
}

/** Makes a component that follows its stage one frame behind, and ignores any other change. */
export function deferred<Props extends { stage: Pick<Stage, 'changes'> }>(
  render: (props: Props) => ComponentChildren,
): (props: Props) => VNode {
  const Untracked = ({ props }: { props: Props }): ComponentChildren =>
    untracked(() => render(props));
  return (props) => {
    const changes = useDeferred(props.stage.changes);
    // The copy is new each time, or Preact would skip a component whose props are the same.
    return useMemo(() => <Untracked props={{ ...props }} />, [changes]);
  };
}
