import { useLayoutEffect, useMemo } from 'preact/hooks';
import type { BlocksGame } from '../../../games/blocks/index.ts';
import type { View } from '../../../games/blocks/rules.ts';
import type { Stage } from '../../../play/stage.ts';

type Event = View['events'][number];
export type Recall = <Kind extends Event['kind']>(
  kind: Kind,
  withinMs: number,
) => { event: Event & { kind: Kind }; progress: number } | undefined;

/**
 * Returns a function that finds a well's latest event of a kind, if it is recent enough. The view
 * keeps too few events for this, since fast play produces dozens a second.
 */
export function useRecentEvents(stage: Stage<BlocksGame>, seat: number): Recall {
  const seen = useMemo(() => new Map<string, { event: Event; at: number }>(), []);
  useLayoutEffect(
    () =>
      stage.events.on('event', (emitted) => {
        const event = emitted as Event;
        if (event.seat === seat) seen.set(event.kind, { event, at: stage.now });
      }),
    [],
  );
  return (kind, withinMs) => {
    const { event, at = -Infinity } = seen.get(kind) ?? {};
    const progress = (stage.now - at) / withinMs;
    const isFresh = progress >= 0 && progress < 1;
    return isFresh ? { event: event as Event & { kind: typeof kind }, progress } : undefined;
  };
}
