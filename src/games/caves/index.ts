import type { Definition } from '../../engine/definition.ts';
import { range } from '../../engine/grid.ts';
import { pick } from '../../engine/random.ts';
import { afterTry } from './arcade.ts';
import { FIRST_CAVE, PAR_SECONDS } from './campaign/first.ts';
import { controls } from './controls.ts';
import { editionOf } from './edition.ts';
import { WAIT } from './moves.ts';
import { type CavesGame, EXIT_MS, rules } from './rules.ts';

export type { CavesGame };

/** Earlier days have a cave of the campaign, and links to them must go on giving that cave. */
const FIRST_GENERATED_DAY = '2027-01-04';

export const definition: Definition<CavesGame> = {
  rules,
  controls,
  presets: { classic: { cave: FIRST_CAVE, number: 1 } },
  loadRest: () => import('./community/index.ts'),
  realTime: true,
  online: { opening: WAIT },

  display: {
    figures({ view: { diamonds, quota, exitOpen, score, secondsLeft, fate }, setup }) {
      const run = setup.run && afterTry(setup.run, score, fate !== undefined && fate !== 'exit');
      return [
        ...(run ? [{ name: 'lives', value: run.lives }] : []),
        { name: 'diamonds', value: quota > 0 || exitOpen ? `${diamonds} / ${quota}` : diamonds },
        { name: 'score', value: run?.score ?? score },
        ...(secondsLeft === undefined ? [] : [{ name: 'seconds', value: secondsLeft }]),
      ];
    },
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
    carry: ({ cave, set, number, level }) => ({ cave, set, number, level }),
    hasOneTry: ({ run }) => run !== undefined,
  },
  course: {
    levels: PAR_SECONDS.length,
    measure: ({ elapsedMs }) => ({ name: 'time', value: elapsedMs }),
    placeOf({ set, number: level = 0 }) {
      const seconds = set === undefined && PAR_SECONDS[level - 1];
      return seconds ? { level, par: 1000 * seconds } : undefined;
    },
  },
  bots: {
    ids: ['digger', 'prospector'],
    usual: 'digger',
    setsPar: 'digger',
    best: 'prospector',
    inStep: true,
    paceMs: () => 0,
  },

  async daily(rng, day) {
    if (day >= FIRST_GENERATED_DAY) {
      const { generateCave } = await import('./generator.ts');
      return { preset: 'classic', changes: { cave: generateCave(rng), number: undefined } };
    }
    const { CAMPAIGN } = await import('./campaign/index.ts');
    const index = pick(rng, range(CAMPAIGN.length));
    return { preset: 'classic', changes: { cave: CAMPAIGN[index]!.cave, number: index + 1 } };
  },
};
