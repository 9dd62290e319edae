import * as v from 'valibot';
import type { Definition } from '../../engine/definition.ts';
import type { Message } from '../../engine/message.ts';
import { choice } from '../../engine/schema.ts';
import { FAIR_WALK, sizeOf } from './board.ts';
import { controls } from './controls.ts';
import { online } from './online.ts';
import { type Fifteen, PICTURES, rules } from './rules.ts';

export type { Fifteen };

export const definition: Definition<Fifteen> = {
  rules,
  controls,
  presets: {
    quick: { size: 4, deal: 'random' },
    classic: { size: 4, deal: 'walk' },
  },
  prefs: {
    // The picture has a page of its own, so it is no `choice`, which Settings would list.
    schema: v.object({ arrows: choice(['blank', 'tile']), picture: v.picklist(PICTURES) }),
    defaults: { arrows: 'blank', picture: 'numbers' },
  },

  display: {
    figures: ({ view, setup: { course }, elapsedMs }) => [
      { name: 'moves', value: view.moves },
      course ? { name: 'par', value: course.par } : { name: 'time', value: elapsedMs },
    ],
    epilogue({ setup, view }) {
      if (setup.tiles) return setup.course ? [] : [{ id: 'no-record-typed' }];
      const isShort = setup.deal === 'walk' && view.walk < FAIR_WALK;
      return isShort
        ? [{ id: 'no-record-walk', values: { steps: view.walk, fair: FAIR_WALK } }]
        : [];
    },
  },
  records: {
    measures({ setup, view, elapsedMs }) {
      if (setup.tiles || (setup.deal === 'walk' && view.walk < FAIR_WALK)) return [];
      return [
        { name: 'moves', value: view.moves, better: 'less' },
        { name: 'time', value: elapsedMs, better: 'less' },
      ];
    },
  },
  newGame: {
    options: ({ deal, tiles }) => (deal === 'walk' ? [] : tiles ? ['tiles'] : ['size', 'tiles']),
    again: ({ size, deal }) => ({ size, deal }),
  },
  course: {
    levels: 30,
    measure: ({ view }) => ({ name: 'moves', value: view.moves }),
  },
  undo: {
    isAllowed: () => true,
    isDeal: (action) => action === 'stop',
  },

  bots: {
    ids: ['apprentice', 'solver'],
    usual: 'solver',
    setsPar: 'apprentice',
    best: 'solver',
    paceMs: () => 220,
    hints: {
      describe(hint): Message | undefined {
        if (!hint) return undefined;
        const { tile, way, left, group } = hint;
        if (left) return { id: 'hint-shortest', values: { tile, way, left } };
        if (!group) return { id: 'hint-corner', values: { tile, way } };
        const [first = 0, second = 0, third = 0] = group;
        return {
          id: 'hint-stage',
          values: { tile, way, count: group.length, first, second, third },
        };
      },
    },
    reviews: (setup) => sizeOf(setup) <= 4,
  },
  online,
};
