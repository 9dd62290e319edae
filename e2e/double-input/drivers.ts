// The page by keyboard, the page by touch and the terminal, behind one face and on a driven clock.
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { KEYS, withConsole } from '../console.ts';
import { expect, PHONE, test as base } from '../fixtures.ts';

const stored = (data) => JSON.stringify({ version: 1, data });

/**
 * An input is `{ key, target }`. `aim` gives the function that makes it: by its key, or, with a
 * finger, at the place where the target is now, whatever is there by the time that it is called.
 */
class PageDriver {
  readonly player;
  readonly byTouch;

  constructor(player, byTouch) {
    this.player = player;
    this.byTouch = byTouch;
  }

  /** Opens the launcher on a device that has stored these items. */
  async open(items) {
    const { page } = this.player;
    await page.goto('/#/');
    await page.getByRole('link', { name: 'Rules: Caves' }).waitFor();
    const texts = Object.entries(items).map(([key, data]) => [key, stored(data)]);
    await this.player.stored(Object.fromEntries(texts));
    await page.reload();
  }

  async join(link) {
    await this.player.page.goto(link);
  }

  async pointAt(name) {
    await this.player.page.getByRole('link', { name: `Continue: ${name}` }).focus();
  }

  async focus(label) {
    if (!this.byTouch) await this.player.button(label).focus();
  }

  async aim({ key, target }) {
    const { page } = this.player;
    if (!this.byTouch || !target) return () => page.keyboard.press(key);
    const element = (
      /^[.[]/.test(target) ? page.locator(target) : await this.#named(target)
    ).last();
    const { x, y } = await element.evaluate((each) => {
      each.scrollIntoView({ block: 'nearest' });
      const box = each.getBoundingClientRect();
      return { x: box.x + box.width / 2, y: box.y + box.height / 2 };
    });
    return () => page.touchscreen.tap(x, y);
  }

  wait(ms) {
    return this.player.page.clock.fastForward(ms);
  }

  /** A game's clock drops a jump of more than 250 ms as a stall. */
  async play(ms) {
    for (let left = ms; left > 0; left -= 200) await this.wait(Math.min(left, 200));
  }

  /** Overlays and dialogs are rendered at once, so this need not wait for a frame. */
  text() {
    return this.player.page.evaluate(() => {
      const shown = document.querySelector('dialog[open]') ?? document.body;
      const labels = [...shown.querySelectorAll('[aria-label]')].map((each) => each.ariaLabel);
      return [shown.innerText, ...labels].join('\n');
    });
  }

  async saved(game) {
    const all = await this.player.stored();
    return JSON.parse(all[`save/${game}`] ?? all[`last/${game}`]).data.replay;
  }

  async #named(start) {
    const { page } = this.player;
    const within = (await page.locator('dialog[open]').count()) ? page.getByRole('dialog') : page;
    const name = new RegExp(`^${start}`);
    return within.getByRole('button', { name }).or(within.getByRole('link', { name }));
  }
}

class TerminalDriver {
  readonly octet;
  readonly home;
  term;
  #waits = 0;

  constructor(octet, home) {
    this.octet = octet;
    this.home = home;
  }

  async open(items) {
    for (const [key, data] of Object.entries(items)) writeFileSync(this.#fileOf(key), stored(data));
    this.#start('play');
  }

  async join(link) {
    this.#start(`join ${link}`);
  }

  async pointAt(name) {
    await this.term.shows('Continue');
    this.term.hover(this.term.find(name));
  }

  async focus(label) {
    for (let steps = 0; !(await this.text()).includes(`[ ${label} ]`); steps++) {
      expect(steps, `${label} on\n${this.term.screen}`).toBeLessThan(10);
      this.term.press('right');
      await this.wait(0);
    }
  }

  async aim({ key }) {
    const bytes = KEYS[key.replace('Arrow', '').toLowerCase()] ?? key;
    return () => this.term.pty.write(bytes);
  }

  async wait(ms) {
    this.term.pty.write(`⏱${ms};`);
    const receipt = `\u001b]2;${++this.#waits}\u0007`;
    await new Promise((resolve) => {
      const watch = this.term.pty.onData(() => {
        if (this.term.output.includes(receipt)) resolve(watch.dispose());
      });
    });
  }

  play(ms) {
    return this.wait(ms);
  }

  async text() {
    await new Promise((resolve) => this.term.emulator.write('', resolve));
    return this.term.screen;
  }

  async saved(game) {
    const read = (slot) => JSON.parse(readFileSync(this.#fileOf(`${slot}/${game}`), 'utf8'));
    return (existsSync(this.#fileOf(`save/${game}`)) ? read('save') : read('last')).data.replay;
  }

  #start(line) {
    const env = { NODE_OPTIONS: `--import=${import.meta.resolve('./virtual-clock.js')}` };
    this.term = this.octet(line, { env });
  }

  #fileOf(key) {
    return path.join(this.home, `${key.replace('/', '%2F')}.json`);
  }
}

const onPage = (byTouch) =>
  base.extend({
    driver: async ({ player }, use) => {
      await player.takeClock();
      await use(new PageDriver(player, byTouch));
    },
  });

/** Declares the same tests for each way to play. Their fixture `driver` differs. */
export function forEachFrontEnd(declare) {
  base.describe('by keyboard', () => declare(onPage(false)));
  base.describe('by touch', () => {
    base.use(PHONE);
    declare(onPage(true));
  });
  const inTerminal = withConsole(base).extend({
    driver: ({ octet, home }, use) => use(new TerminalDriver(octet, home)),
  });
  base.describe('in a terminal', () => declare(inTerminal));
}
