import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { drawn, faultOf, rowsOf } from '../cave.ts';
import {
  DIAMOND,
  EXPLOSIVE,
  FALLING_STONE,
  MONSTER,
  SPACE,
  START,
  STONE,
  symbolsOf,
  WALL,
} from '../elements.ts';
import { writeMap } from '../files/map.ts';
import { newCave } from './caves.ts';
import { draftOf, parseDraft } from './draft.ts';
import { Editor } from './editor.ts';
import { History } from './history.ts';
import { EDITOR_ELEMENTS } from './palette.ts';
import { TOOLS } from './tools.ts';

const TOP_LEFT = { x: 0, y: 0 };

function editing(...rows) {
  return new Editor({ cave: { name: '', quota: 0, seconds: 0, ...drawn(rows) }, wantsAll: false });
}

function drag(editor, ...points) {
  points.forEach(([x, y], index) => {
    editor.moveTo({ x, y });
    if (index === 0) editor.press();
  });
  editor.release();
}

function expectRows(editor, ...rows) {
  expect(rowsOf(editor.cave)).toEqual(rows);
}

describe('tools', () => {
  test.each([
    ['pencil', ['wwww', '...w', '...w']],
    ['line', ['w...', '.ww.', '...w']],
    ['frame', ['wwww', 'w..w', 'wwww']],
    ['box', ['wwww', 'wwww', 'wwww']],
  ])('the %s makes one step of a drag', (tool, rows) => {
    const editor = editing('....', '....', '....');
    editor.take(tool);
    drag(editor, [0, 0], [3, 0], [3, 2]);
    expectRows(editor, ...rows);
    editor.undo();
    expectRows(editor, '....', '....', '....');
    expect(editor.history.canUndo).toBe(false);
  });

  test('a fill passes no corner and no edge', () => {
    const editor = editing('..r.', '.r..', 'r...');
    editor.take('fill');
    drag(editor, [0, 1]);
    expectRows(editor, 'wwr.', 'wr..', 'r...');
  });

  test('a drag past the edge ends at the edge', () => {
    const editor = editing('...', '...');
    drag(editor, [1, 0], [99, -5]);
    expectRows(editor, '.ww', '...');
  });

  test.each(['pencil', 'line', 'box', 'fill'])('the %s moves the player', (tool) => {
    const editor = editing('Prr.');
    editor.take(tool);
    editor.choose(START);
    drag(editor, [1, 0], [2, 0], [3, 0]);
    expectRows(editor, '.rrP');
  });

  test('a pick takes the element and returns to the last tool', () => {
    const editor = editing('.c');
    editor.take('line');
    editor.take('pick');
    drag(editor, [1, 0]);
    expect([editor.tool, editor.element]).toEqual(['line', MONSTER + 2]);
  });

  test('a cancelled stroke, and one that changes nothing, is no step', () => {
    const editor = editing('w.');
    drag(editor, [0, 0]);
    editor.moveTo({ x: 1, y: 0 });
    editor.press(SPACE);
    expect(symbolsOf(editor.picture.cells)).toBe('w ');
    editor.cancel();
    expect(symbolsOf(editor.picture.cells)).toBe('w.');
    expect(editor.history.canUndo).toBe(false);
  });
});

describe('a selection', () => {
  function selecting(...rows) {
    const editor = editing(...rows);
    editor.take('select');
    drag(editor, [0, 0], [1, 0]);
    return editor;
  }

  test('uncovers what it has passed over', () => {
    const editor = selecting('rdwwNN');
    drag(editor, [0, 0], [2, 0]);
    expectRows(editor, '..rdNN');
    drag(editor, [2, 0], [4, 0]);
    expectRows(editor, '..wwrd');
  });

  test('comes back whole from beyond the edge', () => {
    const editor = selecting('rd..');
    drag(editor, [0, 0], [3, 0]);
    expectRows(editor, '...r');
    drag(editor, [3, 0], [1, 0]);
    expectRows(editor, '.rd.');
  });

  test('is pasted as near to the cursor as fits, and can be taken away again', () => {
    const editor = selecting('rd..', 'wwww');
    editor.copy();
    editor.moveTo({ x: 3, y: 1 });
    editor.paste();
    expectRows(editor, 'rd..', 'wwrd');
    editor.remove();
    expectRows(editor, 'rd..', 'wwww');
  });

  test('is mirrored with its monsters', () => {
    const editor = selecting('Bbr', 'w..');
    editor.mirror('x');
    expectRows(editor, 'bCr', 'w..');
    editor.select(undefined);
    editor.mirror('y');
    expectRows(editor, 'w..', 'cCr');
  });

  test('brings nothing that the rules lack', () => {
    const editor = selecting('ad');
    editor.setRuleSet('community');
    editor.copy();
    editor.setRuleSet('classic');
    editor.paste();
    expectRows(editor, '.d');
  });
});

