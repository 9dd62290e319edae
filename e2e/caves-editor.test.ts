import { readFile } from 'node:fs/promises';
import { packCave, unpackCave } from '../src/games/caves/editor/link.ts';
import { expect, PHONE, test } from './fixtures.ts';
import { Player } from './player.ts';

const [EARTH, WALL, STEEL, STONE, DIAMOND, START, EXIT] = [1, 2, 3, 4, 5, 7, 8];
const SMALL_MAP = [4, 2, START, DIAMOND, EARTH, EXIT, WALL, STONE, WALL, STEEL];
const SET = [
  '[BDCFF]',
  '[game]',
  'Name=Pair',
  'Fontset=Curly',
  ...['One', 'Two'].flatMap((name) => [
    '[cave]',
    `Name=${name}`,
    'Size=5 3',
    'DiamondsRequired=1',
    `Unheard=of ${name}`,
    '[map]\nWWWWW\nWPdXW\nWWWWW\n[/map]',
    '[/cave]',
  ]),
  '[/game]',
  '[/BDCFF]',
].join('\n');

/** A player at the editor. */
class Author extends Player {
  get map() {
    return this.page.getByRole('application', { name: 'The cave' });
  }

  get warnings() {
    return this.page.locator('.editor-status [role=status]');
  }

  get title() {
    return this.page.getByRole('heading', { level: 1 });
  }

  async sitDown() {
    await this.page.goto('/#/caves/edit');
    await expect(this.map).toBeFocused();
  }

  /** Where a cell of a cave that is `width` wide is on the screen. */
  async pointOf([x, y], width = 20) {
    const ground = this.page.locator('.editor-ground');
    await expect.poll(async () => (await ground.boundingBox()).width).toBeGreaterThan(width);
    const box = await ground.boundingBox();
    const size = box.width / width;
    return { x: box.x + (x + 0.5) * size, y: box.y + (y + 0.5) * size };
  }

  async draw(choice, from, to = from) {
    await this.button(choice).click();
    const [start, end] = [await this.pointOf(from), await this.pointOf(to)];
    await this.page.mouse.move(start.x, start.y);
    await this.page.mouse.down();
    await this.page.mouse.move(end.x, end.y);
    await this.page.mouse.up();
  }

  async fromMenu(name) {
    await this.button('Menu').click();
    await this.page.getByRole('dialog').getByRole('button', { name }).click();
  }

  async saved(ending) {
    const download = this.page.waitForEvent('download');
    await this.fromMenu(`Save as .${ending}`);
    return readFile(await (await download).path());
  }

  async row(y) {
    const bytes = await this.saved('map');
    return [...bytes.subarray(2 + y * bytes[0], 2 + (y + 1) * bytes[0])];
  }

  async openFile(name, content) {
    const chooser = this.page.waitForEvent('filechooser');
    await this.fromMenu('Open a file');
    await (await chooser).setFiles({ name, mimeType: '', buffer: Buffer.from(content) });
  }

  async resize(width, height) {
    await this.page.getByRole('button', { name: /^Size/ }).click();
    await this.page.getByRole('spinbutton', { name: 'Width' }).fill(String(width));
    await this.page.getByRole('spinbutton', { name: 'Height' }).fill(String(height));
    await this.press('Enter');
    await expect(this.button(`Size ${width} × ${height}`)).toBeVisible();
  }

  async rename(name) {
    await this.title.getByRole('button').click();
    await this.page.getByRole('textbox', { name: 'Name' }).fill(name);
    await this.press('Enter');
  }

  async expectDrafts(...names) {
    await this.fromMenu('Drafts');
    await expect(this.page.locator('.cave-card strong')).toHaveText(names);
    await this.button('Close').click();
  }

  async winBy(...keys) {
    await this.button('Play').click();
    await this.seated();
    await this.press(...keys);
    await this.seesTheEnd();
    await expect(this.endPanel).toContainText('Out with the diamonds!');
  }

