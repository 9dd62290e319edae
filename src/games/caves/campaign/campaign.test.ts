import { readFileSync } from 'node:fs';
import { FluentResource } from '@fluent/bundle';
import { describe, expect, test } from 'vitest';
import { faultOf } from '../cave.ts';
import { STEP_MS } from '../classic/step.ts';
import { isFalling } from '../elements.ts';
import { WAIT } from '../moves.ts';
import { parseMoves, runMoves } from '../runs.ts';
import { Explorer } from '../testing/explorer.ts';
import { FIRST_CAVE } from './first.ts';
import { CAMPAIGN } from './index.ts';

const TEXTS = new FluentResource(readFileSync('src/i18n/en/caves.ftl', 'utf8')).body;

test('there are twenty caves, each with its own name, and several are large or timed', () => {
  const caves = CAMPAIGN.map(({ cave }) => cave);
  expect(caves).toHaveLength(20);
  expect(caves[0]).toBe(FIRST_CAVE);
  expect(new Set(caves.map(({ name }) => name)).size).toBe(20);
  expect(caves.filter(({ width, height }) => width > 55 || height > 40).length).toBeGreaterThan(4);
  expect(caves.filter(({ seconds }) => seconds > 0).length).toBeGreaterThan(3);
});

describe.each(CAMPAIGN.map((entry, index) => ({ ...entry, name: entry.cave.name, index })))(
  '$name',
  ({ cave, solution, name, index }) => {
    const moves = parseMoves(solution);

    test('is won by its run, in under 60% of any time limit', () => {
      expect(faultOf(cave)).toBeUndefined();
      expect(runMoves(cave, moves).exit).toBe(true);
      expect((moves.length * STEP_MS) / 1000).toBeLessThan(0.6 * (cave.seconds || Infinity));
    });

    test('has a run that rests at each change of key, where it could rest longer', () => {
      const explorer = new Explorer(cave);
      const hurried = [];
      let position = explorer.start;
      for (const [step, move] of moves.entries()) {
        const rests = [move, position.move].includes(WAIT);
        if (move !== position.move && !(rests && explorer.canRest(position))) hurried.push(step);
        position = explorer.after(position, move);
      }
      expect(hurried).toEqual([]);
    });

    test('begins at rest, and spares a player who stands still', () => {
      const explorer = new Explorer(cave);
      expect(explorer.after(explorer.start, WAIT).cells.some(isFalling)).toBe(false);
      expect(explorer.canRest(explorer.start, 400)).toBe(true);
    });

    test('has its name and a short hint among the texts', () => {
      const { value, attributes } = TEXTS.find(({ id }) => id === `cave-${index + 1}`);
      expect(value).toBe(name);
      expect(attributes.about).toMatch(/^.{20,90}$/);
    });
  },
);
