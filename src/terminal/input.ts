// oxlint-disable no-control-regex -- Escape sequences are what this file reads.
import type { Point } from '../engine/grid.ts';

export interface Key {
  readonly kind: 'key';
  /** The physical key, named as in a browser. Most terminals omit it, and QWERTY is assumed. */
  readonly code: string;
  /** What the key types, if anything. */
  readonly text: string;
  readonly shift: boolean;
  readonly ctrl: boolean;
  readonly action: 'press' | 'repeat' | 'release';
}

/** A mouse event. Its position is a zero-based column and row. */
export interface Mouse extends Point {
  readonly kind: 'mouse';
  readonly action: 'down' | 'drag' | 'up' | 'hover' | 'other-button' | 'wheel-up' | 'wheel-down';
}

/** The terminal's confirmation that it reports key releases (kitty keyboard protocol). */
interface Releases {
  readonly kind: 'releases';
  /** If false, releases of Enter, Tab and Backspace are not reported. */
  readonly ofAllKeys: boolean;
}

/** Text from the clipboard, which is never treated as key presses. */
interface Paste {
  readonly kind: 'paste';
  readonly text: string;
}

export type TerminalEvent = Key | Mouse | Paste | Releases | { readonly kind: 'blur' };

const KEY_BY_FINAL_BYTE: Readonly<Record<string, string>> = {
  A: 'ArrowUp',
  B: 'ArrowDown',
  C: 'ArrowRight',
  D: 'ArrowLeft',
  H: 'Home',
  F: 'End',
  P: 'F1',
  Q: 'F2',
  R: 'F3',
  S: 'F4',
  Z: 'Tab',
};
const KEY_BY_TILDE_NUMBER: Readonly<Record<string, string>> = {
  1: 'Home',
  3: 'Delete',
  4: 'End',
  5: 'PageUp',
  6: 'PageDown',
  7: 'Home',
  8: 'End',
  11: 'F1',
  12: 'F2',
  13: 'F3',
  14: 'F4',
};
const KEY_BY_CODE_POINT: Readonly<Record<number, string>> = {
  8: 'Backspace',
  9: 'Tab',
  10: 'Enter',
  13: 'Enter',
  27: 'Escape',
  32: 'Space',
  127: 'Backspace',
  39: 'Quote',
  44: 'Comma',
  45: 'Minus',
  46: 'Period',
  47: 'Slash',
  59: 'Semicolon',
  61: 'Equal',
  91: 'BracketLeft',
  92: 'Backslash',
  93: 'BracketRight',
  57414: 'Enter',
  57417: 'ArrowLeft',
  57418: 'ArrowRight',
  57419: 'ArrowUp',
  57420: 'ArrowDown',
  57421: 'PageUp',
  57422: 'PageDown',
  57423: 'Home',
  57424: 'End',
  57426: 'Delete',
  57441: 'ShiftLeft',
  57447: 'ShiftRight',
};
/** The kitty protocol uses this range of code points for keys that are not characters. */
const FUNCTION_KEYS = { first: 57344, last: 63743 };
/** Keypad keys: consecutive codes in the kitty protocol, otherwise a letter after `ESC O`. */
const KITTY_KEYPAD = { first: 57399, characters: '0123456789./*-+\r=,' };
const LEGACY_KEYPAD = { finals: 'pqrstuvwxynojmkMXl', characters: '0123456789./*-+\r=,' };
const KITTY_FLAGS = { releases: 2, allKeys: 8 };
/** Alt, Super, Hyper and Meta. A key pressed with one is a desktop shortcut, not Octet's. */
const DESKTOP_MODIFIERS = 2 | 8 | 16 | 32;

/** Maps Ukrainian letters to their QWERTY keys, for terminals that report only the letter. */
const LAYOUTS = {
  ukrainian: 'ЙЦУКЕНГШЩЗФІВАПРОЛДЯЧСМИТЬБЮ',
  qwerty: 'QWERTYUIOPASDFGHJKLZXCVBNM,.',
};

