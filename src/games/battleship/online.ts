import type { OnlineRules, ViewCodec } from '../../engine/online.ts';
import type { Mark } from './chart.ts';
import { type Battleship, rules, type View, type Waters } from './rules.ts';

const MARKS: readonly Mark[] = ['untried', 'miss', 'hit'];

/** Each mark is its place in `MARKS`, which is one byte on the wire. */
type ShortView = Omit<View, 'events' | 'waters'> & {
  readonly waters: readonly (Omit<Waters, 'marks'> & { readonly marks: readonly number[] })[];
};

const codec: ViewCodec<Omit<View, 'events'>, ShortView> = {
  write: (view) => ({
    ...view,
    waters: view.waters.map((each) => ({
      ...each,
      marks: each.marks.map((mark) => MARKS.indexOf(mark)),
    })),
  }),
  read: (view) => ({
    ...view,
    waters: view.waters.map((each) => ({ ...each, marks: each.marks.map((mark) => MARKS[mark]!) })),
  }),
};

export const online: OnlineRules<Battleship> = {
  codec,

  reveal: (state, viewer) => ({
    ...rules.view(state, viewer),
    phase: 'over',
    waters: [0, 1].map((owner) => rules.view(state, owner).waters[owner]!),
  }),

  /** A ship that has been put down stays there, and does not wait for the server. */
  anticipate(view, seat, action) {
    if (typeof action !== 'object') return view;
    return { ...view, waters: view.waters.with(seat, { ...view.waters[seat]!, ships: action }) };
  },
};
