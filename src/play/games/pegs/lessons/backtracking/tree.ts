import {
  allJumps,
  type Board,
  countPegs,
  type Jump,
  namesOf,
  toggled,
} from '../../../../../games/pegs/board.ts';
import type { Frame } from '../../../../lessons/lesson.ts';
import type { Colouring } from './colours.ts';

/** A search stops after so many positions, since a larger tree could not be read. */
export const MAX_TRIES = 600;

/** A position in the tree of tries. */
export interface Try {
  /** The index of the try that it was reached from, or −1. */
  readonly parent: number;
  /** A `known` one had failed before, and so was not searched again. */
  readonly kind: 'open' | 'stuck' | 'known' | 'won';
}

export interface Scene {
  readonly board: Board;
  /** The jump that has just been made or taken back. */
  readonly jump?: Jump | undefined;
  /** It is shared by all frames, each of which shows the first `size` tries. */
  readonly tree?: { readonly tries: readonly Try[]; readonly size: number; readonly at: number };
  /** The pupil's moves that have led here. */
  readonly moves?: string;
  readonly outcome?: 'solved' | 'impossible' | 'stopped';
  readonly colouring?: Colouring;
}

export const keyOf = ({ holes }: Board): string =>
  holes.map((hole) => (hole === 'peg' ? 1 : 0)).join('');

function kindOf(board: Board, jumps = allJumps(board)): Try['kind'] {
  return countPegs(board) === 1 ? 'won' : jumps.length === 0 ? 'stuck' : 'open';
}

function frameOf(scene: Scene, id: string, line?: number): Frame<Scene> {
  const variables = { pegs: countPegs(scene.board), tried: scene.tree!.size };
  const names = scene.jump && namesOf(scene.board, scene.jump);
  return { scene, line, variables, say: { id: `say-${id}`, values: { ...variables, ...names } } };
}

/** Tries every jump, depth first. With a memory it knows the positions that have failed. */
export function backtrack(start: Board, hasMemory: boolean): Frame<Scene>[] {
  const tries: Try[] = [];
  const frames: Frame<Scene>[] = [];
  const failed = new Set<string>();
  const lines = hasMemory
    ? { won: 1, known: 2, open: 4, stuck: 6, back: 5 }
    : { won: 1, known: 0, open: 3, stuck: 5, back: 4 };
  const show = (id: keyof typeof lines, board: Board, at: number, jump?: Jump): void => {
    const scene = { board, jump, tree: { tries, size: tries.length, at } };
    frames.push(jump ? frameOf(scene, id, lines[id]) : frameOf(scene, 'start'));
  };

  function search(board: Board, parent: number, made?: Jump): NonNullable<Scene['outcome']> {
    if (tries.length === MAX_TRIES) return 'stopped';
    const jumps = allJumps(board);
    const kind = failed.has(keyOf(board)) ? 'known' : kindOf(board, jumps);
    const at = tries.push({ parent, kind }) - 1;
    show(kind, board, at, made);
    if (kind === 'won') return 'solved';
    for (const jump of kind === 'known' ? [] : jumps) {
      const outcome = search(toggled(board, [jump]), at, jump);
      if (outcome !== 'impossible') return outcome;
      show('back', board, at, { ...jump, from: jump.to, to: jump.from });
    }
    if (hasMemory) failed.add(keyOf(board));
    return 'impossible';
  }

  const outcome = search(start, -1);
  return [...frames, frameOf({ ...frames.at(-1)!.scene, jump: undefined, outcome }, outcome)];
}

/** In a list of the pupil's moves, this takes a jump back. Any other move is the index of a jump. */
export const BACK = '-';
export const moveOf = (index: number): string => index.toString(36);

/** The tree that the pupil's own tries make. It is undefined if one of them is impossible. */
export function explore(start: Board, moves: string): Frame<Scene>[] | undefined {
  const tries: Try[] = [{ parent: -1, kind: kindOf(start) }];
  const boards = [start];
  const children = new Map<string, number>();
  let at = 0;
  const sceneOf = (made: number, jump?: Jump): Scene => ({
    board: boards[at]!,
    jump,
    moves: moves.slice(0, made),
    tree: { tries, size: tries.length, at },
  });
  const frames = [frameOf(sceneOf(0), 'start')];
  for (const move of moves) {
    const jump = allJumps(boards[at]!).find((_, index) => moveOf(index) === move);
    if (jump) {
      const key = `${at} ${move}`;
      if (!children.has(key)) {
        children.set(key, boards.push(toggled(boards[at]!, [jump])) - 1);
        tries.push({ parent: at, kind: kindOf(boards.at(-1)!) });
      }
      at = children.get(key)!;
    } else if (move === BACK && at > 0) at = tries[at]!.parent;
    else return undefined;
    frames.push(frameOf(sceneOf(frames.length, jump), jump ? tries[at]!.kind : 'back'));
  }
  return frames;
}
