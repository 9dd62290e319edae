import { expect, newGame, test } from './console.ts';

const PLAIN = { env: { NO_COLOR: '1' } };
const SHIFT_RIGHT = '\u001b[1;2C';

test('keys aim, finely with Shift or its stand-ins, and the computer answers', async ({
  octet,
}) => {
  const term = octet('play rex --seed 1');
  await term.shows(/10 +.*20 +.*30[^]*100[^]*Aim 0\.0° +Strength 50/);
  term.press('left', 'left', 'up');
  await term.shows(/Aim -1\.0° +Strength 52/);
  term.press(SHIFT_RIGHT, '.', '.', 'D', ',', 'S');
  await term.shows(/Aim -0\.7° +Strength 51/);
  term.press(...Array(25).fill('down'), 'enter');
  await term.shows('You: No ball touched');
  await term.shows('Enter Speed up');
  term.press('enter');
  await term.shows(/Regular: (\+\d|Nothing|No ball|The mushroom)/);
});

for (const [preset, ahead, aside] of [
  ['classic', { x: 0, y: -1 }, { x: 2, y: 0 }],
  ['pub', { x: 2, y: 0 }, { x: 0, y: 1 }],
]) {
  test(`the mouse aims, slides the gauge and pulls back on the ${preset} table`, async ({
    octet,
  }) => {
    const term = octet(`play rex --preset ${preset} --seed 1`, PLAIN);
    await term.shows('(@)');
    const ball = term.find('@');
    const at = (forward, right = 0) => ({
      x: ball.x + forward * ahead.x + right * aside.x,
      y: ball.y + forward * ahead.y + right * aside.y,
    });
    term.hover(at(6, -6));
    await term.shows(/Aim -4\d\.\d°/);
    term.hover(at(6, 6));
    await term.shows(/Aim 4\d\.\d°/);
    const gauge = term.find('█');
    term.click(gauge, { ...gauge, x: gauge.x + 5 });
    await term.shows('Strength 20');

    term.click(at(6, 6), at(5, 5), at(4, 4));
    await term.shows(/Strength [34]\d[^]*Speed up/);
    await expect.poll(() => term.find('@')).not.toEqual(ball);
  });
}

test('a hint is drawn and given in figures, and practice has undo', async ({ octet }) => {
  const term = octet('play rex --ascii');
  await newGame(term, { Players: 'Practice' }, '1');
  await term.shows('Shots 0');
  term.press('h');
  await term.shows(/Hint: -?\d+\.\d +at strength \d+/);
  expect(term.lines.map((line) => line.slice(0, 44)).join('')).toContain('*');
  term.press('enter');
  await term.shows('Shots 1');
  await term.hides('Hint: ');
  term.press('u');
  await term.shows('Shots 0');
  expect(term.output).not.toMatch(/\P{ASCII}/u);
});

test('the red ball differs from a white by shape', async ({ octet }) => {
  await octet('play rex --seed 1', PLAIN).shows(/\( \)[^]*\(@\)/);
  const coloured = octet('play rex --seed 1');
  await coloured.shows('Strength');
  expect(
    coloured.lines.slice(1, -1).flatMap((line) => line.slice(0, 44).match(/o/g) ?? []),
  ).toHaveLength(1);
});

test('a small window pauses with the size needed, and a large one is filled', async ({ octet }) => {
  const term = octet('play rex --preset pub', PLAIN);
  await term.shows(/╔═{70,78}╗/);
  term.resize(30, 10);
  await term.shows(/72\s+×\s+22/);
  term.resize(120, 40);
  await term.clickOn('Paused');
  await term.shows(/╔═{105,118}╗/);
});