function codeOf(point: number): string {
  const letter = String.fromCodePoint(point).toUpperCase();
  const character = LAYOUTS.qwerty[LAYOUTS.ukrainian.indexOf(letter)] ?? letter;
  if (/^[A-Z]$/.test(character)) return `Key${character}`;
  return /^\d$/.test(character)
    ? `Digit${character}`
    : (KEY_BY_CODE_POINT[character.codePointAt(0)!] ?? '');
}

function key(code: string, more: Partial<Key> = {}): Key {
  return { kind: 'key', code, text: '', shift: false, ctrl: false, action: 'press', ...more };
}

function typed(character: string): Key {
  const point = character.codePointAt(0)!;
  if (point < 32 && !KEY_BY_CODE_POINT[point]) return key(codeOf(point + 96), { ctrl: true });
  const text = point < 32 || point === 127 ? '' : character;
  return key(codeOf(point), { text, shift: character !== character.toLowerCase() });
}

function mouse([bits = 0, column = 1, row = 1]: number[], isRelease = false): Mouse | undefined {
  // Ignore extra buttons, and positions too large for the legacy encoding.
  if (bits & 128 || column < 1 || row < 1) return undefined;
  const at = { kind: 'mouse', x: column - 1, y: row - 1 } as const;
  const button = bits & 3;
  if (bits & 64)
    return button < 2 ? { ...at, action: button ? 'wheel-down' : 'wheel-up' } : undefined;
  if (bits & 32) return { ...at, action: button === 0 ? 'drag' : 'hover' };
  // The legacy encoding does not say which button was released.
  if (button === 3) return { ...at, action: 'up' };
  if (button === 0) return { ...at, action: isRelease ? 'up' : 'down' };
  return isRelease ? undefined : { ...at, action: 'other-button' };
}

/** Parses a key in the kitty protocol. It may carry a whole string from an input method. */
function kittyKey(fields: number[][], state: Partial<Key>): Key | undefined {
  const [[point = 0, shifted, base] = [], , sent = []] = fields;
  const onKeypad = KITTY_KEYPAD.characters[point - KITTY_KEYPAD.first]?.codePointAt(0);
  const place = onKeypad ?? (base || point);
  const points = sent[0] ? sent : [onKeypad ?? ((state.shift && shifted) || point)];
  if (![place, ...points].every((each) => each <= 0x10ffff)) return undefined;
  const isPrintable = (each: number): boolean =>
    each >= 32 && each !== 127 && (each < FUNCTION_KEYS.first || each > FUNCTION_KEYS.last);
  const text = points.filter(isPrintable).map((each) => String.fromCodePoint(each));
  return key(codeOf(place), { ...state, text: state.ctrl ? '' : text.join('') });
}

function controlSequence(parameters: string, final: string): TerminalEvent | undefined {
  if (parameters.startsWith('<'))
    return mouse(parameters.slice(1).split(';').map(Number), final === 'm');
  if (parameters.startsWith('?')) {
    const flags = final === 'u' ? Number(parameters.slice(1)) : 0;
    const ofAllKeys = (flags & KITTY_FLAGS.allKeys) > 0;
    return flags & KITTY_FLAGS.releases ? { kind: 'releases', ofAllKeys } : undefined;
  }
  if (final === 'O') return { kind: 'blur' };

  const fields = parameters.split(';').map((field) => field.split(':').map(Number));
  const [[point = 0] = [], [modifiers, event] = [], [sent = 0] = []] = fields;
  const bits = (modifiers || 1) - 1;
  const action = event === 3 ? 'release' : event === 2 ? 'repeat' : 'press';
  // rxvt sends Shift+arrow as the arrow's letter in lower case.
  const isRxvt = /[a-d]/.test(final);
  const state = {
    shift: isRxvt || final === 'Z' || (bits & 1) > 0,
    ctrl: (bits & 4) > 0,
    action,
  } as const;
  // Never drop a release, or its key would stay down. Option on a Mac types other characters.
  if (bits & DESKTOP_MODIFIERS && action !== 'release') {
    const typesOther = final === 'u' && sent > 0 && codeOf(sent) !== codeOf(point);
    const typedKey = typesOther ? kittyKey(fields, state) : undefined;
    return typedKey && { ...typedKey, code: '' };
  }
  if (final === 'u') return kittyKey(fields, state);
  // A number above 1 before a letter is not a key but a report, such as the cursor position.
  if (final !== '~' && point > 1) return undefined;
  const code =
    final === '~'
      ? KEY_BY_TILDE_NUMBER[point]
      : KEY_BY_FINAL_BYTE[isRxvt ? final.toUpperCase() : final];
  return code === undefined ? undefined : key(code, state);
}

