import { lookUp } from '../../../engine/definition.ts';
import { DIRECTIONS, neighbour, range } from '../../../engine/grid.ts';
import { Problem } from '../../../engine/message.ts';
import { nextWord, type Twister, twister } from '../community/generators.ts';
import type { Element } from '../elements.ts';
import { badLine, type Line, type Setting, settingOf, wholeIn } from './document.ts';
import { braid, isOpen, perfectMaze, unicursal } from './maze.ts';
import {
  c64Dice,
  type Dice,
  NONE,
  type Odds,
  scatter,
  type Sketch,
  twisterDice,
} from './sketch.ts';

const FARTHEST = 1_000_000;
const MOST_ODDS = 4;
/** Growing a maze costs about as much as drawing its area this many times. */
const MAZE_STROKES = 4;

/** One drawing command, and all that it may use. */
interface Instruction {
  readonly sketch: Sketch;
  readonly setting: Setting;
  readonly level: number;
  readonly generator: Twister;
}

type Box = readonly [left: number, top: number, right: number, bottom: number];

function wholes(
  { setting }: Instruction,
  count: number,
): [number, number, number, number, number, number] {
  const at = (index: number): number =>
    index < count ? wholeIn(setting, index, -FARTHEST, FARTHEST) : 0;
  return [at(0), at(1), at(2), at(3), at(4), at(5)];
}

export function elementIn(sketch: Sketch, { words, line }: Setting, index: number): Element {
  const word = words[index] ?? '';
  if (!/^[a-z]\w*$/i.test(word)) throw badLine(line);
  return sketch.element(word);
}

export function oddsIn(sketch: Sketch, setting: Setting, first: number): Odds {
  const pairs = Math.min(MOST_ODDS, (setting.words.length - first) >> 1);
  return range(pairs).map((pair) => [
    elementIn(sketch, setting, first + 2 * pair),
    wholeIn(setting, first + 2 * pair + 1, -FARTHEST, FARTHEST),
  ]);
}

function named({ sketch, setting }: Instruction, index: number): Element {
  return elementIn(sketch, setting, index);
}

function boxOf(x1: number, y1: number, x2: number, y2: number): Box {
  return [Math.min(x1, x2), Math.min(y1, y2), Math.max(x1, x2), Math.max(y1, y2)];
}

function corners(instruction: Instruction): Box {
  const [x1, y1, x2, y2] = wholes(instruction, 4);
  return boxOf(x1, y1, x2, y2);
}

function sweep(
  sketch: Sketch,
  [left, top, right, bottom]: Box,
  visit: (x: number, y: number) => void,
  [stepX, stepY] = [1, 1],
): void {
  sketch.spend(((right - left) / stepX + 1) * ((bottom - top) / stepY + 1));
  for (let y = top; y <= bottom; y += stepY) for (let x = left; x <= right; x += stepX) visit(x, y);
}

function point(instruction: Instruction): void {
  const [x, y] = wholes(instruction, 2);
  instruction.sketch.put(x, y, named(instruction, 2));
}

function line(instruction: Instruction): void {
  const [x1, y1, x2, y2] = wholes(instruction, 4);
  const element = named(instruction, 4);
  const isSteep = Math.abs(y2 - y1) > Math.abs(x2 - x1);
  const [a1, b1, a2, b2] = isSteep ? [y1, x1, y2, x2] : [x1, y1, x2, y2];
  const [along, across, rise] = a1 <= a2 ? [a1, b1, b2 - b1] : [a2, b2, b1 - b2];
  const length = Math.abs(a2 - a1);
  instruction.sketch.spend(length);
  for (let gone = 0; gone <= length; gone++) {
    const aside = across + Math.sign(rise) * Math.round((gone * Math.abs(rise)) / (length || 1));
    if (isSteep) instruction.sketch.put(aside, along + gone, element);
    else instruction.sketch.put(along + gone, aside, element);
  }
}

function rectangle(instruction: Instruction, inside: Element): void {
  const box = corners(instruction);
  const [left, top, right, bottom] = box;
  const edge = named(instruction, 4);
  sweep(instruction.sketch, box, (x, y) => {
    const isEdge = x === left || x === right || y === top || y === bottom;
    instruction.sketch.put(x, y, isEdge ? edge : inside);
  });
}

function raster(instruction: Instruction): void {
  const [x, y, countX, countY, stepX, stepY] = wholes(instruction, 6);
  const element = named(instruction, 6);
  const box = boxOf(x, y, x + (countX - 1) * stepX, y + (countY - 1) * stepY);
  const steps: [number, number] = [Math.max(1, stepX), Math.max(1, stepY)];
  sweep(instruction.sketch, box, (atX, atY) => instruction.sketch.put(atX, atY, element), steps);
}

function add(instruction: Instruction, isBackward = false): void {
  const { sketch } = instruction;
  const { cells, width } = sketch;
  const [byX, byY] = wholes(instruction, 2);
  const [found, put] = [named(instruction, 2), named(instruction, 3)];
  sketch.spend(cells.length);
  for (let index = 0; index < cells.length; index++) {
    const cell = isBackward ? cells.length - 1 - index : index;
    if (cells[cell] === found)
      sketch.put((cell % width) + byX, Math.floor(cell / width) + byY, put);
  }
}

/** The level's seed, among five that begin at a word. -1 takes one from the play generator. */
function seedAt({ setting, level, generator }: Instruction, first: number): number {
  const stated = wholeIn(setting, first + level - 1, -0x8000_0000, 0xffff_ffff);
  return stated === -1 ? nextWord(generator) : stated;
}

