import { readFileSync } from 'node:fs';
import { AxeBuilder } from '@axe-core/playwright';
import { PHONE } from './fixtures.ts';
import { expect, test } from './visitors.ts';

/** `npm test` needs only Node. `.ci/run` has Python, and names it here. */
const BOT_LANGUAGE = process.env['TEST_BOT_LANGUAGE'] ?? 'javascript';
const MARKUP = '=1<img src=x>';

async function click(player, ...names) {
  for (const name of names) {
    await player.look();
    await player.button(name).last().click();
  }
}

async function expectAccessible({ page }) {
  const { violations } = await new AxeBuilder({ page }).analyze();
  expect(violations.map(({ id, nodes }) => [id, nodes[0].html])).toEqual([]);
}

async function hostRoom(player, url, ...choices) {
  await player.page.goto(url);
  await player.page.getByRole('link', { name: 'Host a room' }).click();
  await click(player, ...choices, 'Open the room');
  return (await player.page.locator('.room-way-in .room-code').innerText()).replaceAll(/\s/g, '');
}

async function answer(player, field, typed) {
  await player.page.getByRole('textbox', { name: field }).fill(typed);
  await player.look();
  await player.press('Enter');
}

const names = ({ page }) => page.locator('.room-names bdi');
const standings = ({ page }) => page.getByRole('group', { name: 'Standings' });
const bar = ({ page }) => page.getByRole('banner');

test('a class goes through a race, a league and a table', async ({
  player: host,
  server,
  visitor,
  octet,
}) => {
  test.slow();
  const code = await hostRoom(host, server.url, 'Pairs');
  const link = host.page.url();

  const phone = await visitor(`${server.url}#/room`, PHONE);
  await answer(phone, 'Room code', 'AAA AAA');
  await expect(phone.page.getByRole('alert')).toHaveText(/No room has this code/);
  await answer(phone, 'Room code', code.toLowerCase());
  await answer(phone, 'Your name', 'Ada');
  await expect(phone.page.getByText('You are in, Ada!')).toBeVisible();
  const twin = await visitor(link);
  await answer(twin, 'Your name', 'Ada');
  await expect(twin.page.getByText('You are in, Ada 2!')).toBeVisible();
  const term = octet(`join ${code} --online ${server.url} --name Tux`);
  await term.shows('You are in, Tux!');
  const file = BOT_LANGUAGE === 'python' ? 'robot.py' : 'robot.mjs';
  await octet(`bot new pairs --in ${BOT_LANGUAGE} --out ${file}`).exit;
  const bot = octet(`join ${link} --bot ${file} --ms 20000 --json`);
  await expect(names(host)).toHaveText(['Ada', 'Ada 2', 'Tux', 'robot']);
  await expect(host.page.getByRole('img', { name: 'program' })).toHaveCount(1);
  await expectAccessible(host);

  await test.step('a race, with a late arrival and a reload of the host', async () => {
    await click(host, 'Start');
    await expect(bar(phone)).toContainText(/Place \d of 4/);
    await phone.look();
    for (const card of [0, 1]) await phone.page.getByRole('gridcell').nth(card).tap();
    await expect(phone.figure('turns')).toHaveText('1');
    await term.shows(/Place \d of 4/);
    const late = await visitor(`${server.url}#/room/${code}`);
    await answer(late, 'Your name', MARKUP);
    await expect(bar(late)).toContainText(/Place \d of 5/);

    await host.page.reload();
    await expect(host.page.locator('.room-sketch svg')).toHaveCount(5);
    await expect(standings(host).getByRole('listitem').first()).toContainText(/robot.*turns/, {
      timeout: 60_000,
    });
    await expectAccessible(host);
    await click(host, 'End the round', 'Yes');
    await expect(
      host.page.getByRole('list', { name: 'Podium' }).getByRole('listitem').first(),
    ).toContainText('robot');
    await expectAccessible(host);
    expect(await bot.exit).toBe(0);
    expect(JSON.parse(bot.output)).toMatchObject({ rank: 1, name: 'robot', kind: 'program' });

    const download = host.page.waitForEvent('download');
    await click(host, 'Save as CSV');
    const csv = readFileSync(await (await download).path(), 'utf8');
    expect(csv).toMatch(/^\uFEFFrank,name,score.*\n1,robot,/);
    expect(csv).toContain(`,'${MARKUP},`);
    await click(twin, 'Replays', 'robot');
    await expect(twin.page.getByRole('slider', { name: 'Position' })).toBeVisible();
    await twin.page.goBack();
    await click(late, 'Leave the room');
    await expect(late.page.getByRole('link', { name: 'Host a room' })).toBeVisible();
  });

  await test.step('a league, with a departure', async () => {
    await click(host, 'Next game', 'Battleship', 'League', 'Play this', 'Add a computer');
    await expect(names(host)).toHaveText(['Ada', 'Ada 2', 'Tux', 'Computer']);
    await click(host, 'Start');
    await term.shows('Carrier');
    await host.page.getByRole('button', { name: 'Ada Computer' }).click();
    await expect(bar(host)).toContainText('You are watching');
    await click(host, 'Back');
    await expect(phone.page.getByRole('timer', { name: 'Time left for this turn' })).toBeVisible();
    await click(twin, 'Back', 'Yes');
    await term.shows('Ada 2 left the game.');
    await click(phone, 'Menu', 'Resign', 'Yes');
    await expect(host.page.getByText('Round 2 of 3')).toBeVisible();
    await click(host, 'End the game', 'Yes');
    await expect(phone.page.getByText(/You are in place \d of 4/)).toBeVisible();
    await click(host, 'All games');
    await expect(host.page.getByRole('list', { name: 'Podium' })).toContainText('Tux');
  });

  await test.step('a table', async () => {
    await click(host, 'Next game', 'Snake', 'Table');
    await host.page
      .getByRole('group', { name: 'Wins needed' })
      .getByRole('button', { name: '1' })
      .click();
    await click(host, 'Play this', 'Play too');
    await answer(host, 'Your name', 'Miss');
    await expect(names(host)).toHaveCount(4);
    await click(host, 'Start');
    for (const each of [host, phone])
      await expect(each.page.locator('.bar [data-seat]')).toHaveCount(4);
    await expect(host.page.getByRole('list', { name: 'Podium' })).toBeVisible({ timeout: 60_000 });
    await term.shows('Stay here for the next game.');
    await click(host, 'Close the room', 'Yes');
    await term.shows('The room is closed.');
  });
});

test('the workshop sends its bot into a room that a terminal hosts', async ({
  player,
  server,
  octet,
}) => {
  const term = octet('play');
  await term.shows('More');
  term.press('p', 'p');
  await term.clickOn('More');
  await term.clickOn('Host a room');
  await term.shows('Server');
  term.press(server.url, 'enter');
  await term.shows(/Game +◂ Pegs/);
  term.look();
  term.press('enter');
  await term.shows('0 players');
  const [code] = /\b[\dA-Z]{3} [\dA-Z]{3}\b/.exec(term.screen);

  await player.page.goto(`${server.url}#/pegs/workshop`);
  await click(player, 'Send it to a room');
  await answer(player, 'Room code', code);
  await term.shows('My bot (program)');
  await term.clickOn('Start');
  await term.shows('Next game');
  await expect(player.page.getByRole('dialog')).toContainText(
    /My bot is in place 1 of 1: \d+ pegs?/,
  );
});
