import type { Definition } from '../../engine/definition.ts';
import { FIRST_CAVE } from './campaign/first.ts';
import { controls } from './controls.ts';
import { editionOf } from './edition.ts';
import { type CavesGame, rules } from './rules.ts';

export type { CavesGame };

export const EXIT_MS = 600;

export const definition: Definition<CavesGame> = {
  rules,
  controls,
  presets: { classic: { cave: FIRST_CAVE, number: 1 } },
  options: () => ['cave'],
  realTime: true,
  arena: { unit: 'points', cap: 100_000, score: ({ score }) => score },

  showMs: ({ fate }) => (fate === 'exit' ? EXIT_MS : 0),
  botPaceMs: () => 0,

  figures: ({ view: { diamonds, quota, exitOpen, score, secondsLeft } }) => [
    { name: 'diamonds', value: quota > 0 || exitOpen ? `${diamonds} / ${quota}` : diamonds },
    { name: 'score', value: score },
    ...(secondsLeft === undefined ? [] : [{ name: 'seconds', value: secondsLeft }]),
  ],

  measures: ({ view, elapsedMs }, { ending }) =>
    ending === 'exit'
      ? [
          { name: 'score', value: view.score, better: 'more' },
          { name: 'time', value: elapsedMs, better: 'less' },
        ]
      : [],

  recordName({ cave, set, number, level }) {
    // The caves of a set need not have names of their own.
    const title = set && number ? `${number}. ${cave.name}`.trim() : cave.name;
    return [set, title, level].filter(Boolean).join(' · ');
  },
  recordEdition: ({ cave }) => editionOf(cave),
};
