import { signal } from '@preact/signals-core';
import type { Point } from '../engine/grid.ts';
import { COMMAND_KEYS } from './commands.ts';
import type { LiveStage } from './live-stage.ts';

/** How long a player needs to notice a change. Most systems allow a double click as long. */
export const REACTION_MS = 500;
/** Presses this close together come from a held key, which some terminals cannot report as held. */
const KEY_REPEAT_MS = 100;

/** A key going down, named as `Keystroke.key` is, or a pointer going down at a point. */
export type Stroke = { readonly key: string; readonly isHeld?: boolean } | Point;

/** These keys act on whatever has the focus, so their meaning changes with the screen. */
const FOCUS_KEYS = /^(Enter| |Arrow\w+)$/;

/** Players press arrows, Undo and Redo again and again on purpose, whatever that changes. */
function isRepeatable(key: string): boolean {
  return key.startsWith('Arrow') || key === COMMAND_KEYS.undo || key === COMMAND_KEYS.redo;
}

/**
 * Keeps an input that was meant for one screen from landing on the next. A front end tells it of
 * every change of screen, and asks it about every press before anything else sees that press.
 *
 * For `REACTION_MS` after a change, the press that came last is ignored if it comes again. After a
 * surprise, such as the end of a game, so is every press that acts on what is under the finger or
 * has the focus, until the player has let `REACTION_MS` pass without one.
 */
export class InputGuard {
  /** How long a surprise takes no input, at the least. */
  surpriseMs = REACTION_MS;
  /** How far apart the two presses of a double tap may be, in the front end's own units. */
  readonly #reach: number;
  #last: Stroke | undefined;
  #lastAt = -Infinity;
  /** The press that belongs to the screen before. */
  #stale: Stroke | undefined;
  readonly #isSurprise = signal(false);
  #until = -Infinity;
  #timer: ReturnType<typeof setTimeout> | undefined;

  constructor(reach: number) {
    this.#reach = reach;
  }

  /** Whether what is on the screen has come as a surprise, and takes no input yet. */
  get isWaiting(): boolean {
    return this.#isSurprise.value;
  }

  /** The screen has changed, as the player asked. */
  noteChange(): void {
    this.#hold(false, performance.now() + REACTION_MS);
    this.#stale = this.#last;
  }

  /** The screen has changed at some time since the last press, and nobody has said so. */
  noteLateChange(): void {
    this.#stale ??= this.#last;
    this.#until = Math.max(this.#until, this.#lastAt + REACTION_MS);
  }

  /** The screen has changed while the player may still have been playing. */
  noteSurprise(): void {
    this.#hold(true, performance.now() + this.surpriseMs);
    this.#stale = this.#last;
  }

  /** Notes the changes of a live match's screen, until the returned function is called. */
  follow(stage: LiveStage): () => void {
    let shown = stage.screenName;
    if (stage.beginsByItself) this.noteSurprise();
    else this.noteChange();
    return stage.changes.subscribe(() => {
      if (stage.screenName === shown) return;
      const hasBegun = shown === 'waiting';
      shown = stage.screenName;
      if (hasBegun || shown === 'end' || shown === 'handover') this.noteSurprise();
      else this.noteChange();
    });
  }

  admits(stroke: Stroke): boolean {
    const now = performance.now();
    const isKey = 'key' in stroke;
    const isEarly = now < this.#until;
    const isStale = this.#isSame(stroke, this.#stale) && (isEarly || (isKey && stroke.isHeld));
    const isBlind = this.#isSurprise.value && isEarly && (!isKey || FOCUS_KEYS.test(stroke.key));
    if (isStale || isBlind) {
      const pauseMs = this.#isSurprise.value ? REACTION_MS : KEY_REPEAT_MS;
      this.#hold(this.#isSurprise.value, Math.max(this.#until, now + pauseMs));
      return false;
    }
    this.#last = isKey && isRepeatable(stroke.key) ? undefined : stroke;
    this.#lastAt = now;
    if (!this.#isSurprise.value) this.#stale = undefined;
    return true;
  }

  /** The last press is one that players repeat on purpose. */
  forgetLast(): void {
    this.#last = undefined;
  }

  #isSame(one: Stroke, other: Stroke | undefined): boolean {
    if (!other) return false;
    if ('key' in one) return 'key' in other && one.key === other.key;
    return 'x' in other && Math.hypot(one.x - other.x, one.y - other.y) <= this.#reach;
  }

  #hold(isSurprise: boolean, until: number): void {
    this.#isSurprise.value = isSurprise;
    this.#until = until;
    clearTimeout(this.#timer);
    if (isSurprise) {
      this.#timer = setTimeout(() => this.#hold(false, -Infinity), until - performance.now());
    }
  }
}
