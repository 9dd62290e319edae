import { trial } from '../scripts/check-engines.trial.ts';
import { Match } from '../src/engine/match.ts';
import { shotOf } from '../src/games/rex/controls/aim.ts';
import { definition } from '../src/games/rex/index.ts';
import { Roll } from '../src/games/rex/physics.ts';
import { judge } from '../src/games/rex/series.ts';
import { TABLES } from '../src/games/rex/tables.ts';
import { expect, PHONE, test } from './fixtures.ts';

const { rules, presets } = definition;
const LONGEST_SHOT_MS = 11_000;

const news = (page) => page.locator('.rex-news [role=status]');
const gauge = (page) => page.getByRole('meter', { name: 'Strength' });
const balls = (page) => page.locator('[data-ball]:not(.rex-tray *)');

/** The best shot that few keys reach: as many points as can be had, or a safe touch to finish. */
function plan({ setup, position, scores, series, onTurn }, from) {
  const finishes = scores[onTurn] + series >= setup.target;
  let best = { worth: -Infinity };
  for (let angle = -45; angle <= 45; angle += 0.5) {
    for (let strength = 10; strength <= 100; strength += 2) {
      const aim = { angle, strength };
      const { outcome, points } = judge(new Roll(setup, position, shotOf(aim)).finish());
      const keys = 2 * Math.abs(angle - from.angle) + Math.abs(strength - from.strength) / 2;
      const worth = (finishes ? Number(outcome === 'added') * 1000 : points) - 2 * keys;
      if (worth > best.worth) best = { ...aim, worth };
    }
  }
  return best;
}

async function shootByKeys(player, from, to) {
  const keys = (steps, less, more) => Array(Math.abs(steps)).fill(steps < 0 ? less : more);
  await player.press(
    ...keys(2 * (to.angle - from.angle), 'ArrowLeft', 'ArrowRight'),
    ...keys((to.strength - from.strength) / 2, 'ArrowDown', 'ArrowUp'),
    'Enter',
  );
}

/** Where a point of the table is on the screen. */
async function onScreen(page, x, y) {
  return page
    .locator('.rex-layer > g')
    .first()
    .evaluate(
      (layer, point) => new DOMPoint(...point).matrixTransform(layer.getScreenCTM()).toJSON(),
      [x, y],
    )
    .then((point) => ({ x: point.x, y: point.y }));
}

async function lastShot(player, count) {
  await expect.poll(async () => (await player.savedReplay('rex')).log.length).toBe(count);
  const [, , shot] = (await player.savedReplay('rex')).log.at(-1);
  return { ...shot, angle: (Math.atan2(shot.x, -shot.y) * 180) / Math.PI };
}

test('a careful player strings a series together and beats the computer', async ({
  page,
  player,
}) => {
  await player.takeClock();
  await player.launch('Rex');
  await player.newGame(['300'], 'careful');
  const match = new Match(rules, { ...presets.classic, target: 300 }, 'careful');
  for (let aim = { angle: 0, strength: 50 }; !match.result;) {
    const { series } = match.state;
    const next = plan(match.state, aim);
    await shootByKeys(player, aim, next);
    match.act(0, shotOf((aim = next)));
    await player.wait(200);
    await expect(player.figure('series')).toHaveText(`${series}`);
    await page.clock.fastForward(LONGEST_SHOT_MS);
    if (match.result) break;
    await expect(player.figure('series')).toHaveText(`${match.state.series}`);
    await expect(news(page)).toContainText(`+${match.state.series - series}`);
  }
  await expect(player.endPanel).toContainText('You win!');
  await expect(player.endPanel).toContainText('Won 1, lost 0');
  await expect(news(page)).toContainText(`${match.state.scores[0]} added`);
});

test('a miss passes the turn to the computer, which plays on to its win', async ({
  page,
  player,
}) => {
  await player.takeClock();
  await player.open('rex');
  await player.newGame(['300', ['Player 2', 'Champion']], 'miss');
  await player.press(...Array(22).fill('ArrowDown'), 'Enter');
  await player.wait(1100);
  await expect(news(page)).toContainText('You: No ball touched');
  await player.press('F9', 'Enter');
  await expect(player.notices).toHaveText('It is not your shot yet.');
  const missAgain = async () => {
    if (await player.endPanel.isVisible()) return true;
    if (await page.locator('.rex-guide').isVisible()) await player.press('Enter');
    return page.clock.fastForward(LONGEST_SHOT_MS);
  };
  await expect.poll(missAgain, { intervals: [5], timeout: 90_000 }).toBe(true);
  await expect(player.endPanel).toContainText('Champion wins');
});

