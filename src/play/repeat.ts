import type { Button, Repeat } from '../engine/input.ts';

/**
 * Tracks the buttons that one player holds, and when they repeat. It uses game time, not the
 * system's key repeat, so it behaves the same on every machine and at every frame rate.
 */
export class Repeater {
  /** In the order pressed. */
  readonly held = new Set<Button>();
  /** When each group last acted, and whether that was a repeat. Keyed by its first button. */
  readonly #last = new Map<Button, { at: number; repeated: boolean }>();
  readonly #groups: () => readonly Repeat[];

  constructor(groups: () => readonly Repeat[]) {
    this.#groups = groups;
  }

  /** Returns false if the button was held already. */
  press(button: Button, time: number): boolean {
    if (this.held.has(button)) return false;
    this.held.add(button);
    this.#recordAction(button, time, false);
    return true;
  }

  /** Returns false if it was not held. Any earlier held button in its group repeats again. */
  release(button: Button): boolean {
    return this.held.delete(button);
  }

  /** Returns the next repeat, which is never earlier than the clock's current time. */
  next(clock: Clock): { button: Button; at: number } | undefined {
    let soonest: { button: Button; at: number } | undefined;
    for (const group of this.held.size > 0 ? this.#groups() : []) {
      const button = [...this.held].findLast((held) => group.buttons.includes(held));
      if (button === undefined) continue;
      const at = Math.max(clock.time, this.#dueAt(group, clock));
      if (at < (soonest?.at ?? Infinity)) soonest = { button, at };
    }
    return soonest;
  }

  repeated(button: Button, time: number): void {
    this.#recordAction(button, time, true);
  }

  #dueAt({ buttons, pace }: Repeat, clock: Clock): number {
    const last = this.#last.get(buttons[0]!) ?? { at: -Infinity, repeated: false };
    if (pace !== 'tick') return last.at + Math.max(1, last.repeated ? pace.everyMs : pace.delayMs);
    const hasActedThisTick = last.at >= clock.lastTickAt;
    return hasActedThisTick ? Infinity : Math.ceil(clock.nextTickAt) - 1;
  }

  #recordAction(button: Button, at: number, repeated: boolean): void {
    const group = this.#groups().find(({ buttons }) => buttons.includes(button));
    if (group) this.#last.set(group.buttons[0]!, { at, repeated });
  }
}

export interface Clock {
  readonly time: number;
  readonly lastTickAt: number;
  readonly nextTickAt: number;
}
