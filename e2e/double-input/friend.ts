import { expect } from '@playwright/test';
import { loadGame } from '../../src/games/catalogue.ts';
import { deviceOn } from '../../src/play/fakes.ts';
import { openRoom } from '../../src/play/online/calls.ts';
import { Visit } from '../../src/play/online/visit.ts';

/** The other player of an online game, who has no screen and a quick line. */
export class Friend {
  readonly visit;

  constructor(visit) {
    this.visit = visit;
  }

  static async host(url, game, preset) {
    const [definition, device] = [await loadGame(game), deviceOn()];
    const terms = { preset, setup: definition.presets[preset] };
    const link = await openRoom(device.shelf, url, definition, terms);
    return new Friend(await Visit.enter(link, device));
  }

  /** What the server tells of the player under test. */
  get guest() {
    return this.visit.news.seats[1 - this.visit.news.viewer];
  }

  until(holds) {
    return expect.poll(() => holds(this.visit.news), { intervals: [10] }).toBe(true);
  }

  /** A real-time game would run on the server's clock, which the tests do not drive. */
  async holdStill() {
    await this.until(({ phase }) => phase !== 'over');
    this.visit.stage.pause();
  }

  async move(action) {
    const { stage } = this.visit;
    stage.act(stage.viewer, action);
    stage.sync();
    await this.until(() => !stage.isSending);
  }

  /** Resolves with the moves that the server has taken from the player under test. */
  async resign() {
    this.visit.resign();
    await this.until(({ phase }) => phase === 'over');
    return this.visit.replay.log.filter(([, seat]) => seat !== this.visit.news.viewer);
  }
}
