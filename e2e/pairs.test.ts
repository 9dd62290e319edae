import { Match } from '../src/engine/match.ts';
import { partnerOf } from '../src/games/pairs/deck.ts';
import { rules } from '../src/games/pairs/rules.ts';
import { linkTo } from '../src/play/sharing.ts';
import { centreOf } from './boards.ts';
import { expect, test } from './fixtures.ts';
import { Player } from './player.ts';

/** The match as it was dealt, from the save: a test may know where the cards lie. */
async function dealt(player) {
  const { setup, seed } = await player.savedReplay('pairs');
  return new Match(rules, setup, seed);
}

const partnerAt = ({ state: { cards } }, cell) => cards.indexOf(partnerOf(cards[cell]));
const faceUp = (page) => page.locator('.playing-card[data-up]');

test('a first game is a small one of pictures, and the classic game is won by keys', async ({
  page,
  player,
}) => {
  // With the clock taken, a key that is slow to come up cannot repeat.
  await player.takeClock();
  await player.launch('Pairs');
  await expect(page.locator('.playing-card')).toHaveCount(16);
  await player.open('pairs?preset=classic');
  await expect(page.locator('.playing-card')).toHaveCount(56);
  await player.look();
  const match = await dealt(player);
  while (!match.result) {
    const partner = partnerAt(match, 0);
    const keys = [
      ...Array(6 - (partner % 7)).fill('ArrowLeft'),
      ...Array(7 - Math.floor(partner / 7)).fill('ArrowUp'),
    ];
    await player.press('Enter', 'F9', ...keys, 'Enter');
    match.act(0, 0);
    match.act(0, partner);
    if (match.result) break;
    await expect(faceUp(page)).toHaveCount(2);
    await player.press('F9', 'Enter', 'F9');
  }
  await player.seesTheEnd();
  await expect(player.endPanel).toContainText('You win!');
  await expect(player.endPanel).toContainText('Won 1, lost 0');

  // The cards follow a change of language, and even Cyrillic's wide words stay whole on a phone.
  await page.setViewportSize({ width: 390, height: 844 });
  await player.button('Menu').click();
  await player.button('Settings').click();
  await player.button('Українська').click();
  const words = page.locator('.card-front span');
  await expect(words).toHaveText(Array(56).fill(/\p{Script=Cyrillic}/u));
  const brokenOf = (spans) =>
    spans
      .filter((span) => span.clientHeight > 2 * parseFloat(getComputedStyle(span).fontSize))
      .map((span) => span.textContent);
  await expect.poll(() => words.evaluateAll(brokenOf)).toEqual([]);
});

test('a computer thinks in a worker, and waits for the cards to be seen', async ({
  page,
  player,
}) => {
  await player.takeClock();
  await player.open('pairs?seed=miss');
  await expect(player.button('Pause')).toBeVisible();
  await player.press('Enter');
  await player.look();
  await player.press('Enter');
  await player.wait(1900);
  await expect(faceUp(page)).toHaveCount(2);
  await player.waitFor(page.getByRole('main').getByText('Your turn'));
  expect(page.workers()).toHaveLength(1);
  await expect(page.locator('[data-place=seen]')).toHaveCount(4);

  await player.press('Escape');
  await expect(page.getByRole('dialog')).toContainText('Settings');
  await expect(page.getByRole('dialog')).not.toContainText('Share');
});

for (const preset of ['Classic', 'Traditional']) {
  test(`${preset}: a card tapped twice is no pair, and no third shows`, async ({
    page,
    player,
  }) => {
    await player.takeClock();
    await player.open('pairs');
    await player.newGame([preset, ['Player 2', 'Person']], 'taps');
    const cards = page.locator('.playing-card');
    for (const cell of [0, 0, 9, 16]) {
      const { x, y } = await centreOf(cards.nth(cell));
      await page.mouse.click(x, y);
      await player.wait(12);
      expect(await faceUp(page).count()).toBeLessThanOrEqual(2);
    }
    await expect(page.locator('.bar dd')).toHaveText(['0', '0']);
  });
}

