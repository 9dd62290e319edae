import { withConsole } from './console.ts';
import { test as base, expect } from './fixtures.ts';
import { Player } from './player.ts';

export const test = withConsole(base).extend({
  /** Opens a link on another device. */
  visitor: async ({ browser }, use) => {
    const [pages, faults] = [[], []];
    await use(async (link, device = {}) => {
      const page = await browser.newPage({ reducedMotion: 'reduce', ...device });
      pages.push(page);
      page.on('pageerror', (error) => faults.push(error.stack));
      await page.goto(link);
      return new Player(page);
    });
    for (const page of pages) {
      expect(await page.content()).not.toContain('⟦');
      await page.close();
    }
    expect(faults).toEqual([]);
  },
});

export { expect };
