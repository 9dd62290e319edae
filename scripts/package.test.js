import semver from 'semver';
import { expect, test } from 'vitest';
import lock from '../package-lock.json' with { type: 'json' };
import about from '../package.json' with { type: 'json' };

const namesWhere = (holds) =>
  Object.entries(lock.packages).flatMap(([name, entry]) => (holds(entry) ? [name] : []));

test('every dependency runs on every Node that the package names', () => {
  const isNarrower = ({ engines }) =>
    engines?.node && !semver.subset(about.engines.node, engines.node);
  expect(namesWhere(isNarrower)).toEqual([]);
});

test('a package that is made for some systems only is optional, so Octet installs on the others', () => {
  expect(namesWhere(({ os, cpu, optional }) => (os || cpu) && !optional)).toEqual([]);
});
