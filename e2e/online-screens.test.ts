import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { PHONE } from './fixtures.ts';
import { ON_FAKE_NETWORK, serve, serveWithClock, Wire } from './hosting.ts';
import { expect, test } from './visitors.ts';

const chart = ({ page }, name) => page.getByRole('grid', { name, exact: true });
const spoken = ({ page }, text) => page.getByRole('log').filter({ hasText: text });
const focusOn = (grid) => grid.getByRole('gridcell').and(grid.page().locator(':focus'));
const bar = ({ page }) => page.getByRole('banner');

/** Fills in the form of Play online, and returns the link. */
async function invite(player, name, choose = async () => {}) {
  await player.page.getByRole('textbox', { name: 'Your name' }).fill(name);
  await choose();
  await player.button('Get a link').click();
  return player.page.getByRole('textbox', { name: 'The link' }).inputValue();
}

async function fromMenu(player, name) {
  await player.button('Menu').click();
  await player.page.getByRole('dialog').getByRole('button', { name }).click();
}

/** The cells on which a screen reader would find a ship. */
async function hullsOn(grid) {
  await expect(grid).toBeVisible();
  const labels = await grid
    .getByRole('gridcell', { name: /, .*, / })
    .evaluateAll((cells) => cells.map((each) => each.ariaLabel));
  return labels.map((label) => label.split(',')[0]);
}

async function shoot(player, cell) {
  // The bar also says whose turn it is while the fleets are placed.
  await expect(player.page.locator('[data-under-fire]')).toBeVisible();
  await expect(bar(player)).toContainText('Your turn');
  await player.page.keyboard.type(cell);
  await player.press('Enter');
}

test('two browsers finish a battle, and the keyboard alone accepts a rematch', async ({
  page,
  player: ann,
  server,
  visitor,
}) => {
  await page.goto(`${server.url}#/battleship`);
  await fromMenu(ann, 'Play online');
  const link = await invite(ann, '<b>Ann</b>', async () => {
    await page.getByText('More options').click();
    await page.getByRole('switch', { name: 'A hit shoots again' }).click();
    for (const ship of ['Carrier', 'Battleship', 'Submarine', 'Cruiser'])
      await page.getByRole('button', { name: `away: ${ship}` }).click();
  });
  await expect(page.getByRole('main').getByRole('status')).toHaveText('Waiting for your friend…');

  const bob = await visitor(link);
  for (const player of [ann, bob]) {
    await expect(player.button('Ready')).toBeVisible();
    await player.look();
    await player.press('Enter');
  }
  await expect(focusOn(chart(bob, "<b>Ann</b>'s fleet"))).toBeAttached();
  await expect(bar(bob)).toContainText('Waiting for <b>Ann</b>');
  expect(await hullsOn(chart(ann, "Player 2's fleet"))).toEqual([]);
  for (const cell of await hullsOn(chart(bob, 'Your fleet'))) {
    await shoot(ann, cell);
    await expect(spoken(bob, `Your fleet. ${cell}: `)).toBeAttached();
  }
  await expect(ann.endPanel).toContainText(/You win!.*It took 2 shots/);
  await expect(bob.button('Rematch')).toHaveAccessibleDescription(/<b>Ann<\/b> wins/);

  await ann.button('Watch replay').click();
  await expect(page.getByRole('slider', { name: 'Position' })).toBeVisible();
  await ann.press('Escape');
  await ann.button('Rematch').click();
  await expect(spoken(bob, '<b>Ann</b> wants a rematch.')).toBeAttached();
  await expect(bob.button('Accept the rematch')).toBeFocused();
  await bob.look();
  await bob.press('Enter');
  for (const player of [ann, bob]) {
    await expect(focusOn(chart(player, 'Your fleet'))).toBeAttached();
    await player.look();
    await player.press('Enter');
  }
  await shoot(bob, 'A1');
  await expect(spoken(ann, 'Your fleet. A1: ')).toBeAttached();
});

