import { hash } from 'node:crypto';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import type { AddressInfo } from 'node:net';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { test as base, expect } from '@playwright/test';
import { listen, pageFiles } from '../src/server/static.ts';
import { serve } from './hosting.ts';
import { Player } from './player.ts';

export const PHONE = { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true };

/** Drawing animations without a GPU takes a third of a test's time, so only these have them. */
const ANIMATED = /[\\/](access-sight|blocks|caves(-painting)?|fifteen|pegs|rex|snake)\.test\.ts$/;

/** Runs in the page. Its new games are then the same on every run of a test, and still all differ. */
function seedRandomValues(seed) {
  if (location.protocol !== 'http:') return;
  const storage = localStorage;
  crypto.getRandomValues = (array) => {
    let state = Number(storage.getItem('test-random') ?? seed);
    for (const index of array.keys()) {
      state = (Math.imul(state, 1_664_525) + 1_013_904_223) >>> 0;
      // The high bits of this generator are the random ones.
      array[index] = state >>> (32 - 8 * array.BYTES_PER_ELEMENT);
    }
    storage.setItem('test-random', state);
    return array;
  };
}

export const test = base.extend({
  /** The built page, served by the product's own server on a free port. */
  site: [
    // oxlint-disable-next-line no-empty-pattern -- Playwright reads the pattern for dependencies.
    async ({}, use) => {
      const server = await listen(pageFiles('dist/web'), '127.0.0.1', [0]);
      await use(`http://127.0.0.1:${(server.address() as AddressInfo).port}/`);
      server.closeAllConnections();
      await once(server.close(), 'close');
    },
    { scope: 'worker' },
  ],

  /** The built `octet serve`, which also hosts online games. */
  server: [
    // oxlint-disable-next-line no-empty-pattern -- As above.
    async ({}, use) => {
      const data = mkdtempSync(path.join(tmpdir(), 'octet-data-'));
      const server = await serve(['--data', data]);
      await use(server);
      await server.kill();
      rmSync(data, { recursive: true });
    },
    { scope: 'worker' },
  ],

  baseURL: ({ site }, use) => use(site),

  // oxlint-disable-next-line no-empty-pattern -- As above.
  reducedMotion: ({}, use, { file }) => use(ANIMATED.test(file) ? 'no-preference' : 'reduce'),

  /** Every test fails on an uncaught error, a missing message, or a request to another host. */
  context: async ({ context, site }, use, { titlePath, repeatEachIndex }) => {
    const name = `${titlePath} ${repeatEachIndex}`;
    await context.addInitScript(seedRandomValues, hash('sha1', name, 'buffer').readUInt32BE());
    const faults = [];
    context.on('weberror', (error) => faults.push(error.error().stack));
    context.on('console', (message) => {
      if (/⟦|Content Security Policy/.test(message.text())) faults.push(message.text());
    });
    context.on('request', (request) => {
      const { hostname } = new URL(request.url());
      if (hostname && hostname !== new URL(site).hostname) faults.push(request.url());
    });
    await context.addInitScript(() => {
      new MutationObserver((changes) => {
        for (const { type, target, addedNodes } of changes) {
          for (const node of type === 'childList' ? addedNodes : [target]) {
            const missing = /⟦.*?⟧/.exec(node.outerHTML ?? node.textContent);
            if (missing) console.error(missing[0]);
          }
        }
      }).observe(document, { subtree: true, childList: true, characterData: true });
    });
    await use(context);
    expect([...new Set(faults)]).toEqual([]);
  },

  player: ({ page }, use) => use(new Player(page)),
});

export { expect };