/** Parses what follows `ESC O`: an arrow, a function key or a keypad key. */
function applicationKey(modifiers: string, final: string): TerminalEvent | undefined {
  const character = LEGACY_KEYPAD.characters[LEGACY_KEYPAD.finals.indexOf(final)];
  if (character) return typed(character);
  // rxvt sends Ctrl+arrow as the arrow's letter in lower case.
  if (/[a-d]/.test(final)) return controlSequence('1;5', final.toUpperCase());
  return KEY_BY_FINAL_BYTE[final]
    ? controlSequence(`1;${modifiers.split(';').at(-1)}`, final)
    : undefined;
}

type Parser = (...parts: string[]) => TerminalEvent | undefined;

const ignored: Parser = () => undefined;

/** The first pattern that matches wins, and its parser receives the captured groups. */
const PATTERNS: readonly (readonly [RegExp, Parser])[] = [
  // A legacy mouse report has three bytes, each a number plus 32.
  [/^\u001b\[M([^])([^])([^])/, (...bytes) => mouse(bytes.map((each) => each.charCodeAt(0) - 32))],
  // The Linux console's function keys.
  [/^\u001b\[\[([A-E])/, (letter) => key(`F${' ABCDE'.indexOf(letter)}`)],
  // rxvt's editing keys with Shift.
  [/^\u001b\[(\d+)\$/, (number) => controlSequence(`${number};2`, '~')],
  [/^\u001b\[([0-?]*)[ -/]*([@-~])/, controlSequence],
  [/^\u001bO([\d;]*)([@-~])/, applicationKey],
  // The terminal's reply to another program's query.
  [/^\u001b[\]P_][^\u0007\u001b]*(?:\u0007|\u001b\\)/, ignored],
  // Alt with an arrow, or with any other key.
  [/^\u001b\u001b[[O][A-D]/, ignored],
  [/^\u001b[\t\r\b -\u{10ffff}]/u, ignored],
  [/^([^])/u, typed],
];

const UNFINISHED =
  /^\u001b(?:\[M[^]{0,2}|\[\[|\[(?!\d+\$)[0-?]*[ -/]*|O[\d;]*|[\]P_][^\u0007\u001b]*\u001b?|\u001b[[O]?)?$/;

/**
 * Parses terminal input into events. `rest` is a tail that may be an incomplete sequence. With
 * `isFinal`, no more input is coming, so a lone Escape is the Escape key.
 */
export function parseInput(
  input: string,
  isFinal = false,
): { events: TerminalEvent[]; rest: string } {
  const events: TerminalEvent[] = [];
  let rest = input;
  while (rest) {
    if (UNFINISHED.test(rest)) {
      if (!isFinal) break;
      if (!/^\u001b+$/.test(rest)) return { events, rest: '' };
    }
    const [pattern, read] = PATTERNS.find(([each]) => each.test(rest))!;
    const [matched, ...parts] = pattern.exec(rest)!;
    const event = read(...parts);
    if (event) events.push(event);
    rest = rest.slice(matched.length);
  }
  return { events, rest };
}

/** A key's name in shortcuts: its lower-case character (QWERTY's if not ASCII), or its code. */
export function nameOf({ code, text }: Key): string {
  const isForeign = /^\P{ASCII}$/u.test(text) && code.startsWith('Key');
  return isForeign ? code[3]!.toLowerCase() : text.toLowerCase() || code;
}
