import { withConsole } from './console.ts';
import { test as base, expect } from './fixtures.ts';

const test = withConsole(base);

test('a tournament gives ratings and a chart, and can be stopped', async ({ page, player }) => {
  await player.open('battleship');
  await player.press('Escape');
  await player.button('More').click();
  await player.look();
  await player.button('Tournament').click();
  await player.button('Admiral').click();
  await player.button('Cheater').click();
  await player.button('Start').click();
  await expect(page.getByText('All 100 rounds are played.')).toBeVisible();
  const rows = page.getByRole('row');
  await expect(rows).toHaveText([
    /Computer/,
    /^1 Logician\d{4} ± \d+(9\d|100) [56]\d\.\d ±/,
    /^2 Lucky\d+ ± \d+ 9\d\.\d ±/,
  ]);
  await expect(page.getByRole('listitem')).toHaveText(/^Lucky \d +Logician (9\d|100)$/);

  const chart = page.getByRole('slider', { name: /How often/ });
  const { width } = await chart.boundingBox();
  await chart.hover({ position: { x: width - 2, y: 50 } });
  await expect(chart).toContainText('Lucky100% within 100');
  await chart.press('PageDown');
  await expect(chart).toHaveAttribute('aria-valuetext', /Lucky: \d\d?% within 90/);

  await player.button('10,000').click();
  for (const end of ['Stop', 'Back']) {
    const worker = page.waitForEvent('worker');
    await player.button('Start').click();
    const closed = (await worker).waitForEvent('close');
    await expect(rows).toHaveCount(3);
    await player.button(end).click();
    await closed;
    if (end === 'Back') break;
    await expect(page.getByText(/^Stopped after [\d,]+ of 10,000 rounds/)).toBeVisible();
    await expect(rows).toHaveCount(3);
  }
});

test('a tournament in the terminal is played, charted and read off', async ({ octet }) => {
  const term = octet('play battleship');
  await term.clickOn('Menu');
  await term.clickOn('More');
  await term.clickOn('Tournament');
  for (const bot of ['Admiral', 'Cheater']) await term.choose(bot, 'off');
  await term.clickOn('Start');
  await term.shows(/All 100 rounds[^]*1 Logician +Lucky (9\d|100)–0–\d[^]*█[^]*Mean shots 9\d/);
  term.press('left');
  await term.shows('Lucky 0% within 50');
  term.press('escape');
  await term.shows('Rounds');
});
