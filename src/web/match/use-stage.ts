import { useMemo } from 'preact/hooks';
import { selectFrom } from '../../play/signals.ts';
import type { Stage } from '../../play/stage.ts';
import { useDeferred } from './deferred.tsx';

/**
 * Selects plain data from a stage. The component redraws only when that data changes, and not at
 * every tick as it would by reading the stage itself. `select` is kept for as long as the stage is.
 */
export function useStage<T>(stage: Pick<Stage, 'changes'>, select: () => T): T {
  return useMemo(() => selectFrom(() => stage, select), [stage]).value;
}

/** Like `useStage`, but a frame behind. The component must have the stage as its key. */
export function useDeferredStage<T>(stage: Pick<Stage, 'changes'>, select: () => T): T {
  return useDeferred(useMemo(() => selectFrom(() => stage, select), []));
}
