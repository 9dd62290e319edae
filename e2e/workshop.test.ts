import { execFile } from 'node:child_process';
import { once } from 'node:events';
import { promisify } from 'node:util';
import { AxeBuilder } from '@axe-core/playwright';
import { listen, pageFiles } from '../src/server/static.ts';
import { test as base, expect, PHONE } from './fixtures.ts';

const octet = (...words) => promisify(execFile)(process.execPath, ['dist/node/octet.js', ...words]);

const TALKERS = {
  JavaScript: `export function turn(view, legal) {
  console.log('choices', legal.length);
  return { action: legal[0], say: 'Taking ' + legal[0], marks: { [view.width + 1]: 7 } };
}`,
  Python: `def turn(view, legal):
    print("choices", len(legal))
    return {"action": legal[0], "say": "Taking " + str(legal[0]), "marks": {view["width"] + 1: 7}}`,
};

const test = base.extend({
  workshop: ({ page, player }, use) =>
    use({
      editor: page.getByRole('textbox', { name: 'Code' }),
      verdict: page.getByRole('region', { name: 'Result' }),
      async paste(code) {
        await this.editor.press('Control+a');
        await this.editor.evaluate((editor, text) => {
          const clipboardData = new DataTransfer();
          clipboardData.setData('text/plain', text);
          editor.dispatchEvent(new ClipboardEvent('paste', { clipboardData }));
        }, code);
      },
      async write(language, code) {
        await player.button(language).click();
        await expect(player.button(language)).toHaveAttribute('aria-pressed', 'true');
        await this.paste(code);
      },
      async run(code, verdict) {
        if (code) await this.paste(code);
        await this.editor.press('Control+Enter');
        await expect(this.verdict).toContainText(verdict);
      },
    }),

  /** A static host that sends no content security policy, and notes what it is asked for. */
  // oxlint-disable-next-line no-empty-pattern -- Playwright reads the pattern for dependencies.
  host: async ({}, use) => {
    const files = pageFiles('dist/web');
    const asked = [];
    const serve = (request, response) => {
      asked.push(request.url);
      const setHeader = response.setHeader.bind(response);
      response.setHeader = (name, value) =>
        name === 'Content-Security-Policy' ? response : setHeader(name, value);
      files(request, response);
    };
    const server = await listen(serve, '127.0.0.1', [0]);
    const stop = async () => {
      server.closeAllConnections();
      if (server.listening) await once(server.close(), 'close');
    };
    await use({ address: `http://127.0.0.1:${server.address().port}/`, asked, stop });
    await stop();
  },
});

/** Whether a mark has been drawn on the second cell of the second row of a grid. */
function isMarked(grid, { columns, rows }) {
  return grid.evaluate(
    (element, [across, down]) => {
      const canvas = document.querySelector('.bot-marks');
      const [box, origin] = [element, canvas].map((each) => each.getBoundingClientRect());
      const isDrawn = (at) =>
        canvas
          .getContext('2d')
          .getImageData(
            box.x - origin.x + (box.width * at) / across,
            box.y - origin.y + (box.height * at) / down,
            1,
            1,
          ).data[3] > 0;
      return isDrawn(1.25) && !isDrawn(0.25);
    },
    [columns, rows],
  );
}

