import { expect, type Page } from '@playwright/test';
import { REACTION_MS } from '../src/play/input-guard.ts';

/** The page saves a move just after it has drawn it. */
const SAVE_MS = 90;
const START = new Date('2027-01-01T12:00:00Z');

/** What a player does on any game's screens. */
export class Player {
  readonly page: Page;
  #touch;
  #hasClock = false;

  constructor(page: Page) {
    this.page = page;
  }

  /** From here on time passes only in `wait`. Call it before the page is opened. */
  async takeClock() {
    this.#hasClock = true;
    await this.page.clock.install({ time: START });
    await this.page.clock.pauseAt(START.getTime() + 3_600_000);
  }

  /** Lets time pass, frame by frame. */
  wait(ms) {
    return this.page.clock.runFor(ms);
  }

  /** Takes in a new screen, after which the next press counts even if it repeats the last. */
  async look() {
    if (this.#hasClock) return this.wait(REACTION_MS);
    await expect(this.page.locator('[data-waiting]')).toHaveCount(0);
    await this.press('F9');
  }

  /** Waits for the end of a game, until its buttons take input. */
  async seesTheEnd() {
    if (this.#hasClock) await this.waitFor(this.endPanel);
    await expect(this.endPanel).toBeVisible();
    await this.look();
  }

  /** Figures and words follow the board once it is painted, whether or not the clock is taken. */
  async painted() {
    await this.page.evaluate(
      () =>
        new Promise((resolve) => {
          const observer = new IntersectionObserver(() => resolve(observer.disconnect()));
          observer.observe(document.body);
        }),
    );
  }

  /** Lets time pass until something shows, for what also waits on a worker or the storage. */
  async waitFor(locator, stepMs = 250) {
    await expect
      .poll(async () => (await locator.isVisible()) || this.wait(stepMs), {
        intervals: [5],
        timeout: 90_000,
      })
      .toBe(true);
  }

  /** Opens a game by its address, as in `pegs` or `snake?seed=7&preset=duel`. */
  async open(path) {
    await this.page.goto(`/#/${path}`);
    await this.seated();
  }

  async seated() {
    await expect(this.page.locator('.board-space > *').first()).toBeVisible();
  }

  /** Opens a code or a link by way of the launcher. */
  async paste(code) {
    await this.page.goto('/');
    await this.button('Paste a code').click();
    await this.page.getByRole('textbox', { name: 'Paste a code' }).fill(code);
    await this.press('Enter');
  }

  /** Goes through the launcher with the keyboard. */
  async launch(name) {
    await this.page.goto('/');
    const play = this.page.getByRole('link', { name: new RegExp(`^(Play|Continue): ${name}$`) });
    await expect(play).toBeVisible();
    await this.press(name[0]);
    if (!(await play.evaluate((link) => link === document.activeElement)))
      await this.press(name[0]);
    await expect(play).toBeFocused();
    await this.press('Enter');
    await this.seated();
    await this.press('F9');
  }

  /** Starts a game through the New game dialog, after pressing the named buttons in it. */
  async newGame(choices = [], seed = '') {
    await this.button('Menu').click();
    await this.page
      .getByRole('dialog')
      .getByRole('button', { name: /^New game/ })
      .click();
    const start = this.button('Start');
    await expect(start.or(this.button('Yes'))).toBeVisible();
    if (await this.button('Yes').isVisible()) await this.press('y');
    for (const choice of choices) {
      const [group, name] = Array.isArray(choice) ? choice : [undefined, choice];
      const within = group
        ? this.page.getByRole('group', { name: group })
        : this.page.getByRole('dialog');
      await within.getByRole('button', { name, exact: true }).click();
    }
    if (seed) {
      await this.page.getByText('Seed', { exact: true }).click();
      await this.page.getByRole('textbox', { name: 'Seed' }).fill(seed);
    }
    await start.click();
    await expect(start).toBeHidden();
  }

  async press(...keys) {
    for (const key of keys) await this.page.keyboard.press(key);
  }

  button(name) {
    return this.page.getByRole('button', { name, exact: true });
  }

  /** A number in the bar; with several seats, `seat` says whose. */
  figure(name, seat = 0) {
    return this.page.locator(`.bar [data-figure="${name}"] dd`).nth(seat);
  }

  get endPanel() {
    return this.page.getByRole('region', { name: 'Result' });
  }

  get notices() {
    return this.page.locator('.notices');
  }

  /** Drags a real finger through points of the screen. */
  async swipe(...points) {
    this.#touch ??= await this.page.context().newCDPSession(this.page);
    const send = (type, touchPoints) =>
      this.#touch.send('Input.dispatchTouchEvent', { type, touchPoints });
    await send('touchStart', [points[0]]);
    for (const point of points.slice(1)) await send('touchMove', [point]);
    await send('touchEnd', []);
  }

  /** All that the page has stored, as texts by key, once its writes have landed. */
  stored(changes = {}) {
    return this.page.evaluate(async (written) => {
      const done = (request) =>
        new Promise((resolve) =>
          request.addEventListener('success', () => resolve(request.result)),
        );
      const database = await done(indexedDB.open('octet'));
      const store = database.transaction('shelf', 'readwrite').objectStore('shelf');
      for (const [key, text] of Object.entries(written)) store.put(text, key);
      const [keys, texts] = await Promise.all([done(store.getAllKeys()), done(store.getAll())]);
      database.close();
      return Object.fromEntries(keys.map((key, index) => [key, texts[index]]));
    }, changes);
  }

  /** The replay of a game's match, from its save. */
  async savedReplay(game) {
    // A page's timers fire in order, so this one comes after any that the save is waiting for.
    if (this.#hasClock) await this.wait(SAVE_MS);
    else await this.page.evaluate((ms) => new Promise((done) => setTimeout(done, ms)), SAVE_MS);
    const all = await this.stored();
    return JSON.parse(all[`save/${game}`] ?? all[`last/${game}`]).data.replay;
  }
}
