import { allows, type Cave, EDITOR_ELEMENTS, type RuleSet, ruleSetOf } from '../cave.ts';
import { USUAL_PHYSICS } from '../community/physics.ts';
import {
  AMOEBA,
  BIRTH,
  DIAMOND,
  diamondsAmong,
  EARTH,
  type Element,
  EXIT,
  EXPLOSIVE,
  FIREFLY,
  headingOf,
  HIDDEN_EXIT,
  isCreature,
  kindOf,
  MONSTER,
  OPEN_EXIT,
  OPEN_HIDDEN_EXIT,
  PLAYER,
  SPACE,
  START,
  STEEL,
  STONE,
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

/** What a palette shows: each creature once, whatever its heading. */
export function paletteOf(ruleSet: RuleSet): Element[] {
  return EDITOR_ELEMENTS[ruleSet].filter(
    (element) => !isCreature(element) || headingOf(element) === 0,
  );
}

export function withPicture(cave: Cave, { width, height, cells }: Picture): Cave {
  const { window: _, ...unframed } = cave;
  const isSameSize = width === cave.width && height === cave.height;
  return { ...(isSameSize ? cave : unframed), width, height, cells: symbolsOf(cells) };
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
  const kind = kindOf(element);
  if (kind === EXPLOSIVE) return STONE;
  if (kind === FIREFLY) return MONSTER + headingOf(element);
  if (kind === STONE || kind === DIAMOND) return kind;
  if (kind === PLAYER || kind === BIRTH) return START;
  if (isExit(kind)) return EXIT;
  return kind === AMOEBA ? EARTH : kind < HIDDEN_EXIT ? WALL : SPACE;
}

export function fitted(ruleSet: RuleSet, picture: Picture): Picture {
  return { ...picture, cells: picture.cells.map((element) => standIn(ruleSet, element)) };
}

export function withRuleSet(cave: Cave, ruleSet: RuleSet): Cave {
  if (ruleSet === ruleSetOf(cave)) return cave;
  const { physics: _, ...rest } = withPicture(cave, fitted(ruleSet, pictureOf(cave)));
  return ruleSet === 'classic'
    ? { ...rest, quota: Math.max(0, cave.quota) }
    : { ...rest, seconds: cave.seconds || COMMUNITY_SECONDS, physics: COMMUNITY_PHYSICS };
}
