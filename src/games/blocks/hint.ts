import type { Message } from '../../engine/message.ts';
import type { Hint } from './rules.ts';
import type { Setup } from './setup.ts';
import type { Well } from './well.ts';

/** Whether a hint is for the piece in play. One that asks for a hold outlasts that hold. */
export function isCurrent(hint: Hint | undefined, well: Well): hint is Hint {
  return hint?.entered === well.entered - Number(hint?.holds && !well.mayHold);
}

/** A hint's plan in words, if it has one. */
export function describeHint(
  hint: Hint | undefined,
  setup: Setup,
  well: Well,
): Message | undefined {
  if (!isCurrent(hint, well) || !hint.plan) return undefined;
  if (!hint.piece) return { id: 'hint-none' };
  const { order, rows, sent } = hint.plan;
  const holds = Number(hint.holds && well.mayHold);
  return { id: setup.task ? 'hint-order' : 'hint-plan', values: { order, rows, sent, holds } };
}
