import { batch, signal } from '@preact/signals-core';
import type { Frame, Step } from './lesson.ts';

const SPEEDS = [1, 2, 4, 0.25, 0.5];
const USUAL_PACE = [700, 700] as const;
/** Each frame stays this share of the time of the one before, until the later pace is reached. */
const QUICKENING = 0.88;
/** A screen shows no more frames than this allows, so at a quicker pace some are passed over. */
const SHORTEST_MS = 30;

/** Plays the frames of a trace, which may still be growing. */
export class Playhead {
  readonly frames = signal<readonly Frame[]>([]);
  readonly index = signal(0);
  readonly isPlaying = signal(false);
  readonly isGrowing = signal(false);
  readonly speed = signal(1);
  #pace: NonNullable<Step['pace']> = USUAL_PACE;
  #isSkipping = false;
  #timer: ReturnType<typeof setTimeout> | undefined;

  get frame(): Frame {
    return this.frames.value[this.index.value]!;
  }

  get last(): number {
    return this.frames.value.length - 1;
  }

  get isAtEnd(): boolean {
    return this.index.value === this.last && !this.isGrowing.value;
  }

  load(frames: readonly Frame[], index: number, pace: Step['pace'] = USUAL_PACE): void {
    this.#pace = pace;
    batch(() => {
      this.frames.value = frames;
      this.seek(index);
    });
  }

  seek(index: number): void {
    this.pause();
    this.index.value = Math.max(0, Math.min(index, this.last));
  }

  play(): void {
    clearTimeout(this.#timer);
    this.isPlaying.value = !this.isAtEnd;
    if (this.isAtEnd) return;
    const [first, later] = this.#isSkipping ? [0, 0.1] : this.#pace;
    const ms = Math.max(later, first * QUICKENING ** this.index.value) / this.speed.value;
    const stride = Math.ceil(SHORTEST_MS / ms);
    this.#timer = setTimeout(() => {
      this.index.value = Math.min(this.index.value + stride, this.last);
      this.play();
    }, ms * stride);
  }

  /** Goes to the last frame. If more are to come, it keeps up with them. */
  skip(): void {
    this.seek(Infinity);
    this.#isSkipping = true;
    this.play();
  }

  pause(): void {
    clearTimeout(this.#timer);
    this.isPlaying.value = false;
    this.#isSkipping = false;
  }

  toggle(): void {
    if (this.isPlaying.value) return this.pause();
    this.seek(this.isAtEnd ? 0 : this.index.value);
    this.play();
  }

  shiftSpeed(): void {
    this.speed.value = SPEEDS[(SPEEDS.indexOf(this.speed.value) + 1) % SPEEDS.length]!;
    if (this.isPlaying.value) this.play();
  }
}