test('an own deck is previewed, kept, shared and played alone', async ({
  page,
  player,
  browser,
}) => {
  await player.open('pairs?preset=classic');
  await player.press('n');
  await player.button('Add a deck').click();
  const words = page.getByRole('textbox', { name: 'Words' });
  await words.fill('one\ntwo');
  await expect(page.getByRole('alert')).toContainText('at least 6 pairs, and this has 2');

  const text =
    'English;Magyar\r\ndog;kutya\r\nroe;\xf5z\r\n<b>bee</b>;m\xe9h\r\nfox;r\xf3ka\r\nowl;bagoly\r\nox;\xf6k\xf6r\r\nDog;eb\r\n';
  const chooser = page.waitForEvent('filechooser');
  await player.button('Choose a file').click();
  await (
    await chooser
  ).setFiles({ name: 'Animals.csv', mimeType: 'text/csv', buffer: Buffer.from(text, 'latin1') });
  await expect(page.getByRole('alert')).toContainText('Letters are garbled from line 3 on');
  await page.getByRole('combobox', { name: 'Encoding' }).selectOption('Central European');
  await expect(page.getByRole('cell', { name: 'őz' })).toBeVisible();
  await expect(page.getByRole('cell', { name: '<b>bee</b>' })).toBeVisible();
  await expect(page.getByText('Line 8 is left out: “Dog” is on line 2 already.')).toBeVisible();
  await player.button('Keep this deck').click();
  await expect(page.getByText('The board is 4 × 3')).toBeVisible();
  await expect(player.button('Start')).toBeEnabled();

  await player.button('Share').click();
  const field = page.getByRole('textbox', { name: 'This deck' });
  await expect(field).toHaveValue(/deck/);
  const friend = await browser.newPage({ baseURL: page.url() });
  await new Player(friend).paste(await field.inputValue());
  await friend.getByRole('button', { name: 'Keep it' }).click();
  await expect(friend.locator('.playing-card')).toHaveCount(12);
  await friend.locator('.playing-card').first().click();
  await expect(faceUp(friend)).toHaveText(/dog|kutya|roe|őz|bee|méh|fox|róka|owl|bagoly|ox|ökör/);
  await friend.close();
});

test('columns are chosen in the preview, and a removed deck stays away until it is had back', async ({
  page,
  player,
}) => {
  await player.open('pairs');
  await player.press('n');
  await player.button('Add a deck').click();
  const rows = 'abcdefgh'.split('').map((letter) => `${letter}1,${letter}2,${letter}3`);
  await page
    .getByRole('textbox', { name: 'Words' })
    .fill(['word,meaning,example', ...rows].join('\n'));
  await expect(page.getByText('Line 1 is left out as a heading')).toBeVisible();
  await page.getByRole('combobox', { name: 'Back' }).selectOption('3: example');
  await expect(page.getByRole('row', { name: '2 a1 a3' })).toBeVisible();
  await player.button('Keep this deck').click();
  await player.button('Start').click();
  await expect(page.locator('.playing-card')).toHaveCount(16);

  await player.press('n');
  await player.button('Remove').click();
  await expect(page.getByText('“My deck” is removed.')).toBeVisible();
  await player.press('Escape', 'n');
  await expect(player.button("This game's cards")).toBeVisible();
  await expect(player.button('My deck')).toBeHidden();
  await page.getByRole('dialog').getByRole('button', { name: 'Undo' }).click();
  await expect(player.button('My deck')).toHaveAttribute('aria-pressed', 'true');
});

test('Share sends the whole deck, also when the game holds only a part of it', async ({
  page,
  player,
}) => {
  await player.open('pairs');
  await player.press('n');
  await player.button('Traditional').click();
  await player.button('Add a deck').click();
  const words = Array.from({ length: 40 }, (_, at) => `word${at}`);
  await page.getByRole('textbox', { name: 'Words' }).fill(words.join('\n'));
  await player.button('Keep this deck').click();
  await player.button('Start').click();
  await expect(page.locator('.playing-card')).toHaveCount(24);
  await page.goto(`/${await linkTo(await player.savedReplay('pairs'), 'play')}`);
  await expect(page).not.toHaveURL(/\/play\//);
  await expect(page.locator('.playing-card')).toHaveCount(24);
  await player.press('n');
  await player.button('Share').click();
  await expect(page.getByText('40 pairs were read.')).toBeVisible();
});

test('alone, the end counts turns and lists the pairs missed most', async ({ page, player }) => {
  await player.open('pairs');
  await player.newGame(['Traditional', ['Width', '4'], ['Height', '3'], ['Players', '1']]);
  const match = await dealt(player);
  const strangers = [...Array(12).keys()].filter(
    (cell) => cell > 0 && cell !== partnerAt(match, 0),
  );
  const turns = [
    [0, strangers[0]],
    [partnerAt(match, 0), strangers[0]],
  ];
  for (const cell of Array(12).keys())
    if (cell < partnerAt(match, cell)) turns.push([cell, partnerAt(match, cell)]);
  let at = 0;
  for (const [index, cell] of turns.flat().entries()) {
    const [right, down] = [
      (cell - at + 12) % 4,
      (Math.floor(cell / 4) - Math.floor(at / 4) + 3) % 3,
    ];
    // A whole round of the row, so that an arrow has always put the last cards away.
    const round = index % 2 === 0 ? 4 : 0;
    await player.press(
      ...Array(right + round).fill('ArrowRight'),
      ...Array(down).fill('ArrowDown'),
      'Enter',
    );
    at = cell;
  }
  await expect(player.endPanel.locator('[data-figure=turns] dd')).toHaveText('8');
  await expect(player.endPanel.locator('.missed-most li')).toHaveCount(1);
  await expect(faceUp(page)).toHaveCount(12);
});