describe('resizing', () => {
  test('moves a frame of steel with the edges', () => {
    const editor = editing('WWWW', 'WPdW', 'WWWW');
    editor.resize({ width: 5, height: 4 }, { x: 1, y: 1 });
    expectRows(editor, 'WWWWW', 'W...W', 'W.PdW', 'WWWWW');
    editor.resize({ width: 4, height: 4 }, TOP_LEFT);
    expectRows(editor, 'WWWW', 'W..W', 'W.PW', 'WWWW');
  });

  test('crops an open map about its anchor, and keeps the cursor on it', () => {
    const editor = editing('rdPdr');
    editor.moveTo({ x: 4, y: 0 });
    editor.resize({ width: 3, height: 1 }, { x: 0.5, y: 0.5 });
    expectRows(editor, 'dPd');
    expect(editor.cursor).toEqual({ x: 2, y: 0 });
  });

  test('the largest cave is filled, shrunk and undone byte for byte', () => {
    const editor = new Editor(draftOf(newCave('Large')));
    editor.resize({ width: 255, height: 255 }, TOP_LEFT);
    const original = writeMap(editor.cave);
    editor.take('fill');
    editor.choose(DIAMOND);
    drag(editor, [100, 100]);
    expect(editor.cave.quota).toBe(253 * 253 - 2);
    editor.resize({ width: 1, height: 1 }, TOP_LEFT);
    editor.undo();
    editor.undo();
    expect(writeMap(editor.cave).join()).toBe(original.join());
  });
});

describe('details', () => {
  test('the quota is all the diamonds until it is changed', () => {
    const editor = editing('d...');
    editor.setQuota('all');
    editor.choose(DIAMOND);
    drag(editor, [1, 0]);
    expect(editor.cave.quota).toBe(2);
    editor.setQuota(2);
    drag(editor, [2, 0]);
    expect(editor.cave.quota).toBe(2);
  });

  test('a typed name is one step', () => {
    const editor = editing('P');
    for (const name of ['D', 'De', 'Den']) editor.set({ name }, 'name');
    editor.set({ seconds: 9 }, 'seconds');
    editor.undo();
    expect(editor.cave).toMatchObject({ name: 'Den', seconds: 0 });
    editor.undo();
    expect(editor.cave.name).toBe('');
  });

  test('other rules replace what they lack, on the map and in hand', () => {
    const editor = editing('PN');
    editor.setRuleSet('community');
    expectRows(editor, 'PN');
    expect(editor.cave.seconds).toBeGreaterThan(0);

    const all = new Editor(draftOf({ ...editor.cave, ...drawn(['PqaMsxHRD1']) }));
    all.choose(FALLING_STONE);
    all.setRuleSet('classic');
    expectRows(all, 'Pc.wwwXrd ');
    expect(all.element).toBe(STONE);
    expect(faultOf(all.cave)).toBeUndefined();
  });
});

test('a full history forgets its oldest steps', () => {
  const history = new History('a', (state) => state.length, 4);
  for (const state of ['bb', 'c', 'd']) history.record(state);
  while (history.canUndo) history.undo();
  expect(history.present).toBe('bb');
});

test('whatever is done leaves a sound draft, and is undone and redone exactly', () => {
  const point = fc.record({
    x: fc.integer({ min: -2, max: 22 }),
    y: fc.integer({ min: -2, max: 14 }),
  });
  const side = fc.integer({ min: 1, max: 24 });
  const call = (name, ...values) => fc.tuple(fc.constant(name), ...values);
  const deed = fc.oneof(
    { weight: 4, arbitrary: call('moveTo', point) },
    { weight: 6, arbitrary: fc.constantFrom(['press'], ['release']) },
    fc.constantFrom(['cancel'], ['copy'], ['paste'], ['remove'], ['undo'], ['redo']),
    call('take', fc.constantFrom(...TOOLS)),
    call('choose', fc.constantFrom(WALL, EXPLOSIVE, ...EDITOR_ELEMENTS.community)),
    call('mirror', fc.constantFrom('x', 'y')),
    call('resize', fc.record({ width: side, height: side }), fc.constant({ x: 0.5, y: 1 })),
    call('setRuleSet', fc.constantFrom('classic', 'community')),
    call('setQuota', fc.constantFrom(3, 'all')),
  );
  fc.assert(
    fc.property(fc.array(deed, { maxLength: 60, size: 'max' }), (deeds) => {
      const first = draftOf(newCave('Any'));
      const editor = new Editor(first);
      for (const [name, ...values] of deeds) {
        editor[name](...values);
        if (!editor.anchor) expect(symbolsOf(editor.picture.cells)).toBe(editor.cave.cells);
      }
      editor.cancel();
      const last = parseDraft({ ...editor.design, runs: [] });
      let steps = 0;
      for (; editor.history.canUndo; steps++) editor.undo();
      expect(editor.cave).toEqual(first.cave);
      while (steps-- > 0) editor.redo();
      expect(editor.cave).toEqual(last.cave);
    }),
  );
});
