import type { Definition } from '../../engine/definition.ts';
import { range } from '../../engine/grid.ts';
import { pick } from '../../engine/random.ts';
import { FIRST_CAVE } from './campaign/first.ts';
import { controls } from './controls.ts';
import { editionOf } from './edition.ts';
import { WAIT } from './moves.ts';
import { type CavesGame, EXIT_MS, rules } from './rules.ts';

export type { CavesGame };

export const definition: Definition<CavesGame> = {
  rules,
  controls,
  presets: { classic: { cave: FIRST_CAVE, number: 1 } },
  loadRest: () => import('./community/index.ts'),
  realTime: true,
  online: { opening: WAIT },

  display: {
    figures: ({ view: { diamonds, quota, exitOpen, score, secondsLeft } }) => [
      { name: 'diamonds', value: quota > 0 || exitOpen ? `${diamonds} / ${quota}` : diamonds },
      { name: 'score', value: score },
      ...(secondsLeft === undefined ? [] : [{ name: 'seconds', value: secondsLeft }]),
    ],
    animationMs: ({ fate }) => (fate === 'exit' ? EXIT_MS : 0),
  },
  records: {
    measures: ({ view, elapsedMs }, { ending }) =>
      ending === 'exit'
        ? [
            { name: 'score', value: view.score, better: 'more' },
            { name: 'time', value: elapsedMs, better: 'less' },
          ]
        : [],
    name({ cave, set, number, level }) {
      // The caves of a set need not have names of their own.
      const title = set && number ? `${number}. ${cave.name}`.trim() : cave.name;
      return [set, title, level].filter(Boolean).join(' · ');
    },
    edition: ({ cave }) => editionOf(cave),
  },
  newGame: {
    options: () => ['cave'],
  },
  bots: {
    ids: ['digger', 'prospector'],
    usual: 'digger',
    best: 'prospector',
    inStep: true,
    paceMs: () => 0,
  },

  async daily(rng) {
    const { CAMPAIGN } = await import('./campaign/index.ts');
    const index = pick(rng, range(CAMPAIGN.length));
    return { preset: 'classic', changes: { cave: CAMPAIGN[index]!.cave, number: index + 1 } };
  },
};