  async link() {
    const field = this.page.getByRole('textbox', { name: 'This cave' });
    await expect(field).toHaveValue(/^octet:caves\/try\//);
    return (await field.inputValue()).replace('octet:', new URL('/#/', this.page.url()).href);
  }
}

const THREE_RIGHT = ['ArrowRight', 'ArrowRight', 'ArrowRight'];

async function atEditor(page) {
  const author = new Author(page);
  await author.sitDown();
  return author;
}

test('a cave is drawn, won, shared, and won again in a fresh profile', async ({
  page,
  browser,
}) => {
  const author = new Author(page);
  await author.takeClock();
  await author.sitDown();
  await author.draw('Diamond', [3, 2], [4, 2]);
  await author.draw('Exit', [5, 2]);
  await author.rename('<b>Short cut</b>');
  await author.winBy(...THREE_RIGHT);
  await author.button('Share').click();
  await expect(page.getByText('It carries your winning run')).toBeVisible();
  const link = await author.link();
  expect(
    Object.keys(await author.stored()).filter((key) => /^(save|last|records)\//.test(key)),
  ).toEqual([]);

  await author.press('Escape');
  await author.draw('Steel', [4, 2]);
  await author.press('k');
  await expect(page.getByText('Win the cave as it stands')).toBeVisible();

  const profile = await browser.newContext();
  const guest = new Author(await profile.newPage());
  await guest.takeClock();
  await guest.page.goto(link);
  await expect(guest.title).toHaveText('<b>Short cut</b>');
  await guest.winBy(...THREE_RIGHT);
  await guest.endPanel.getByRole('button', { name: 'Back' }).click();
  await guest.button('Watch the proof').click();
  await guest.waitFor(guest.page.getByText('Out with the diamonds!'));
  await guest.button('Back').click();
  await guest.button('Edit a copy').click();
  expect((await guest.row(2)).slice(2, 6)).toEqual([START, DIAMOND, DIAMOND, EXIT]);
  await profile.close();

  const { cave } = await unpackCave(link.split('/').at(-1));
  await page.goto(`/#/caves/try/${await packCave({ cave, proof: 'l3' })}`);
  await expect(page.getByText('does not win this cave')).toBeVisible();
  await expect(author.button('Watch the proof')).toBeHidden();

  await page.goto(link.slice(0, -9));
  await expect(page.getByRole('alert')).toContainText('cut off or damaged');
});

test('paint, shrink, test-play, return and undo twice gives the original map', async ({ page }) => {
  const author = await atEditor(page);
  const original = await author.saved('map');
  await author.draw('Stone', [1, 9], [18, 1]);
  await author.resize(8, 6);
  await expect(author.warnings).toHaveText('The cave has no exit.');
  const shrunk = await author.saved('map');
  await author.button('Play').click();
  await author.seated();
  await author.press('ArrowRight', 'Escape');
  expect(await author.saved('map')).toEqual(shrunk);
  await author.press('Control+z', 'Control+z');
  expect(await author.saved('map')).toEqual(original);
  await author.press('Control+y', 'Control+Shift+z');
  expect(await author.saved('map')).toEqual(shrunk);
});

test('the keyboard alone draws, selects, copies and pastes', async ({ page }) => {
  const author = await atEditor(page);
  await author.press('6', 'Space', 'ArrowRight', '5', 'l', 'Space', 'ArrowRight', 'Space');
  await author.press('s', 'Shift+ArrowLeft');
  await author.press('Escape', 'ArrowLeft', 'Enter', 'ArrowRight', 'Enter', 'Control+c');
  await author.press('Control+ArrowRight', 'Control+v', 'x');
  const row = await author.row(1);
  expect(row.slice(1, 5)).toEqual([DIAMOND, STONE, STONE, EARTH]);
  expect(row.slice(9, 13)).toEqual([EARTH, STONE, DIAMOND, EARTH]);
});

test('the canvas after strokes and pans is the same as one drawn afresh', async ({ page }) => {
  const author = await atEditor(page);
  const picture = () =>
    author.map.locator('> canvas').evaluate(async (canvas) => {
      await new Promise(requestAnimationFrame);
      return canvas.toDataURL();
    });
  await author.resize(60, 40);
  await author.press('+', '+', '+');
  const before = await picture();
  await author.press('1');
  for (const key of ['Right', 'Down', 'Right', 'Down', 'Right', 'Left']) {
    await author.press(`Control+Shift+Arrow${key}`);
    await picture();
  }
  const patched = await picture();
  expect(patched).not.toBe(before);
  await author.press('p');
  await author.seated();
  await author.press('Escape');
  await expect.poll(async () => (await picture()) === patched).toBe(true);
});

test('bad files are refused with the cause, and no file costs a draft', async ({ page }) => {
  const author = await atEditor(page);
  await author.rename('Mine');
  for (const [name, content, cause] of [
    ['empty.map', [], 'The file is empty'],
    ['flat.map', [4, 0], 'Neither side may be zero'],
    ['short.map', SMALL_MAP.slice(0, -1), 'takes 10 bytes, and it has 9'],
    ['long.map', [...SMALL_MAP, 0], 'takes 10 bytes, and it has 11'],
    ['letter.bd', 'Dear reader', 'holds no cave'],
  ]) {
    await author.openFile(name, content);
    await expect(author.notices).toContainText(new RegExp(`${name}: .*${cause}`));
    await author.notices.getByRole('button').click();
  }
  await author.openFile('twins.map', [3, 1, START, START, EXIT]);
  await expect(author.warnings).toContainText('has 2 players');

  const dataTransfer = await page.evaluateHandle((bytes) => {
    const transfer = new DataTransfer();
    transfer.items.add(new File([Uint8Array.from(bytes)], 'small.map'));
    return transfer;
  }, SMALL_MAP);
  await author.map.dispatchEvent('drop', { dataTransfer });
  await expect(author.title).toHaveText('small');
  expect([...(await author.saved('map'))]).toEqual(SMALL_MAP);
  await page.reload();
  await author.expectDrafts('small', 'twins', 'Mine');
});

test('the user says what the bytes of a foreign map are', async ({ page }) => {
  const author = await atEditor(page);
  await author.openFile('foreign.map', [4, 1, 64, 42, 42, 200]);
  await page.getByRole('combobox', { name: /Byte 42/ }).selectOption('Diamond');
  await author.button('Open the cave').click();
  expect(await author.row(0)).toEqual([START, DIAMOND, DIAMOND, EXIT]);
  await expect(author.button('Diamonds 2 of 2')).toBeVisible();
});

test('two caves of a set are edited, and saved with all that Octet does not know', async ({
  page,
}) => {
  const author = await atEditor(page);
  await author.openFile('pair.bd', SET);
  await page.getByRole('button', { name: '2 Two' }).click();
  await author.button('Firefly').click();
  await author.press('ArrowRight', 'Space');
  await expect(author.warnings).toContainText('no diamond is within reach');
  await author.fromMenu('Caves of this set');
  await page.getByRole('button', { name: '1 One' }).click();
  await author.rename('First');
  const lines = String(await author.saved('bd')).split('\n');
  expect(SET.split('\n').filter((line) => !lines.includes(line))).toEqual(['Name=One']);
  expect(lines).toEqual(expect.arrayContaining(['Name=First', 'WPoXW']));
  await author.expectDrafts('Pair');
});

test('a draft shows its caves, is played from the chooser, and every deletion is undone', async ({
  page,
}) => {
  const author = await atEditor(page);
  const cards = page.locator('.cave-card');
  await author.rename('Grotto');
  await author.fromMenu('Caves of this set');
  await author.button('Add a cave').click();
  await author.fromMenu('Caves of this set');
  await author.button('Delete Grotto').click();
  await expect(cards.locator('strong')).toHaveText(['1 New cave']);
  await author.button('Undo deleting Grotto').click();
  await expect(cards).toHaveCount(2);
  await author.button('Close').click();

  await author.fromMenu('Drafts');
  await expect(cards).toContainText(['2 caves: Grotto, New cave']);
  await author.button('Delete Grotto').click();
  await author.button('Yes').click();
  await expect(cards).toHaveCount(0);
  await page.goto('/#/caves/choose');
  await author.button('Undo deleting Grotto').click();
  await author.button('Grotto').click();
  await author.button('Play 1: Grotto').click();
  await author.seated();
  await expect(page.locator('.bar')).toContainText('1. Grotto');
});

test('Back ends a trial, and stays in the editor or at the shared cave', async ({ page }) => {
  const author = await atEditor(page);
  await author.press('k');
  const link = await author.link();
  await author.press('Escape');
  for (const leave of [() => page.goBack(), () => author.press('Escape')]) {
    await author.look();
    await author.button('Play').click();
    await author.seated();
    await leave();
    await expect(author.map).toBeVisible();
  }
  await page.goto(link);
  await author.button('Play').click();
  await author.seated();
  await page.goBack();
  await expect(author.button('Edit a copy')).toBeVisible();
  await page.goBack();
  await expect(author.map).toBeVisible();
});

test('an unfit size stays in its dialog with the reason', async ({ page }) => {
  const author = await atEditor(page);
  await author.press('g');
  const width = page.getByRole('spinbutton', { name: 'Width' });
  for (const unfit of ['300', '', '2.5']) {
    await width.fill(unfit);
    await author.press('Enter');
    await expect(page.getByRole('dialog').getByRole('alert')).toContainText('255');
  }
  await width.fill('30');
  await author.press('Enter');
  await expect(page.getByRole('dialog')).toBeHidden();
  await expect(author.button('Size 30 × 12')).toBeVisible();
});

test('a file that is not in UTF-8 is edited in the encoding that is chosen', async ({ page }) => {
  const author = await atEditor(page);
  await author.openFile('old.bd', Buffer.from(SET.replace('Two', 'Côté'), 'latin1'));
  await page.getByRole('combobox', { name: 'Encoding' }).selectOption('windows-1252');
  await author.look();
  await author.button('Go on').click();
  await author.look();
  await page.getByRole('button', { name: '1 One' }).click();
  expect(String(await author.saved('bd'))).toContain('Name=Côté');
});

test('two tabs on one draft damage neither', async ({ page, context }) => {
  const first = await atEditor(page);
  await first.rename('Both');
  await first.stored();
  const second = await atEditor(await context.newPage());
  await expect(second.title).toHaveText('Both');
  await first.rename('Left');
  await second.rename('Right');
  await second.stored();
  await page.reload();
  await expect(first.title).toHaveText('Left');
  await first.expectDrafts('Right', 'Left');
});

test.describe('on a phone', () => {
  test.use(PHONE);

  test('one finger draws, and two zoom without drawing', async ({ page }) => {
    const author = await atEditor(page);
    await author.button('Stone').tap();
    await author.swipe(await author.pointOf([4, 5]), await author.pointOf([6, 5]));

    const { x, y } = await author.pointOf([10, 5]);
    const touch = await page.context().newCDPSession(page);
    const fingers = (gap) => [-gap, gap].map((by, id) => ({ x: x + by, y, id }));
    for (const [type, touchPoints] of [
      ['touchStart', fingers(30).slice(0, 1)],
      ['touchStart', fingers(30)],
      ['touchMove', fingers(90)],
      ['touchEnd', []],
    ]) {
      await touch.send('Input.dispatchTouchEvent', { type, touchPoints });
    }
    expect((await page.locator('.editor-ground').boundingBox()).width).toBeGreaterThan(1000);
    const drawn = (await author.row(5)).flatMap((byte, cell) => (byte === STONE ? [cell] : []));
    expect(drawn).toEqual([4, 5, 6]);
  });
});
