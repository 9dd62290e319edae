import { signal } from '@preact/signals-core';
import type { Point } from '../engine/grid.ts';
import { COMMAND_KEYS } from './commands.ts';
import type { LiveStage } from './live-stage.ts';

/** How long a player needs to notice a change. Most systems allow a double click as long. */
export const REACTION_MS = 500;
/** Presses this close together come from a held key, which some terminals cannot report as held. */
const KEY_REPEAT_MS = 100;

/** A key press, named as in `Keystroke.key`, or a pointer press at a point. */
export type Stroke = { readonly key: string; readonly isHeld?: boolean } | Point;

/** These keys act on whatever has the focus, so their meaning changes with the screen. */
const FOCUS_KEYS = /^(Enter| |Arrow\w+)$/;

/** Players repeat the arrows, Undo and Redo on purpose, even when the screen changes. */
function isRepeatable(key: string): boolean {
  return key.startsWith('Arrow') || key === COMMAND_KEYS.undo || key === COMMAND_KEYS.redo;
}

/**
 * Stops an input that was meant for one screen from acting on the next. A front end reports every
 * screen change to it, and checks every press with it before handling that press.
 *
 * For `REACTION_MS` after a change, a repeat of the last press is ignored. After a "surprise", a
 * change that the player did not ask for such as the end of a game, all pointer presses and keys
 * that act on the focused element are ignored too, until `REACTION_MS` passes without one.
 */
export class InputGuard {
  /** The minimum time for which input is blocked after a surprise. */
  surpriseMs = REACTION_MS;
  /** How far apart the two presses of a double tap may be, in the front end's own units. */
  readonly #tapRadius: number;
  #last: Stroke | undefined;
  #lastAt = -Infinity;
  /** The last press on the previous screen. */
  #stale: Stroke | undefined;
  readonly #isSurprise = signal(false);
  #blockedUntil = -Infinity;
  #timer: ReturnType<typeof setTimeout> | undefined;

  constructor(tapRadius: number) {
    this.#tapRadius = tapRadius;
  }

  /** Whether input is still blocked after a surprise. */
  get isWaiting(): boolean {
    return this.#isSurprise.value;
  }

  /** Reports a screen change that the player asked for. */
  noteChange(): void {
    this.#block(false, performance.now() + REACTION_MS);
    this.#stale = this.#last;
  }

  /** Reports a screen change that happened at some unknown time since the last press. */
  noteLateChange(): void {
    this.#stale ??= this.#last;
    this.#blockedUntil = Math.max(this.#blockedUntil, this.#lastAt + REACTION_MS);
  }

  /** Reports a screen change that came while the player may still have been playing. */
  noteSurprise(): void {
    this.#block(true, performance.now() + this.surpriseMs);
    this.#stale = this.#last;
  }

  /** Tracks the screen changes of a live match, until the returned function is called. */
  follow(stage: LiveStage): () => void {
    let shown = stage.screenName;
    if (stage.beginsByItself) this.noteSurprise();
    else this.noteChange();
    return stage.changes.subscribe(() => {
      if (stage.screenName === shown) return;
      const hasStarted = shown === 'waiting';
      shown = stage.screenName;
      if (hasStarted || shown === 'end' || shown === 'handover') this.noteSurprise();
      else this.noteChange();
    });
  }

  allowsPress(stroke: Stroke): boolean {
    const now = performance.now();
    const isKey = 'key' in stroke;
    const isEarly = now < this.#blockedUntil;
    const isStale = this.#isSame(stroke, this.#stale) && (isEarly || (isKey && stroke.isHeld));
    const isUnintended =
      this.#isSurprise.value && isEarly && (!isKey || FOCUS_KEYS.test(stroke.key));
    if (isStale || isUnintended) {
      const pauseMs = this.#isSurprise.value ? REACTION_MS : KEY_REPEAT_MS;
      this.#block(this.#isSurprise.value, Math.max(this.#blockedUntil, now + pauseMs));
      return false;
    }
    this.#last = isKey && isRepeatable(stroke.key) ? undefined : stroke;
    this.#lastAt = now;
    if (!this.#isSurprise.value) this.#stale = undefined;
    return true;
  }

  /** Lets the last press be repeated, for actions that players repeat on purpose. */
  forgetLast(): void {
    this.#last = undefined;
  }

  #isSame(one: Stroke, other: Stroke | undefined): boolean {
    if (!other) return false;
    if ('key' in one) return 'key' in other && one.key === other.key;
    return 'x' in other && Math.hypot(one.x - other.x, one.y - other.y) <= this.#tapRadius;
  }

  #block(isSurprise: boolean, until: number): void {
    this.#isSurprise.value = isSurprise;
    this.#blockedUntil = until;
    clearTimeout(this.#timer);
    if (isSurprise) {
      this.#timer = setTimeout(() => this.#block(false, -Infinity), until - performance.now());
    }
  }
}
