import { describe, expect, test } from 'vitest';
import { Match } from '../../../engine/match.ts';
import { guideOf } from '../guide.ts';
import { definition } from '../index.ts';
import { shotOf } from './aim.ts';
import { controls } from './index.ts';
import { GAUGE_X, strengthOf } from './pointing.ts';

const setup = { ...definition.presets.classic, shift: 0 };
const opening = () => new Match(definition.rules, setup, 'controls');

const key = (button, repeat = false) => ({ kind: 'press', button, repeat });
const mouse = (phase, x, y) => ({ kind: 'point', phase, x, y });
const finger = (phase, x, y) => ({ ...mouse(phase, x, y), touch: true });

/** The cursor after some inputs, with the last one's action or refusal. */
function after(inputs, changes = {}) {
  const view = opening().view(0);
  const situation = { setup, view, onTurn: true, held: new Set(), shownMs: Infinity, ...changes };
  return inputs.reduce(
    ({ cursor }, input) => ({ cursor, ...controls.handle(cursor, input, situation) }),
    { cursor: controls.start(view, 0) },
  );
}

describe('keys', () => {
  test('turn the cue, set the strength and shoot', () => {
    const { action } = after(['right', 'right', 'left', 'up', 'up', 'confirm'].map((b) => key(b)));
    expect(action).toEqual({ x: 87, y: -10_000, strength: 54 });
  });

  test('take fine steps with Shift', () => {
    const { cursor } = after([key('left'), key('down')], { held: new Set(['fine']) });
    expect(cursor).toMatchObject({ angle: -0.1, strength: 49 });
  });

  test('turn faster the longer they are held, and slowly again after that', () => {
    const held = Array(24).fill(key('right', true));
    const { angle } = after(held).cursor;
    expect(angle).toBeGreaterThan(24);
    expect(after([...held, key('right')]).cursor.angle).toBe(angle + 0.5);
  });

  test('never set a strength that the rules would refuse', () => {
    expect(after(Array(60).fill(key('up'))).cursor.strength).toBe(100);
    expect(after(Array(60).fill(key('down'))).cursor.strength).toBe(1);
  });

  test('aim but do not shoot while the balls roll; Enter then hurries them', () => {
    const match = opening();
    match.act(0, { x: 1, y: -3, strength: 60 });
    const response = after([key('right'), key('confirm')], { view: match.view(0), shownMs: 300 });
    expect(response).toEqual({ cursor: expect.objectContaining({ angle: 0.5, hurried: 1 }) });
  });

  test('say why they do not shoot out of turn', () => {
    expect(after([key('confirm')], { onTurn: false }).refusal).toEqual({ id: 'not-your-shot' });
  });
});

describe('a mouse', () => {
  const taking = [mouse('hover', 288, 250), mouse('down', 288, 250)];

  test('aims by pointing, and keeps that aim while it pulls back', () => {
    const { action } = after([...taking, mouse('drag', 200, 290), mouse('up', 200, 290)]);
    expect(action).toEqual(shotOf({ angle: 45, strength: 59 }));
  });

  test.each([
    ['a click', []],
    ['a pull that is taken back', [mouse('drag', 200, 330), mouse('drag', 286, 252)]],
    ['a pull that is called off', [mouse('drag', 200, 330), key('cancel')]],
    ['a drag that only aims', [mouse('drag', 288, 100), mouse('drag', 200, 330)]],
  ])('does not shoot with %s', (_, inputs) => {
    const { action, cursor } = after([...taking, ...inputs, mouse('up', 200, 330)]);
    expect(action).toBeUndefined();
    expect(strengthOf(cursor)).toBe(50);
  });

  test('turns the cue a tenth as far with Shift', () => {
    const inputs = [mouse('hover', 188, 250), mouse('hover', 288, 250)];
    expect(after(inputs, { held: new Set(['fine']) }).cursor.angle).toBeCloseTo(4.5);
  });
});

describe('a finger', () => {
  const stroke = (from, to) => [
    finger('down', ...from),
    finger('drag', ...to),
    finger('up', ...to),
  ];

  test('on the cloth only aims, whichever way it moves', () => {
    const { action, cursor } = after(stroke([88, 50], [88, 250]));
    expect(action).toBeUndefined();
    expect(cursor.angle).toBeCloseTo(-45);
  });

  test.each([
    ['the ball', [190, 345]],
    ['the cue', [185, 372]],
    ['beside the table', [-60, 100]],
  ])('pulls back from %s', (_, [x, y]) => {
    expect(after(stroke([x, y], [x + 5, y + 78])).action).toEqual(
      shotOf({ angle: 0, strength: 50 }),
    );
  });

  test('is called off by a second one', () => {
    const [down, ...rest] = stroke([88, 50], [88, 250]);
    expect(after([down, finger('down', -60, 0), ...rest]).action).toBeUndefined();
  });

  test('slides the gauge', () => {
    expect(after([finger('drag', GAUGE_X, 81.3)]).cursor).toMatchObject({ angle: 0, strength: 81 });
  });
});

describe('the guide line', () => {
  const guide = (angle, strength, position = opening().view(0).position) =>
    guideOf(setup, position, shotOf({ angle, strength }));

  test.each([
    [0, 50, 'ball', 188, 324],
    [90, 50, 'cushion', 363, 350],
    [90, 10, undefined, 200.8, 350],
  ])('at %i° and strength %i ends at the first contact: %s', (angle, strength, meets, x, y) => {
    expect(guide(angle, strength).meets).toBe(meets);
    expect(guide(angle, strength).path.at(-1)).toMatchObject({
      x: expect.closeTo(x, 1),
      y: expect.closeTo(y, 1),
    });
  });

  test('warns of the mushroom', () => {
    expect(guide(3, 50, { balls: [{ x: 188, y: 350 }], struck: 0 }).meets).toBe('mushroom');
  });

  test('shows the two balls parting to either side', () => {
    const [struck, white] = guide(10, 50).partings.map(([from, to]) => Math.sign(to.x - from.x));
    expect([struck, white]).toEqual([1, -1]);
  });
});
