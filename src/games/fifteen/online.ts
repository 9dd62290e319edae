import type { OnlineRules } from '../../engine/online.ts';
import { type Fifteen, slide } from './rules.ts';

export const online: OnlineRules<Fifteen> = {
  /** A quick player slides the next tile before the server has answered about the last. */
  anticipate(view, _seat, action) {
    const next = { ...view, tiles: [...view.tiles], events: [...view.events] };
    return action === 'stop' || slide(next, action) ? view : next;
  },
};