test('in practice the mushroom falls, Enter hurries the shot, and it can be undone', async ({
  page,
  player,
}) => {
  await player.takeClock();
  await player.open('rex');
  await player.newGame(['Practice, with undo'], 'straight');
  const { state } = new Match(rules, presets.classic, 'straight');
  const { x } = state.position.balls[1];
  // The white goes on along the line from where the red is at the touch.
  const ghost = await onScreen(page, x + ((x - 188) * 26) / 81, 324);
  await page.mouse.move(ghost.x, ghost.y);
  await player.press('Enter');
  await player.wait(1000);
  await expect(page.locator('[data-fallen]')).toBeVisible();
  await player.press('Enter');
  await player.wait(400);
  await expect(news(page)).toContainText('The mushroom fell');
  await expect(page.locator('[data-fallen]')).toHaveCount(0);

  await player.press('u');
  await expect(player.figure('shots')).toHaveText('0');
  await expect(balls(page).last()).toHaveAttribute('transform', `translate(${x} 298) scale(1)`);
});

test('a mouse points, pulls back and shoots, on the long table turned to fit', async ({
  page,
  player,
}) => {
  await player.takeClock();
  await player.open('rex?preset=pub');
  const { x, y } = TABLES.pub.cueSpot;
  const [from, to] = [
    await onScreen(page, x + 100, y - 200),
    await onScreen(page, x + 50, y - 100),
  ];
  expect(to.x).toBeLessThan(from.x);
  await page.mouse.move(from.x, from.y);
  await page.mouse.down();
  await page.mouse.move(to.x, to.y, { steps: 4 });
  await expect(gauge(page)).toHaveText('74');
  await page.mouse.up();
  expect(await lastShot(player, 1)).toMatchObject({ angle: expect.closeTo(26.6, 0), strength: 74 });
});

test('the guide line can be turned off, and a hint is drawn', async ({ page, player }) => {
  await player.open('rex');
  await expect(page.locator('.rex-guide')).toHaveAttribute('data-meets', 'ball');
  await player.press('Escape');
  await player.button('Settings').click();
  await page.getByRole('switch', { name: 'Guide line' }).click();
  await player.press('Escape');
  await expect(page.locator('.rex-guide')).toHaveCount(0);
  await player.press('h');
  await expect(page.locator('.rex-hint')).toBeVisible();
});

test('a thousand recorded shots end in the same states here as in Node', async ({ page }) => {
  const { expression, expected } = await trial();
  expect(new Set(expected).size).toBe(1000);
  expect(await page.evaluate(expression)).toEqual(expected);
});

test.describe('on a phone', () => {
  test.use(PHONE);

  test('two people shoot by pulling the cue, and by the gauge and the buttons', async ({
    page,
    player,
  }) => {
    await player.takeClock();
    await player.open('rex');
    await player.newGame([['Player 2', 'Person']], 'phone');
    await player.swipe(await onScreen(page, 100, 100), await onScreen(page, 288, 350));
    await player.swipe(await onScreen(page, 188, 350), await onScreen(page, 166, 350));
    expect(await lastShot(player, 1)).toMatchObject({ angle: expect.closeTo(90, 0), strength: 10 });
    await page.clock.fastForward(LONGEST_SHOT_MS);
    await expect(news(page)).toContainText('Player 1: No ball touched');

    const { x, y, width } = await gauge(page).boundingBox();
    await player.swipe({ x: x + 20, y: y + 20 }, { x: x + 0.8 * width, y: y - 90 });
    await player.button('A little to the left').tap();
    await player.button('Shoot').tap();
    const shot = await lastShot(player, 2);
    expect(shot).toMatchObject({ angle: expect.closeTo(-0.1, 1), strength: 80 });
  });
});

test('with a mouse there are no buttons for fingers', async ({ page, player }) => {
  await player.open('rex');
  await expect(page.getByRole('meter', { name: 'Strength' })).toBeVisible();
  await expect(page.locator('.touch-button').first()).toBeHidden();
});
