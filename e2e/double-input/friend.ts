import { expect } from '@playwright/test';
import { loadGame } from '../../src/games/catalogue.ts';
import { enterRoom } from '../../src/play/online/enter.ts';
import { planForFriends } from '../../src/play/online/offer.ts';
import { openRoom } from '../../src/play/online/requests.ts';
import { testDevice } from '../../src/play/testing/device.ts';

/** The other player of an online game, who has no screen and a quick line. */
export class Friend {
  readonly client;

  constructor(client) {
    this.client = client;
  }

  static async host(url, game, preset) {
    const [definition, device] = [await loadGame(game), testDevice()];
    const terms = { preset, setup: definition.presets[preset] };
    const link = await openRoom(device.store, url, planForFriends(definition, terms));
    return new Friend(await enterRoom(link, device));
  }

  /** What the server tells of the player under test. */
  get guest() {
    return this.client.state.seats[1 - this.client.state.viewer];
  }

  until(holds) {
    return expect.poll(() => holds(this.client.state), { intervals: [10, 25, 50] }).toBe(true);
  }

  /** A real-time game would run on the server's clock, which the tests do not drive. */
  async holdStill() {
    await this.until(({ phase }) => phase !== 'over');
    this.client.stage.pause();
  }

  async move(action) {
    const { stage } = this.client;
    stage.act(stage.viewer, action);
    stage.sync();
    await this.until(() => !stage.isSending);
  }

  /** Resolves with the moves that the server has taken from the player under test. */
  async resign() {
    this.client.resign();
    await this.until(({ phase }) => phase === 'over');
    return this.client.replay.log.filter(([, seat]) => seat !== this.client.state.viewer);
  }
}
