import { allows, type Cave, type RuleSet, ruleSetOf } from '../cave.ts';
import { USUAL_PHYSICS } from '../community/physics.ts';
import {
  AMOEBA,
  diamondsAmong,
  EARTH,
  type Element,
  EXIT,
  headingOf,
  HIDDEN_EXIT,
  isBlast,
  isCreature,
  isMiner,
  likeOf,
  MONSTER,
  OPEN_EXIT,
  OPEN_HIDDEN_EXIT,
  PLAYER,
  SPACE,
  START,
  STEEL,
  symbolsOf,
  WALL,
} from '../elements.ts';
import { filled, outline, pictureOf, wholeOf } from './pictures.ts';
import type { Picture } from './shapes.ts';

const NEW_SIZE = { width: 20, height: 12 };
const COMMUNITY_SECONDS = 150;
const COMMUNITY_PHYSICS = { ...USUAL_PHYSICS, diamondValue: 10, extraDiamondValue: 15 };

export function isPlayer(element: Element): boolean {
  return element === START || element === PLAYER;
}

export function isExit(element: Element): boolean {
  return [EXIT, HIDDEN_EXIT, OPEN_EXIT, OPEN_HIDDEN_EXIT].includes(element);
}

export function diamondsIn({ cells }: Picture): number {
  return diamondsAmong(cells);
}

export function withPicture(cave: Cave, { width, height, cells }: Picture): Cave {
  const { window, marked, ...rest } = cave;
  const redrawn = { ...rest, width, height, cells: symbolsOf(cells) };
  if (width !== cave.width || height !== cave.height) return redrawn;
  const kept = marked?.filter((cell) => redrawn.cells[cell] === cave.cells[cell]);
  return { ...redrawn, ...(window && { window }), ...(kept && { marked: kept }) };
}

/** Earth in a frame of steel, with the player and the exit in opposite corners. */
export function newCave(name: string): Cave {
  const picture = filled(NEW_SIZE, EARTH);
  const { width, cells } = picture;
  outline(picture, wholeOf(picture), STEEL);
  cells[2 * width + 2] = START;
  cells[cells.length - 2 * width - 3] = EXIT;
  return { name, ...NEW_SIZE, cells: symbolsOf(cells), quota: 0, seconds: 0 };
}

/** The element itself, or the nearest thing to it that a rule set has. */
export function standIn(ruleSet: RuleSet, element: Element): Element {
  if (allows(ruleSet, element)) return element;
  if (isMiner(element)) return START;
  if (isExit(element)) return EXIT;
  if (isCreature(element)) return MONSTER + headingOf(element);
  if (isBlast(element)) return SPACE;
  const like = likeOf(element);
  return allows(ruleSet, like) ? like : like === AMOEBA ? EARTH : WALL;
}

export function fitted(ruleSet: RuleSet, picture: Picture): Picture {
  return { ...picture, cells: picture.cells.map((element) => standIn(ruleSet, element)) };
}

export function withRuleSet(cave: Cave, ruleSet: RuleSet): Cave {
  if (ruleSet === ruleSetOf(cave)) return cave;
  const redrawn = withPicture(cave, fitted(ruleSet, pictureOf(cave)));
  const { physics: _physics, marked: _marked, colours: _colours, ...rest } = redrawn;
  return ruleSet === 'classic'
    ? { ...rest, quota: Math.max(0, cave.quota) }
    : { ...rest, seconds: cave.seconds || COMMUNITY_SECONDS, physics: COMMUNITY_PHYSICS };
}
