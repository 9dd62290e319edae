// What both front ends say about a player's speed and finesse, during a game and after it.
import type { Fault } from '../../../games/blocks/controls/keying.ts';
import { TICK_MS } from '../../../games/blocks/gravity.ts';
import type { BlocksGame } from '../../../games/blocks/index.ts';
import { formOf, type Piece, pieceAt, placeOf } from '../../../games/blocks/shapes.ts';
import { trainingFigures } from '../../../games/blocks/tallies.ts';
import type { Messages } from '../../../i18n/messages.ts';
import { figureValue } from '../../../i18n/wording.ts';
import type { Stage } from '../../stage.ts';
import { type Split, Trainer } from './trainer.ts';
import { shownKeying } from './training.ts';

const NEWS_MS = 3000;

export interface News {
  readonly kind: 'fault' | 'ahead' | 'behind';
  readonly title: string;
  readonly text: string;
}

export interface Report {
  readonly figures: readonly { readonly label: string; readonly value: string }[];
  readonly splits: readonly {
    readonly rows: string;
    readonly time: string;
    readonly gap: string;
  }[];
  /** One for each turn and column of a shape, the most frequent first. The piece is on the floor. */
  readonly faults: readonly {
    readonly piece: Piece;
    readonly title: string;
    readonly keys: string;
  }[];
  /** What stands above the faults, or in their place. */
  readonly note: string;
}

export function keysText({ text }: Messages, { shortest }: Fault): string {
  return (shortest.length > 0 ? shortest : ['drop'])
    .map((key) => text(key.startsWith('to-') ? `finesse-${key}` : `button-${key}`))
    .join(', ');
}

export function restartText(messages: Messages, fault: Fault): string {
  return messages.text('finesse-restart', { keys: keysText(messages, fault) });
}

function gapText({ number }: Messages, { gapMs }: Split): string {
  return gapMs === undefined ? '' : (gapMs < 0 ? '-' : '+') + number(Math.abs(gapMs) / 1000, 2);
}

/** A split that was just passed, or else a fault that was just made, if the player wants those. */
export function newsOf(messages: Messages, stage: Stage<BlocksGame>): News | undefined {
  const { viewer, result, view, snapshot } = stage;
  if (result || viewer === 'spectator') return undefined;
  const split = Trainer.of(stage)?.splits.at(-1);
  if (split?.gapMs !== undefined && snapshot.elapsedMs - split.ms < NEWS_MS) {
    const title = messages.text('split-rows', { rows: split.rows });
    return { kind: split.gapMs < 0 ? 'ahead' : 'behind', title, text: gapText(messages, split) };
  }
  const fault = shownKeying(stage, viewer)?.faults.at(-1);
  if (!fault || (view.wells[viewer]!.ticks - fault.ticks) * TICK_MS >= NEWS_MS) return undefined;
  return { kind: 'fault', title: messages.text('finesse-fault'), text: keysText(messages, fault) };
}

function faultsOf(messages: Messages, faults: readonly Fault[]): Report['faults'] {
  const groups = new Map<string, { piece: Piece; fault: Fault; count: number }>();
  for (const fault of faults) {
    const piece = pieceAt(fault.piece, fault.piece.x, -formOf(fault.piece).bottom);
    const count = (groups.get(placeOf(piece))?.count ?? 0) + 1;
    groups.set(placeOf(piece), { piece, fault, count });
  }
  return [...groups.values()]
    .sort((one, other) => other.count - one.count)
    .map(({ piece, fault, count }) => ({
      piece,
      title: messages.text('finesse-place', {
        shape: piece.shape,
        column: piece.x + formOf(piece).left + 1,
        count,
      }),
      keys: keysText(messages, fault),
    }));
}

/** The figures of a finished game. It must be one that `hasReport`. */
export function reportOf(messages: Messages, stage: Stage<BlocksGame>): Report {
  const { cursor, people, view } = stage;
  const { text, number } = messages;
  const { keying } = cursor!;
  const hasFaults = keying.faults.length > 0;
  return {
    figures: trainingFigures(view.wells[people[0]!]!, keying).map((figure) => ({
      label: text(`figure-${figure.name}`),
      value: figureValue(messages, figure),
    })),
    splits: (Trainer.of(stage)?.splits ?? []).map((split) => ({
      rows: number(split.rows),
      time: number(split.ms / 1000, 2),
      gap: gapText(messages, split),
    })),
    faults: faultsOf(messages, keying.faults),
    note: [
      ...(keying.since > 0 ? [text('finesse-since', { piece: keying.since + 1 })] : []),
      text(hasFaults ? 'finesse-faults' : 'finesse-none'),
    ].join(' '),
  };
}
