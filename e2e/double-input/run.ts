import { expect } from '@playwright/test';

/** An input is sent again this long after it was first made. */
const GAPS_MS = [30, 150, 350];
/** Long enough for any player to have seen a new screen. */
export const LOOK_MS = 750;
const POLL = { intervals: [10, 25, 50] };

export const END = /Watch (replay|a solution)/;
export const IN_PLAY =
  /^(?![^]*(Watch replay|Paused|Over to|Way to play|Resume|Continue))[^]*(Menu|Pause)/;

export const enter = (target) => ({ key: 'Enter', target });

/** One run through a game's screens. */
export class Run {
  readonly driver;
  readonly game;
  /** How much time passes between the inputs that are sent over and over. */
  readonly stepMs;

  constructor(driver, game, stepMs = 400) {
    this.driver = driver;
    this.game = game;
    this.stepMs = stepMs;
  }

  async sees(wanted) {
    await expect.poll(() => this.driver.text(), POLL).toMatch(wanted);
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

  /** Sends an input, and again after each gap. Its screen comes after `answerMs`, and must stay. */
  async twice(input, screen, answerMs = 0) {
    const send = await this.driver.aim(input);
    await send();
    let now = 0;
    for (const gapMs of GAPS_MS) {
      if (now <= answerMs && answerMs < gapMs) {
        await this.driver.wait(answerMs - now);
        now = answerMs;
      }
      if (now >= answerMs) await this.sees(screen);
      await this.driver.wait(gapMs - now);
      now = gapMs;
      await send();
    }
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
    for (const ms of [...GAPS_MS, LOOK_MS]) {
      await send();
      await this.driver.wait(ms);
    }
    await this.sees(screen);
  }
}
