import type { Definition } from '../../engine/definition.ts';
import { controls, REVEAL_MS } from './controls.ts';
import { isNarrowedFrom, learn, narrow } from './dealing.ts';
import { type Pairs, rules, type Setup, withDeck } from './rules.ts';

export type { Pairs };

const LAST_REVEAL_MS = 900;

const classic: Setup = {
  style: 'classic',
  players: 2,
  width: 7,
  height: 8,
  target: 20,
  deck: 'words',
};

export const definition: Definition<Pairs> = {
  rules,
  controls,
  presets: {
    classic,
    traditional: { ...classic, style: 'traditional', width: 6, height: 4, deck: 'pictures' },
  },
  secrets: 'table',

  display: {
    figures: ({ view: { scores, turns, onTurn, cards } }) =>
      scores.length === 1
        ? [
            { name: 'pairs', value: scores[0]! },
            { name: 'turns', value: turns },
          ]
        : scores.map((value, seat) => ({
            name: 'score',
            value,
            seat,
            onTurn: seat === onTurn && !cards,
          })),
    animationMs({ events, cards }) {
      const last = events.at(-1);
      if (!last || !('cells' in last)) return 0;
      return cards ? LAST_REVEAL_MS : REVEAL_MS;
    },
    epilogue: (_scene, { ending }) => (ending === 'idle' ? [{ id: 'ended-idle' }] : []),
  },
  records: {
    measures: ({ view }) => [{ name: 'turns', value: view.turns, better: 'less' }],
  },
  newGame: {
    options({ style, players, target }) {
      if (style === 'traditional') return ['players', 'deck', 'width', 'height'];
      // With more at the table, twenty points take a long time.
      return ['players', 'deck', ...(players > 2 || target !== classic.target ? ['target'] : [])];
    },
    carry: ({ deck, missed }, preset) => ({
      ...(typeof deck === 'string' ? preset : withDeck(preset, deck)),
      missed,
    }),
    narrow,
    isNarrowedFrom,
    learn,
    first: { preset: 'traditional', changes: { width: 4, height: 4 } },
  },

  bots: {
    ids: ['forgetful', 'attentive', 'perfect'],
    usual: 'attentive',
    setsPar: 'attentive',
    paceMs: () => 750,
  },
  daily: () => ({ preset: 'traditional', changes: { players: 1 } }),
};
