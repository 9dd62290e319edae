import type { BotContext } from '../../../../engine/bot.ts';
import { below } from '../../../../engine/random.ts';
import { goalOf } from '../../goal.ts';
import { ticksIn, ticksPerRow } from '../../gravity.ts';
import type { Action, BlocksGame } from '../../rules.ts';
import type { Piece } from '../../shapes.ts';
import { roomBelow } from '../../stack.ts';
import type { Well } from '../../well.ts';
import { pieceToPlay } from '../placements.ts';
import type { Level } from './levels.ts';
import { bestPlan, type Choice, positionOf } from './search.ts';
import { ATTACKING, CLEARING, type Values } from './values.ts';
import { afterPause, handlingAt, keyOf, type Way, waysFrom } from './ways.ts';

/** What one input costs, so that of two equal placements the quicker is taken. */
const INPUT_COST = 3;
/** It stops hesitating when the piece is this near to the stack, in rows or in inputs. */
const LEAST_ROOM = 6;

const WITHOUT_SPINS = { wastedT: 0, heldT: 0, emptySlot: 0, singleSlot: 0, doubleSlot: 0 };

/** Plays one well under the modern rules, input by input. */
export class Attacker {
  readonly #context: BotContext<BlocksGame>;
  readonly #level: Level;
  readonly #values: Values;
  /** The place and spin that it steers for, and the well's `entered` for that piece. */
  #aim = { entered: 0, key: '' };

  constructor(context: BotContext<BlocksGame>, level: Level, values = ATTACKING) {
    this.#context = context;
    this.#level = level;
    this.#values = goalOf(context.setup) > 0 ? CLEARING : values;
  }

  /** Finds its way anew for each input, since the piece may not have fallen just as foreseen. */
  act(well: Well, piece: Piece): Action | undefined {
    const start = { piece, kick: well.fall.kick, hung: well.fall.hung };
    const ways = (): Iterable<Way> => waysFrom(this.#context.setup, well, start);
    if (this.#aim.entered === well.entered) {
      for (const way of ways()) if (keyOf(way) === this.#aim.key) return way.moves[0] ?? 'drop';
    } else if (this.#hesitates(well, piece)) {
      return undefined;
    }
    const choice = this.#choose(well, [...ways()]);
    if (!choice) return 'drop';
    this.#aim = { entered: well.entered + Number(choice.holds), key: keyOf(choice) };
    return choice.holds ? 'hold' : this.act(well, piece);
  }

  #hesitates({ fall, stack, level }: Well, piece: Piece): boolean {
    const { setup } = this.#context;
    const pace = ticksIn(setup.paceMs);
    const needed = LEAST_ROOM * Math.max(1, pace / ticksPerRow(setup, level));
    return fall.age < this.#level.hesitation * pace && roomBelow(stack, piece) > needed;
  }

  #choose(well: Well, ways: readonly Way[]): Choice | undefined {
    const { setup, rng } = this.#context;
    const { depth, nodes, error, holds, spins } = this.#level;
    const other = holds ? pieceToPlay(setup, well, true) : undefined;
    const afterHold =
      other && other.shape !== well.piece!.shape
        ? [...waysFrom(setup, well, afterPause(setup, well, { piece: other }))]
        : [];
    const choices = [ways, afterHold].flatMap((each, index) =>
      each.map(({ piece, spin, moves }) => ({
        piece,
        spin,
        holds: index > 0,
        bonus: below(rng, error) - INPUT_COST * (moves.length + index),
      })),
    );
    const handling = spins ? handlingAt(setup, well.level) : 'straight';
    const values = handling === 'straight' ? { ...this.#values, ...WITHOUT_SPINS } : this.#values;
    return bestPlan(positionOf(well), { depth, nodes, values, handling, choices })?.steps[0];
  }
}
