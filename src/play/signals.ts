import { computed, type ReadonlySignal } from '@preact/signals-core';
import { dequal } from 'dequal';

/**
 * Like `computed`, for plain data: whatever reads it is left alone while the new value is equal in
 * content to the old.
 */
export function computedByValue<T>(compute: () => T): ReadonlySignal<T> {
  let last: T;
  return computed(() => {
    const next = compute();
    return dequal(last, next) ? last : (last = next);
  });
}

/** Plain data that is selected from a stage anew at each of its changes. */
export function selectFrom<S extends { changes: ReadonlySignal<number> }, T>(
  stageOf: () => S,
  select: (stage: S) => T,
): ReadonlySignal<T> {
  return computedByValue(() => {
    const stage = stageOf();
    track(stage.changes);
    return select(stage);
  });
}

/** Reads a signal only so that the running component, effect or computed comes to depend on it. */
export function track(source: ReadonlySignal): unknown {
  return source.value;
}
