// A bot that is written in the workshop, under MicroPython, must run unchanged under CPython.
import { readFileSync } from 'node:fs';
import { chromium } from '@playwright/test';
import { expect, onTestFinished, test } from 'vitest';
import { launchOptions } from '../../scripts/find-browser.js';
import { BotFolder } from '../../src/cli/testing/bots.ts';
import { listen, pageFiles } from '../../src/server/static.ts';

const CODE = `import random
from collections import deque

def turn(view, legal):
    print("Kettő", len(legal))
    random.shuffle(legal)
    return {"action": deque(legal).popleft(), "say": "Ahoj", "marks": {0: 1}}`;

test('a downloaded Python bot plays in a league, and opens in the workshop again', async () => {
  const folder = new BotFolder();
  const server = await listen(pageFiles('dist/web'), '127.0.0.1', [0]);
  const browser = await chromium.launch(launchOptions());
  onTestFinished(async () => {
    await browser.close();
    server.close();
    folder.remove();
  });
  const page = await browser.newPage({ locale: 'en-GB', serviceWorkers: 'block' });
  const press = (name) => page.getByRole('button', { name, exact: true }).click();
  await page.goto(`http://127.0.0.1:${server.address().port}/#/pegs/workshop`);
  await page.getByRole('textbox', { name: 'Code' }).fill(CODE);
  const [download] = await Promise.all([page.waitForEvent('download'), press('Download')]);
  const buffer = readFileSync(await download.path());

  folder.write({ [`class/${download.suggestedFilename()}`]: buffer.toString() });
  const ran = await folder.octet('league pegs class --games 2 --ms 20000 --json');
  expect(ran.json()).toMatchObject([{ bot: 'My bot.py', games: 2, forfeits: 0 }]);

  const [chooser] = await Promise.all([page.waitForEvent('filechooser'), press('Open a file')]);
  await chooser.setFiles({ name: 'Again.py', mimeType: 'text/plain', buffer });
  await page.getByText('__main__').waitFor();
  await press('Run');
  await page.getByText(/Again, pegs left/).waitFor();
});