test('a reload, an outage and the launcher keep the seat, and a spectator sees no ship', async ({
  page,
  player: ann,
  server,
  visitor,
}) => {
  const wire = await Wire.to(server.port);
  await page.goto(`${wire.url}#/battleship/rules`);
  await page.getByRole('link', { name: 'Play online' }).click();
  const link = await invite(ann, 'Ann', () => ann.button('5 min').click());
  const bob = await visitor(server.url + new URL(link).hash, PHONE);
  for (const player of [ann, bob]) await player.button('Ready').click();
  await bob.button('Your name').tap();
  await bob.page.keyboard.type('Bob\n');
  await expect(chart(ann, "Bob's fleet")).toBeVisible();
  await expect(page.getByRole('timer')).toHaveText(/^[45]:\d\d$/);
  const fleet = await hullsOn(chart(ann, 'Your fleet'));
  expect(fleet).toHaveLength(17);

  await page.reload();
  expect(await hullsOn(chart(ann, 'Your fleet'))).toEqual(fleet);

  wire.cut();
  await expect(spoken(ann, 'Reconnecting')).toBeAttached();
  await expect(bob.page.getByRole('main')).toContainText(/Ann is not connected.*may claim the win/);
  wire.target = server.port;
  await expect(page.getByRole('main')).not.toContainText('Reconnecting');

  await ann.button('Back').click();
  await ann.press('y');
  await page.getByRole('link', { name: 'Back to the game' }).click();
  expect(await hullsOn(chart(ann, 'Your fleet'))).toEqual(fleet);

  const eve = await visitor(link);
  await expect(bar(eve)).toContainText('You are watching');
  await expect(ann.button('1 spectator')).toBeVisible();
  await shoot(ann, 'B2');
  await expect(
    chart(eve, "Bob's fleet").getByRole('gridcell', { name: /^B2, (miss|hit)/ }),
  ).toBeVisible();
  expect(await hullsOn(chart(eve, "Ann's fleet"))).toEqual([]);
  await expect(eve.page.getByRole('switch')).toHaveCount(0);

  await fromMenu(bob, 'Resign');
  await bob.button('Yes').tap();
  await expect(bob.endPanel).toContainText('You resigned.');
  await expect(eve.endPanel).toContainText(/Ann wins.*Bob resigned/);
  await expect(eve.button('Rematch')).toBeHidden();
  await ann.button('Back').click();
  await expect(page.getByRole('link', { name: 'Play: Battleship' })).toBeVisible();
  await expect(page.getByRole('link', { name: 'Back to the game' })).toBeHidden();
  wire.close();
});

test('a seat follows its player to another tab, and time lost or time away ends a game', async ({
  page,
  player: ann,
  visitor,
}) => {
  const data = mkdtempSync(path.join(tmpdir(), 'octet-data-'));
  const server = await serveWithClock(['--data', data]);
  const begin = async (choose) => {
    await page.goto(`${server.url}#/pairs/online`);
    const bob = await visitor(await invite(ann, 'Ann', choose));
    await Promise.all([ann.seated(), bob.seated()]);
    return bob;
  };
  try {
    const bob = await begin(() => ann.button('5 min').click());
    const tab = await page.context().newPage();
    await tab.goto(page.url());
    await expect(page.getByRole('alert')).toHaveText('Your seat has moved to another window.');
    await server.skipMinutes(6);
    await ann.button('Play here instead').click();
    await expect(ann.endPanel).toContainText('You ran out of time.');
    await expect(bob.endPanel).toContainText(/You win.*Ann ran out of time/);

    const eve = await begin(() => ann.button('No limit').click());
    await eve.page.goto('about:blank');
    await expect(page.getByRole('main')).toContainText(/In [12]:\d\d you may claim the win/);
    await expect(ann.button('Claim the win')).toBeHidden();
    await server.skipMinutes(3);
    await page.reload();
    await ann.button('Claim the win').click();
    await expect(ann.endPanel).toContainText('You win');
  } finally {
    await server.kill();
    rmSync(data, { recursive: true });
  }
});

test('a terminal prints a link, plays the browser that opens it, and comes back for a rematch', async ({
  page,
  player: bob,
  server,
  octet,
}) => {
  const ann = octet(`play battleship --online ${server.url} --name Ann`);
  await ann.shows('Waiting for your friend');
  const [link] = /http\S+/.exec(ann.screen);
  expect(ann.output).toContain(`Send this link to your friend: ${link}`);
  ann.press('c');
  await expect.poll(() => ann.output).toContain(`]52;c;${btoa(link)}`);

  await page.goto(link);
  await bob.button('Ready').click();
  await ann.shows('[ Ready ]');
  // The friend's coming is a surprise, after which a terminal takes no click for a moment.
  await expect
    .poll(
      () => (ann.screen.includes('[ Ready ]') && ann.click(ann.find('[ Ready ]')), ann.screen),
      {
        intervals: [1000],
      },
    )
    .not.toContain('[ Ready ]');
  await expect(chart(bob, "Ann's fleet")).toBeVisible();
  const hulls = await hullsOn(chart(bob, 'Your fleet'));
  await ann.shows('Your turn');
  ann.press(hulls[0], 'enter');
  await expect(spoken(bob, `Your fleet. ${hulls[0]}: `)).toBeAttached();
  await shoot(bob, 'J10');
  await ann.shows('J10: ');

  ann.pty.kill('SIGKILL');
  await expect(spoken(bob, 'Ann is not connected')).toBeAttached();
  const again = octet('join');
  await again.shows(/Your turn.*You 1\/17/);
  await fromMenu(bob, 'Resign');
  await bob.press('y');
  await again.shows(/You win.*Player 2 resigned/);
  await bob.button('Rematch').click();
  await again.shows(/wants a rematch[^]*\[ Accept the rematch \]/);
  again.press('enter');
  await again.shows('Place your fleet');
  await expect(bob.button('Ready')).toBeVisible();
});