function randomFill(instruction: Instruction, diceFor: (seed: number) => Dice): void {
  const { sketch, setting } = instruction;
  const dice = diceFor(seedAt(instruction, 4));
  const initial = named(instruction, 9);
  const odds = oddsIn(sketch, setting, 10);
  const last = 10 + 2 * odds.length;
  const only = last < setting.words.length ? named(instruction, last) : NONE;
  sweep(sketch, corners(instruction), (x, y) => {
    const element = scatter(dice, initial, odds);
    if (only === NONE || sketch.at(x, y) === only) sketch.put(x, y, element);
  });
}

/** What is left over to the right and below is wall. */
function maze(instruction: Instruction): void {
  const { sketch, setting } = instruction;
  const box = corners(instruction);
  const [left, top, right, bottom] = box;
  const [wall, path] = [4, 5].map((index) =>
    Math.max(1, wholeIn(setting, index, -FARTHEST, FARTHEST)),
  ) as [number, number];
  const sideways = wholeIn(setting, 6, -FARTHEST, FARTHEST);
  const [wallElement, pathElement] = [named(instruction, 12), named(instruction, 13)];
  const sort = setting.words[14]?.toLowerCase();
  const generator = twister(seedAt(instruction, 7));
  const sideOf = (length: number): number => {
    const passages = Math.floor((length + wall) / (path + wall));
    return sort === 'unicursal' ? passages - (passages % 2) : 2 * passages - 1;
  };
  const size = { width: sideOf(right - left + 1), height: sideOf(bottom - top + 1) };
  sketch.spend(MAZE_STROKES * (right - left + 1) * (bottom - top + 1));
  let grown =
    size.width > 0 && size.height > 0 ? perfectMaze(size, sideways, generator) : undefined;
  if (grown && sort === 'braid') braid(grown, generator);
  if (grown && sort === 'unicursal') grown = unicursal(grown);
  const indexOf = (distance: number): number =>
    2 * Math.floor(distance / (path + wall)) + Number(distance % (path + wall) >= path);
  sweep(sketch, box, (x, y) => {
    const isPath = grown && isOpen(grown, indexOf(x - left), indexOf(y - top));
    sketch.put(x, y, isPath ? pathElement : wallElement);
  });
}

/** Fills the cells that hang together with the first, and that match the last word or do not. */
function flood(instruction: Instruction, matches: boolean): void {
  const { sketch } = instruction;
  const [x, y] = wholes(instruction, 2);
  const [put, other] = [named(instruction, 2), named(instruction, 3)];
  if (x < 0 || y < 0 || x >= sketch.width || y >= sketch.height || put === NONE) return;
  const first = y * sketch.width + x;
  if (matches && put === other) return;
  // The first cell is covered whatever it holds.
  const region = new Set([first]);
  for (const cell of region) {
    for (const direction of DIRECTIONS) {
      const next = neighbour(sketch, cell, direction);
      if (next !== undefined && (sketch.cells[next] === other) === matches) region.add(next);
    }
  }
  sketch.spend(region.size * DIRECTIONS.length);
  for (const cell of region) sketch.cells[cell] = put;
}

function copyPaste(instruction: Instruction): void {
  const { sketch, setting } = instruction;
  const box = corners(instruction);
  const [left, top, right, bottom] = box;
  const [, , , , toX, toY] = wholes(instruction, 6);
  const says = (word: string): boolean => setting.words.some((each) => each.toLowerCase() === word);
  const [mirrors, flips] = [says('mirror'), says('flip')];
  const copied: Element[] = [];
  sweep(sketch, box, (x, y) => {
    copied.push(sketch.at(mirrors ? left + right - x : x, flips ? top + bottom - y : y));
  });
  let next = 0;
  sweep(sketch, box, (x, y) => sketch.put(toX + x - left, toY + y - top, copied[next++]!));
}

const COMMANDS: Readonly<Record<string, (instruction: Instruction) => void>> = {
  point,
  line,
  rectangle: (instruction) => rectangle(instruction, NONE),
  fillrect: (instruction) =>
    rectangle(instruction, named(instruction, instruction.setting.words.length > 5 ? 5 : 4)),
  raster,
  add,
  join: add,
  addbackward: (instruction) => add(instruction, true),
  randomfill: (instruction) => randomFill(instruction, (seed) => twisterDice(twister(seed))),
  randomfillc64: (instruction) =>
    randomFill(instruction, (seed) => c64Dice({ state: seed & 0xffff })),
  floodfill: (instruction) => flood(instruction, true),
  boundaryfill: (instruction) => flood(instruction, false),
  copypaste: copyPaste,
  maze,
};

/** Carries out a cave's `[objects]` for one level, and returns the commands that Octet lacks. */
export function drawObjects(lines: readonly Line[], means: Omit<Instruction, 'setting'>): string[] {
  const lacks: string[] = [];
  let applies = true;
  for (const setting of lines.map(settingOf)) {
    const { key, value, line: source } = setting;
    const command = lookUp(COMMANDS, key);
    if (key === '[level') applies = value.split(/\D+/).includes(String(means.level));
    else if (key.startsWith('[/level]')) applies = true;
    else if (applies && !command) lacks.push(source.text.split('=', 1)[0]!.trim());
    else if (applies) runCommand(command!, { ...means, setting });
  }
  return lacks;
}

function runCommand(command: (instruction: Instruction) => void, instruction: Instruction): void {
  try {
    command(instruction);
  } catch (error) {
    const isTooMuch = error instanceof Problem && error.id === 'too-much-drawing';
    throw isTooMuch ? badLine(instruction.setting.line, error.id) : error;
  }
}
