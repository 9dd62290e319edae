import type { OnlineRules } from '../../engine/online.ts';
import { makeJump, type Pegs } from './rules.ts';

export const online: OnlineRules<Pegs> = {
  /** A peg that has been put down stays there, and does not wait for the server. */
  anticipate(view, _seat, action) {
    const next = { ...view, holes: [...view.holes], events: [...view.events] };
    return makeJump(next, action) ? view : next;
  },
};
