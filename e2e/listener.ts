import { Match } from '../src/engine/match.ts';
import { PERSON, replayOf } from '../src/engine/replay.ts';
import { linkTo } from '../src/play/sharing.ts';
import { expect } from './fixtures.ts';
import { Player } from './player.ts';

/** A player who has only the keyboard, and what the accessibility tree and its live log tell. */
export class Listener extends Player {
  /** Opens a game whose setup differs from a preset's. */
  async sitAt({ rules, presets }, preset, changes, players = [PERSON]) {
    await this.page.addInitScript(() => {
      window.heard = [];
      new MutationObserver((changed) => {
        for (const { target, addedNodes } of changed) {
          if (target.role === 'log') heard.push(...[...addedNodes].map((line) => line.textContent));
        }
      }).observe(document, { subtree: true, childList: true });
    });
    await this.takeClock();
    const match = new Match(rules, { ...presets[preset], ...changes }, '1');
    await this.page.goto(`/${await linkTo(replayOf(match, { preset, players }), 'play')}`);
    await expect(this.page.getByRole('main')).toBeVisible();
  }

  get square() {
    return this.page.getByRole('gridcell').and(this.page.locator(':focus'));
  }

  /** Waits for a sentence or for the end of the game, and returns all that was said since the last call. */
  async hear(pattern, { mayEnd = false } = {}) {
    let said = '';
    const listen = async () => {
      // Time must not run on past a move that has yet to be spoken.
      await this.painted();
      const isOver = mayEnd && (await this.endPanel.isVisible());
      const lines = await this.page.evaluate(() => heard.splice(0));
      said = [said, ...lines].join(' ').trim();
      if (isOver || pattern.test(said)) return true;
      await this.page.clock.fastForward(500);
      return said;
    };
    await expect.poll(listen, { intervals: [5], timeout: 60_000 }).toBe(true);
    return said;
  }

  /** Walks by the arrows from the square that is spoken to one with a name such as B2. */
  async walkTo(name) {
    await this.painted();
    const here = await this.square.getAttribute('aria-label');
    const [across, down] = [0, 1].map((at) => name.charCodeAt(at) - here.charCodeAt(at));
    await this.press(
      ...Array(Math.abs(across)).fill(across < 0 ? 'ArrowLeft' : 'ArrowRight'),
      ...Array(Math.abs(down)).fill(down < 0 ? 'ArrowUp' : 'ArrowDown'),
    );
    await expect(this.square).toHaveAccessibleName(new RegExp(`^${name}, `));
  }

  async choose(name) {
    await this.walkTo(name);
    await this.press('Enter');
  }

  async hearResult(result) {
    await this.waitFor(this.endPanel);
    await expect(this.button('Play again')).toBeFocused();
    await expect(this.button('Play again')).toHaveAccessibleDescription(result);
  }
}
