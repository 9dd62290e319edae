import { computed, effect, type ReadonlySignal } from '@preact/signals-core';
import { dequal } from 'dequal';

/**
 * Like `computed`, but for plain data: subscribers are not notified when the new value is deeply
 * equal to the old.
 */
export function computedByValue<T>(compute: () => T): ReadonlySignal<T> {
  let last: T;
  return computed(() => {
    const next = compute();
    return dequal(last, next) ? last : (last = next);
  });
}

/** A signal of plain data that is selected from a stage again whenever the stage changes. */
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

/** Resolves as soon as a condition on signals holds. */
export function whenTrue(condition: () => boolean): Promise<void> {
  return new Promise((resolve) => {
    effect(function () {
      if (!condition()) return;
      this.dispose();
      resolve();
    });
  });
}
