// An errand is a short list of moves with one purpose. The search finds out what comes of it.
import { below, fraction, pick, type Rng } from '../../../engine/random.ts';
import { EARTH, EXPLOSIVE, SPACE } from '../elements.ts';
import { type Move, WAIT } from '../moves.ts';
import type { Play } from '../play.ts';
import { type Survey, WALKS } from './survey.ts';

const MOST_ATTEMPTS = 12;
const LONGEST_RUN = 12;
const LONGEST_DELAY = 24;

interface Scene {
  readonly play: Play;
  readonly survey: Survey;
  readonly rng: Rng;
}

/** Returns undefined if the place that it has drawn does not suit it. */
type Errand = (scene: Scene) => Move[] | undefined;

function repeated(move: Move, count: number): Move[] {
  return Array.from({ length: count }, () => move);
}

/** Makes the last move without walking. */
function reaching(moves: Move[]): Move[] {
  return moves.map((move, index) =>
    index < moves.length - 1 ? move : (move.toUpperCase() as Move),
  );
}

/** Draws from a list so that each doubling of the index is as likely as the one before. */
function nearby(rng: Rng, cells: readonly number[]): number | undefined {
  return cells[Math.floor((cells.length + 1) ** fraction(rng)) - 1];
}

/** Explosives are few and open walls, so they are drawn more often than stones. */
function movable({ play, survey: { movables }, rng }: Scene): number | undefined {
  const explosives = movables.filter((cell) => play.cells[cell] === EXPLOSIVE);
  return nearby(rng, explosives.length > 0 && below(rng, 2) ? explosives : movables);
}

const leave: Errand = ({ survey }) =>
  survey.isOpen(survey.exit) ? survey.routeTo(survey.exit!) : undefined;

const collect: Errand = ({ survey, rng }) => {
  const diamonds = survey.diamonds.filter((cell) => survey.isOpen(cell));
  const cell = below(rng, 2) ? diamonds[0] : nearby(rng, diamonds);
  if (cell === undefined) return undefined;
  return below(rng, 3) ? survey.routeTo(cell) : reaching(survey.routeTo(cell));
};

const push: Errand = (scene) => {
  const { play, survey, rng } = scene;
  const cell = movable(scene);
  const side = below(rng, 2) ? 1 : -1;
  if (cell === undefined || !survey.isOpen(cell - side)) return undefined;
  let room = 0;
  while (room < play.width && play.cells[cell + side * (room + 1)] === SPACE) room++;
  if (room === 0) return undefined;
  // A thing that is pushed over a hole falls in, so pushing on from there is of no use.
  let count = 1;
  while (count < room && play.cells[cell + side * count + play.width] !== SPACE) count++;
  if (below(rng, 3) === 0) count = 1 + below(rng, count);
  const moves = [...survey.routeTo(cell - side), ...repeated(side > 0 ? 'r' : 'l', count)];
  return below(rng, 3) ? moves : reaching(moves);
};

/** Takes away the earth under a thing, or beside it. */
const undermine: Errand = (scene) => {
  const { play, survey, rng } = scene;
  const cell = movable(scene);
  if (cell === undefined) return undefined;
  const { width } = play;
  const earth = cell + pick(rng, [width, width, 1, -1, width + 1, width - 1]);
  if (play.cells[earth] !== EARTH || !survey.isOpen(earth)) return undefined;
  const moves = survey.routeTo(earth);
  return below(rng, 2) ? reaching(moves) : [...moves, pick(rng, WALKS)];
};

/** Digs the two cells that a thing needs in order to roll, and steps out of its way. */
const trench: Errand = (scene) => {
  const { survey, rng } = scene;
  const cell = movable(scene);
  const side = below(rng, 2) ? 1 : -1;
  if (cell === undefined || !survey.isOpen(cell + side)) return undefined;
  return [...survey.routeTo(cell + side), 'D', pick(rng, [side > 0 ? 'r' : 'l', 'u'] as const)];
};

const wander: Errand = ({ survey, rng }) => [
  ...survey.routeTo(nearby(rng, survey.open)!),
  ...repeated(pick(rng, WALKS), 1 + below(rng, LONGEST_RUN)),
];

/** Each is listed as often as it is to be drawn. */
const ERRANDS = [collect, collect, collect, push, push, push, undermine, undermine, trench, wander];

/**
 * Draws an errand at random. An eager miner heads for the exit or a diamond if he can. Among
 * creatures the moment matters too, so the errand may have a pause in it.
 */
export function drawErrand(scene: Scene, isEager: boolean, needsTiming: boolean): Move[] {
  const { rng } = scene;
  let moves = isEager ? (scene.play.exitOpen ? leave : collect)(scene) : undefined;
  for (let attempt = 0; !moves && attempt < MOST_ATTEMPTS; attempt++)
    moves = pick(rng, ERRANDS)(scene);
  moves ??= [WAIT];
  if (!needsTiming || below(rng, 2)) return moves;
  const pause = repeated(WAIT, 1 + below(rng, below(rng, 2) ? LONGEST_DELAY : 2));
  return moves.toSpliced(pick(rng, [0, -1, below(rng, moves.length + 1)]), 0, ...pause);
}
