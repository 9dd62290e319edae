import fc from 'fast-check';
import { expect, test } from 'vitest';
import { InputReader } from './input-reader.ts';
import { nameOf, parseInput } from './input.ts';

const eventsOf = (input) => parseInput(input, true).events;

test.each([
  ['\u001b[A', { code: 'ArrowUp', shift: false, action: 'press' }],
  ['\u001bOD', { code: 'ArrowLeft' }],
  ['\u001b[1;2C', { code: 'ArrowRight', shift: true }],
  ['\u001b[b', { code: 'ArrowDown', shift: true }],
  ['\u001bOS', { code: 'F4' }],
  ['\u001b[6~', { code: 'PageDown' }],
  ['\u001b', { code: 'Escape' }],
  ['\r', { code: 'Enter', text: '' }],
  ['\u007f', { code: 'Backspace', text: '' }],
  ['\u0003', { code: 'KeyC', ctrl: true }],
  ['W', { code: 'KeyW', text: 'W', shift: true }],
  ['ю', { code: 'Period', text: 'ю' }],
  ['ő', { text: 'ő' }],
  ['\u001b[1;1:3D', { code: 'ArrowLeft', action: 'release' }],
  ['\u001b[97;1:2u', { code: 'KeyA', text: 'a', action: 'repeat' }],
  ['\u001b[47:63;2;63u', { code: 'Slash', text: '?' }],
  ['\u001b[99;5u', { code: 'KeyC', ctrl: true, text: '' }],
  ['\u001b[57441;2u', { code: 'ShiftLeft', text: '' }],
  ['\u001b[1103::122;;1103u', { code: 'KeyZ', text: 'я' }],
  ['\u001b[<0;5;3M', { kind: 'mouse', action: 'down', x: 4, y: 2 }],
  ['\u001b[<32;5;3M', { action: 'drag' }],
  ['\u001b[<35;5;3M', { action: 'hover' }],
  ['\u001b[<0;5;3m', { action: 'up' }],
  ['\u001b[<65;5;3M', { action: 'wheel-down' }],
  ['\u001b[O', { kind: 'blur' }],
  ['\u001b[?31u', { kind: 'releases' }],
  ['\u001b[M q#', { kind: 'mouse', action: 'down', x: 80, y: 2 }],
  ['\u001b[M#q#', { action: 'up' }],
  ['\u001b[M@q#', { action: 'drag' }],
  ['\u001b[MCq#', { action: 'hover' }],
  ['\u001b[M`q#', { action: 'wheel-up' }],
  ['\u001b[0;;26085:26412:35486u', { code: '', text: '日本語' }],
  ['\u001b[0;;128105:8205:128295u', { text: '👩‍🔧' }],
  ['\u001b[128512u', { text: '😀' }],
  ['\u001b[57404u', { code: 'Digit5', text: '5' }],
  ['\u001b[57404;129;53u', { code: 'Digit5', text: '5' }],
  ['\u001b[57414u', { code: 'Enter', text: '' }],
  ['\u001b[57423u', { code: 'Home', text: '' }],
  ['\u001bOM', { code: 'Enter' }],
  ['\u001bOq', { code: 'Digit1', text: '1' }],
  ['\u001bOm', { code: 'Minus', text: '-' }],
  ['\u001bO2P', { code: 'F1', shift: true }],
  ['\u001b[[A', { code: 'F1' }],
  ['\u001b[[B', { code: 'F2' }],
  ['\u001b[3$', { code: 'Delete', shift: true }],
  ['\u001b[113;3;64u', { code: '', text: '@' }],
  ['\u001b[97;3:3u', { code: 'KeyA', action: 'release' }],
])('%j is read', (input, event) => {
  expect(eventsOf(input)).toMatchObject([event]);
});

test.each([
  ['a promise of no releases', '\u001b[?1u'],
  ['a promise of nothing', '\u001b[?0u'],
  ['Alt+Q', '\u001bq'],
  ['Alt+Enter', '\u001b\r'],
  ['Alt+Q in the kitty protocol', '\u001b[113;3u'],
  ['Alt+Q with its text', '\u001b[113;3;113u'],
  ['Super+Q', '\u001b[113;9u'],
  ['Alt with an arrow', '\u001b\u001b[A'],
  ['the middle of the keypad', '\u001b[E'],
  ['the place of the cursor', '\u001b[12;1R'],
  ['a mouse report in decimals', '\u001b[32;81;3M'],
  ['a mouse beyond the old style’s reach', '\u001b[M \0#'],
  ['an answer about a colour', '\u001b]11;rgb:0000/0000/0000\u001b\\'],
])('%s is passed over', (_, input) => {
  expect(eventsOf(`${input}x`)).toMatchObject([{ code: 'KeyX' }]);
});

test('Escape is the key before another Escape, a sequence or Ctrl-C', () => {
  const codesOf = (input) => eventsOf(input).map(({ code, kind }) => code ?? kind);
  expect(codesOf('\u001b\u001b')).toEqual(['Escape', 'Escape']);
  expect(codesOf('\u001b\u001b[<35;5;3M')).toEqual(['Escape', 'mouse']);
  expect(codesOf('\u001b\u0003')).toEqual(['Escape', 'KeyC']);
});

test('an old-style mouse report far to the right is read as bytes, wherever it is split', () => {
  const bytes = Buffer.concat([Buffer.from('ő\u001b[M '), Buffer.of(0xc3, 0xa9), Buffer.from('é')]);
  for (let at = 0; at <= bytes.length; at++) {
    const reader = new InputReader();
    expect(
      [bytes.subarray(0, at), bytes.subarray(at)].flatMap((part) => reader.read(part)),
    ).toMatchObject([{ text: 'ő' }, { action: 'down', x: 162, y: 136 }, { text: 'é' }]);
  }
});

test('Enter is let go at once where a terminal tells the releases of other keys only', () => {
  const actionsAfter = (flags) =>
    new InputReader()
      .read(Buffer.from(`\u001b[?${flags}u\r`))
      .flatMap(({ action }) => action ?? []);
  expect([actionsAfter(3), actionsAfter(31)]).toEqual([['press', 'release'], ['press']]);
});

test('a command is known by its place on a keyboard without Latin letters', () => {
  expect(nameOf(eventsOf('\u001b[1090::110;;1090u')[0])).toBe('n');
  expect(eventsOf('тЦ').map(nameOf)).toEqual(['n', 'w']);
});

test('sequences read alike wherever they are split', () => {
  const input = '\u001b[Ax\u001b[<0;12;7M\u001bOB\u001b[97;1:3u\u001b[M q#\u001b[[A\u001bq';
  for (let at = 0; at <= input.length; at++) {
    const first = parseInput(input.slice(0, at));
    expect([...first.events, ...parseInput(first.rest + input.slice(at)).events]).toEqual(
      eventsOf(input),
    );
  }
});

test('no input is too strange to get through', () => {
  const scrap = fc.constantFrom(
    '\u001b',
    '[',
    'O',
    '<',
    '?',
    ';',
    ':',
    '9999999',
    '1',
    'u',
    'M',
    '~',
    '😀',
  );
  fc.assert(
    fc.property(fc.array(scrap, { maxLength: 30 }), (scraps) => {
      expect(parseInput(scraps.join(''), true).rest).toBe('');
    }),
    { numRuns: 2000 },
  );
});
