/** Measures game time, which stops during a pause and may run faster or slower than real time. */
export class Stopwatch {
  #base = 0;
  #startedAt: number | undefined;
  #speed = 1;
  #alarm: ReturnType<typeof setTimeout> | undefined;
  #alarmAt = NaN;

  get now(): number {
    const startedAt = this.#startedAt;
    return (
      this.#base + (startedAt === undefined ? 0 : (performance.now() - startedAt) * this.#speed)
    );
  }

  set now(time: number) {
    this.#base = time;
    this.#alarmAt = NaN;
    if (this.running) this.#startedAt = performance.now();
  }

  get speed(): number {
    return this.#speed;
  }

  set speed(speed: number) {
    const { now } = this;
    this.#speed = speed;
    this.now = now;
  }

  get running(): boolean {
    return this.#startedAt !== undefined;
  }

  start(): void {
    this.#startedAt ??= performance.now();
  }

  stop(): void {
    this.#base = this.now;
    this.#startedAt = undefined;
    this.#alarmAt = NaN;
    clearTimeout(this.#alarm);
  }

  /** Schedules a callback for a game time, replacing the one scheduled before. */
  scheduleAt(time: number, callback: () => void): void {
    // A canvas asks for the same alarm in every frame.
    if (time === this.#alarmAt) return;
    clearTimeout(this.#alarm);
    this.#alarmAt = this.running ? time : NaN;
    if (!this.running || time === Infinity) return;
    this.#alarm = setTimeout(
      () => {
        this.#alarmAt = NaN;
        callback();
      },
      Math.max(1, Math.ceil((time - this.now) / this.#speed)),
    );
  }
}
