import { expect } from '@playwright/test';

/** Long enough for any player to have seen a new screen. */
export const LOOK_MS = 750;
const POLL = { intervals: [10] };

export const END = /Watch replay/;
export const IN_PLAY =
  /^(?![^]*(Watch replay|Paused|Over to|Way to play|Resume|Continue))[^]*(Menu|Pause)/;

export const enter = (target) => ({ key: 'Enter', target });

/** One run through a game's screens, with one gap between the two of each input. */
export class Run {
  readonly driver;
  readonly game;
  readonly gapMs;
  /** How much time passes between the inputs that are sent over and over. */
  readonly stepMs;

  constructor(driver, game, gapMs, stepMs = 400) {
    this.driver = driver;
    this.game = game;
    this.gapMs = gapMs;
    this.stepMs = stepMs;
  }

  async sees(wanted) {
    await expect.poll(() => this.driver.text(), POLL).toMatch(wanted);
  }

  /** Lets time pass until a screen has come, and has been seen. */
  async waitFor(screen) {
    const later = () => this.driver.play(this.stepMs).then(() => this.driver.text());
    await expect.poll(later, POLL).toMatch(screen);
    await this.driver.wait(LOOK_MS);
  }

  async hasMoves(count) {
    const moves = async () => (await this.driver.saved(this.game)).log.length;
    await expect.poll(moves, POLL).toBe(count);
  }

  async once(input) {
    await (
      await this.driver.aim(input)
    )();
  }

  /** The second comes once `between` has passed, by default on the screen that the first brings. */
  async twice(input, screen, between = () => this.sees(screen)) {
    const send = await this.driver.aim(input);
    await send();
    await between();
    await this.driver.wait(this.gapMs);
    await send();
    await this.driver.wait(LOOK_MS);
    await this.sees(screen);
  }

  /** Sends an input over and over until a screen comes, and then for longer than anyone reacts. */
  async through(input, screen, begin = async () => {}) {
    const send = await this.driver.aim(input);
    await begin();
    const hasCome = async () => {
      await send();
      await this.driver.play(this.stepMs);
      return this.driver.text();
    };
    await expect.poll(hasCome, { intervals: [0], timeout: 60_000 }).toMatch(screen);
    for (const ms of [this.gapMs, 350, LOOK_MS]) {
      await send();
      await this.driver.wait(ms);
    }
    await this.sees(screen);
  }
}