test('a terminal joins Blocks from afar, and a pause holds for both', async ({
  page,
  player: ann,
  server,
  octet,
}) => {
  const wire = await Wire.to(server.port, 150);
  await page.goto(`${server.url}#/blocks`);
  await ann.seated();
  await ann.press('n');
  await ann.button('Play online').click();
  const bob = octet(`join <${wire.carry(await invite(ann, 'Ann'))}> --name Bob`);
  await expect(bar(ann)).toContainText('Bob');
  await expect(ann.button('Start')).toBeHidden();
  await ann.button('Pause').click();
  await bob.shows('Ann has paused the game.');
  await expect(ann.button('Resume').last()).toBeFocused();
  await ann.press('Enter');
  await bob.hides('Ann has paused');

  await expect
    .poll(() => (bob.press(' '), bob.screen), { intervals: [50], timeout: 60_000 })
    .toContain('Ann wins');
  await expect(ann.endPanel).toContainText('You win!');
  wire.close();
});

test('a link to the wrong game leads to the seat, which a reload in an outage finds by itself', async ({
  page,
  player: ann,
  server,
  visitor,
}) => {
  await page.goto(`${server.url}#/rex/online`);
  const link = await invite(ann, 'Ann');
  await visitor(link);
  await page.goto(link.replace('/rex/', '/pairs/'));
  await expect(page).toHaveURL(link);
  await expect(bar(ann)).toContainText('Your turn');

  // The page itself would come from the service worker.
  await page.route('**/online', (route) => route.abort());
  await page.reload();
  await expect(page.getByRole('main')).toContainText(/cannot be reached.*Reconnecting/);
  await page.unroute('**/online');
  await expect(bar(ann)).toContainText('Your turn');
});

test('a resignation while placing shows the fleets, and Back from its replay leads to the room', async ({
  page,
  player: ann,
  server,
  octet,
}) => {
  await page.goto(`${server.url}#/battleship/online`);
  const link = await invite(ann, 'Ann');
  const bob = octet(`join ${link.replace('/battleship/', '/snake/')} --name Bob`);
  await bob.shows('Place your fleet');
  await fromMenu(ann, 'Resign');
  await ann.button('Yes').click();
  await expect(ann.endPanel).toContainText('You resigned.');
  await expect(ann.button('Ready')).toBeHidden();
  expect(await hullsOn(chart(ann, "Bob's fleet"))).toHaveLength(17);
  await bob.shows("Ann's fleet");
  await bob.hides('Place your fleet');

  await ann.button('Watch replay').click();
  await expect(bar(ann)).toContainText('Bob wins');
  await expect(ann.button('Play on')).toBeHidden();
  await page.goBack();
  await expect(ann.endPanel).toBeVisible();
  await page.goForward();
  await expect(page.getByRole('slider', { name: 'Position' })).toBeVisible();
  await ann.press('Escape');
  await expect(ann.endPanel).toBeVisible();
  await expect(page).toHaveURL(link);
});

test('one button, or one key, makes the link work on the home network', async ({
  page,
  player,
  visitor,
  octet,
}) => {
  const data = mkdtempSync(path.join(tmpdir(), 'octet-data-'));
  const start = (name) => serve(['--data', path.join(data, name)], ON_FAKE_NETWORK);
  const servers = await Promise.all([start('page'), start('terminal')]);
  try {
    await page.goto(`${servers[0].url}#/pairs/online`);
    const link = await invite(player, 'Ann');
    await player.button('Open to my network').click();
    const shared = link.replace('127.0.0.1', '127.0.0.2');
    await expect(page.getByRole('textbox', { name: 'The link' })).toHaveValue(shared);
    await expect(page.getByRole('img', { name: 'The link as a QR code' })).toBeVisible();
    await expect(player.button('Copy')).toBeFocused();
    await (await visitor(shared)).seated();

    const term = octet(`play pairs --online ${servers[1].url}`);
    await term.shows('Open to my network');
    term.press('o');
    await term.shows(`http://127.0.0.2:${servers[1].port}/#/pairs/online/`);
  } finally {
    for (const server of servers) await server.kill();
    rmSync(data, { recursive: true });
  }
});

test('a static host says what online play needs, and a dead link leads to a new game', async ({
  page,
  player,
  server,
}) => {
  await player.open('rex');
  await fromMenu(player, 'Play online');
  await expect(page.getByRole('alert')).toContainText('octet serve --host 0.0.0.0');
  await player.press('Enter');
  await player.seated();

  await page.goto(`${server.url}#/rex/online/0123456789abcdef`);
  await expect(page.getByRole('alert')).toContainText('There is no such game.');
  await player.press('Enter');
  await expect(player.button('Get a link')).toBeFocused();

  await page.goto(`${server.url}#/pegs/online`);
  await expect(page.getByRole('alert')).toContainText('Only a game for two');
  await expect(player.button('Try again')).toBeHidden();
  await player.button('Play on this device').click();
  await player.seated();
});