for (const [language, code] of Object.entries(TALKERS)) {
  test(`a bot in ${language} is written, run, stepped, shared and played against`, async ({
    page,
    player,
    workshop,
  }) => {
    await page.goto('/#/battleship/workshop');
    await workshop.write(language, code);
    await workshop.run(undefined, /wins · My bot, shots: \d+/);
    await page.getByRole('slider').fill('2');
    await player.button('One move on').click();
    await expect(page.getByText('My bot: Taking 2')).toBeVisible();
    await expect(page.locator('.workshop-log [aria-current]')).toContainText('choices 98');
    const waters = page.locator('.battleship-cells').last();
    await expect.poll(() => isMarked(waters, { columns: 10, rows: 10 })).toBe(true);
    await player.button('One move back').click();
    await player.button('Legal').click();
    await expect(page.getByRole('region', { name: 'Legal' })).toContainText('[1, 2, 3,');

    await player.button('Share').click();
    const field = page.getByRole('textbox', { name: 'The bot' });
    await expect(field).toHaveValue(/^octet:battleship\/workshop\//);
    const shared = await field.inputValue();
    await player.press('Escape');
    await workshop.editor.fill('');
    await expect
      .poll(async () => JSON.parse((await player.stored())['bot/battleship/My bot']).data.code)
      .toBe('');
    await player.paste(shared);
    await expect(workshop.editor).toContainText('Taking');
    await expect(page.getByRole('combobox', { name: 'My bots' })).toHaveValue('My bot (2)');
    await expect(workshop.verdict).toHaveText('Press Run to watch your bot play.');
    expect(page.workers()).toEqual([]);

    await player.button('Play against it').click();
    await page.getByRole('button', { name: /^Ready/ }).click();
    await expect(page.getByRole('grid')).toHaveCount(2);
    await player.look();
    await player.press('ArrowRight', 'Enter');
    await expect(page.locator('.battleship-chart > p').first()).toContainText('A1');
    await player.button('Back').click();
    await expect(workshop.editor).toContainText('Taking');
    const kinds = Object.keys(await player.stored()).map((key) => key.split('/')[0]);
    expect(kinds.filter((kind) => kind !== 'settings')).toEqual(['bot', 'bot']);
  });
}

test('a downloaded bot plays in a league, whose replays show its notes', async ({
  page,
  player,
  workshop,
}, info) => {
  await page.goto('/#/pegs/workshop');
  await workshop.write('JavaScript', TALKERS.JavaScript);
  const [download] = await Promise.all([
    page.waitForEvent('download'),
    player.button('Download').click(),
  ]);
  const file = info.outputPath(download.suggestedFilename());
  await download.saveAs(file);
  const replays = info.outputPath('replays');
  const options = ['--games', '1', '--ms', '20000', '--json', '--replays', replays];
  const { stdout } = await octet('league', 'pegs', file, ...options);
  expect(JSON.parse(stdout)).toMatchObject({ bot: 'My bot.mjs', games: 1, forfeits: 0 });

  await page.goto('/');
  const [chooser] = await Promise.all([
    page.waitForEvent('filechooser'),
    player.button('Open a file').click(),
  ]);
  await chooser.setFiles(`${replays}/pegs-1.octet.json`);
  await player.button('One move on').click();
  await expect(page.getByText(/My bot.mjs: Taking/)).toBeVisible();
  const holes = page.locator('.pegs > rect[fill=none]');
  await expect.poll(() => isMarked(holes, { columns: 9, rows: 9 })).toBe(true);
});

test('code reaches no network or storage, and a hang or a leak ends one game', async ({
  page,
  player,
  workshop,
  host,
}) => {
  const target = `${host.address}reached`;
  await page.goto(`${host.address}#/pegs/workshop`);
  await workshop.run(`import js\njs.fetch("${target}")`, "no attribute 'fetch'");
  await workshop.run('from js import indexedDB', "can't import name indexedDB");
  await workshop.run('def turn(view, legal):\n  print("Here")\n  while True: pass', '1,000 ms');
  await expect(page.getByRole('region', { name: 'Log' })).toContainText('Here');
  await workshop.run('all = bytes(10**9)', '256 MB');
  await workshop.run('def turn(view, legal):\n  turn(view, legal)', /recursion|stack/);
  await workshop.run(TALKERS.Python, 'pegs left');

  await workshop.write('JavaScript', `fetch('${target}');`);
  await workshop.run(undefined, "'fetch' is not defined");
  await workshop.run(`await import('${target}');`, 'can import only');
  await workshop.run(`\n\nindexedDB.deleteDatabase('octet');`, "'indexedDB' is not defined");
  await player.button('Line 3').click();
  await expect(page.locator('.cm-focused .cm-activeLine')).toContainText('indexedDB');
  await workshop.run('for (;;) console.log("x".repeat(999));', 'more than 1 MB');
  await workshop.run('const all = []; for (;;) all.push(new ArrayBuffer(1e8));', '256 MB');
  await workshop.run(TALKERS.JavaScript, 'pegs left');
  expect(host.asked).not.toContain('/reached');
  await expect.poll(() => page.workers()).toEqual([]);
});

test('the editor takes every key, lets the focus go, and keeps the code', async ({
  page,
  player,
  workshop,
}) => {
  await page.goto('/#/snake/workshop');
  await workshop.editor.fill('');
  await player.press('i', 'f', ' ', '1', '1', ':', 'Enter', 'Tab', '2', 'Enter', 'Enter');
  const typed = ['if 11:', '        2', '', ''];
  const lines = async () =>
    (await page.locator('.cm-line').allTextContents()).map((line) => line.trimEnd());
  expect(await lines()).toEqual(typed);
  await player.press('Escape', 'Tab');
  await expect(player.button('Log')).toBeFocused();
  await page.reload();
  await expect.poll(lines).toEqual(typed);
});

test.describe(() => {
  test.use(PHONE);

  test('on a phone, the ladder gives a place and can be stopped, and axe finds nothing', async ({
    page,
    player,
    workshop,
  }) => {
    const expectNoFaults = async () => {
      const { violations } = await new AxeBuilder({ page }).analyze();
      expect(violations.map(({ id, nodes }) => `${id} ${nodes[0].html}`)).toEqual([]);
    };
    await page.goto('/#/battleship/workshop');
    await workshop.write('JavaScript', TALKERS.JavaScript);
    await expectNoFaults();
    await page.emulateMedia({ colorScheme: 'dark' });
    await workshop.run(undefined, 'wins');
    await player.button('Pause').click();
    await expectNoFaults();
    await player.button('Play 100 games').click();
    await expect(page.getByText(/^[1-9]\d* of 100 games$/)).toBeVisible();
    await player.button('Stop').click();
    await expect(page.getByText(/^My bot takes place \d of \d\.$/)).toBeVisible();
    await expectNoFaults();
    await expect.poll(() => page.workers()).toEqual([]);
  });
});

test.describe(() => {
  test.use({ serviceWorkers: 'allow' });

  test('both languages run offline after one opening, which alone fetches them', async ({
    page,
    workshop,
    host,
  }) => {
    const interpreters = () => host.asked.filter((path) => path.endsWith('.wasm'));
    await page.goto(host.address);
    await page.waitForFunction(() => navigator.serviceWorker.controller !== null, undefined, {
      timeout: 60_000,
    });
    expect(interpreters()).toEqual([]);
    await page.goto(`${host.address}#/snake/workshop`);
    const stored = () =>
      page.evaluate(async () => (await (await caches.open('octet-interpreters /')).keys()).length);
    await expect.poll(stored).toBe(2);
    await host.stop();
    await (await page.context().newCDPSession(page)).send('Network.clearBrowserCache');

    await page.goto(`${host.address}#/pegs/workshop`);
    await page.reload();
    for (const [language, code] of Object.entries(TALKERS)) {
      await workshop.write(language, code);
      await workshop.run(undefined, 'pegs left');
    }
  });
});
