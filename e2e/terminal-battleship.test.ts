import { Match } from '../src/engine/match.ts';
import { nameOf } from '../src/games/battleship/chart.ts';
import { definition } from '../src/games/battleship/index.ts';
import { cellsOf } from '../src/games/battleship/ship.ts';
import { expect, newGame, test } from './console.ts';

const { rules, presets } = definition;
/** The cells of each ship that a seed deals to a seat, by name. */
const fleetOf = (seat) =>
  new Match(rules, presets.standard, '1').state.sides[seat].ships.map((ship) =>
    cellsOf(presets.standard, ship).map((cell) => nameOf(presets.standard, cell)),
  );

/** The middle of a cell on the chart that is furthest to the right. */
function placeOf(term, name) {
  const y = term.lines.findIndex((line) => /A\W+B\W+C/.test(line));
  const [a, b] = ['A', 'B'].map((letter) => term.lines[y].lastIndexOf(letter));
  const rowsToCell = b - a > 3 ? (b - a) / 2 : 1;
  return { x: term.lines[y].lastIndexOf(name[0]), y: y + 1 + (name.slice(1) - 1) * rowsToCell };
}

function signAt(term, name) {
  const { x, y } = placeOf(term, name);
  return term.lines[y][x];
}

test('a fleet is placed and the battle won by the mouse alone, then watched again', async ({
  octet,
}) => {
  const term = octet('play battleship');
  await newGame(term, { 'Player 2': 'Lucky', 'A hit shoots again': 'on' }, '1');
  await term.shows('Carrier: E3 to I3');
  term.click(...['F3', 'D2', 'B1'].map((name) => placeOf(term, name)));
  await term.shows('Carrier: A1 to E1');
  term.click(placeOf(term, 'A5'));
  await term.shows(': A5 to A7');
  await term.clickOn('[ Ready ]');

  await term.shows('Choose a cell and fire.');
  term.click(placeOf(term, 'A1'));
  await term.shows('A1: a miss.');
  await term.shows(/▸You[^]*\d: a miss[^]*A1: a miss/);
  term.click(...['B1', 'A1'].map((name) => placeOf(term, name)));
  await term.shows('A1 has been shot at already.');
  for (const name of fleetOf(1).flat()) term.click(placeOf(term, name));
  await term.shows(/You win[^]*It took 18 shots/);

  // The buttons move when the review arrives.
  await term.shows('Watch the Admiral');
  await term.showsTheEnd();
  await term.clickOn('Watch replay');
  await term.shows('[×] Show fleets');
  term.press(' ', '\u001b[H');
  await term.shows(/Player 1 0\/17[^]*Player 1's fleet[^]*▟/);
  await term.clickOn('Show fleets');
  await term.hides('▟');
  term.press('\u001b[F');
  await term.shows('Player 1 17/17');
});

test('without colour, and in ASCII, a miss, a hit and a wreck differ by shape', async ({
  octet,
}) => {
  const term = octet('play battleship --ascii', { env: { NO_COLOR: '1' } });
  await newGame(term, { Players: '1' }, '1');
  await term.shows('Enemy fleet');
  const [[hit], , , , wreck] = fleetOf(1);
  term.press(...['A1', hit, ...wreck].map((name) => `${name}\r`));
  await term.shows('Destroyer sunk!');
  await expect
    .poll(() => ['B1', 'A1', hit, ...wreck].map((name) => signAt(term, name)))
    .toEqual([' ', 'o', 'X', '#', '#']);
  expect(term.output).not.toMatch(/\P{ASCII}/u);
});

test('two people see no board while the terminal changes hands', async ({ octet }) => {
  const term = octet('play battleship');
  await newGame(term, { 'Player 2': 'Person' }, '1');
  for (const seat of [0, 1]) {
    await term.shows(`Over to Player ${seat + 1}`);
    expect(term.screen).not.toMatch(/[▟▶┼]/);
    await term.shows('I am ready');
    term.look();
    term.press('enter');
    const [carrier] = fleetOf(seat);
    await term.shows(`Carrier: ${carrier[0]} to ${carrier.at(-1)}`);
    term.look();
    term.press('enter');
  }
  await term.clickOn('I am ready');
  await term.shows(/Player 1's fleet.*Player 2's fleet/);
});

test('watched computers show or hide their fleets and their heat maps', async ({ octet }) => {
  const term = octet('play battleship', { env: { NO_COLOR: '1' } });
  await newGame(term, { 'Player 1': 'Lucky', 'Player 2': 'Lucky' }, '1');
  await term.shows(/<▒+>[^]*a miss/);
  term.press('f');
  await term.hides('▒');
  term.press('t');
  await term.shows(/( 9 ){4}[^]*\[ \] Show fleets +T \[×\] Heat map/);
});

test('New game changes the fleet, and refuses one that is too dense', async ({ octet }) => {
  const term = octet('play battleship');
  await newGame(term, { 'Ships may touch': 'off' });
  term.press('n');
  await term.clickOn('5,4,3,3,2');
  await term.shows(/Dreadnought +◂ 0 ▸/);
  term.press(...Array(12).fill('right'), 'escape');
  await term.shows(/(6,){10}5,4,3[^]*too dense/);
  term.press('enter', ...Array(9).fill('left'), 'escape');
  await term.shows(' 6,5,4,3,3,2');
  await term.clickOn('Start');
  await term.shows(/You 0\/23[^]*Dreadnought: /);
});

test('a small window pauses with the size needed, and a large one is filled', async ({ octet }) => {
  const term = octet('play battleship');
  await term.clickOn('[ Ready ]');
  await term.shows(/┼───┼[^]*Enter Fire/);
  term.resize(30, 10);
  await term.shows(/56\s+×\s+18/);
  term.resize(56, 18);
  await term.clickOn('Paused');
  await term.shows(/A B C D E F G H I J.*A B C D E F G H I J/);
  term.resize(120, 40);
  await term.shows('┼─────┼');
});
