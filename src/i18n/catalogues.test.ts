import { readdirSync, readFileSync } from 'node:fs';
import { parse, Visitor } from '@fluent/syntax';
import { describe, expect, test } from 'vitest';
import { firstSupported, LANGUAGES } from './languages.ts';

const at = (path) => new URL(path, import.meta.url);
const filesOf = (language) =>
  readdirSync(at(language), { recursive: true })
    .filter((name) => name.endsWith('.ftl'))
    .sort();
const entriesOf = (language, file) => parse(readFileSync(at(`${language}/${file}`), 'utf8')).body;

/** A file's patterns, each with its `id` or `id.attribute`. */
function patternsOf(language, file) {
  return entriesOf(language, file)
    .filter(({ type }) => type === 'Message')
    .flatMap(({ id, value, attributes }) => [
      ...(value ? [[id.name, value]] : []),
      ...attributes.map((each) => [`${id.name}.${each.id.name}`, each.value]),
    ]);
}

/** The variables that a pattern shows, those that it selects by, and the messages that it quotes. */
function partsOf(pattern) {
  const parts = { shown: new Set(), selections: [], quoted: [] };
  class Collector extends Visitor {
    visitVariableReference({ id }) {
      parts.shown.add(id.name);
    }
    visitMessageReference({ id, attribute }) {
      parts.quoted.push([id.name, attribute?.name].filter(Boolean).join('.'));
    }
    visitSelectExpression({ selector, variants }) {
      parts.selections.push([selector.id.name, variants.map(({ key }) => key.name ?? key.value)]);
      for (const { value } of variants) this.visit(value);
    }
  }
  new Collector().visit(pattern);
  return parts;
}

const isPlural = (key) => /^(zero|one|two|few|many|other)$/.test(key);

/** The cases that a pattern tells apart, other than plural forms. */
const casesOf = ({ selections }) =>
  selections.flatMap(([name, keys]) =>
    keys.filter((key) => !isPlural(key)).map((key) => `${name}=${key}`),
  );

const variablesOf = ({ shown, selections }) => [...shown, ...selections.map(([name]) => name)];

test('each folder of catalogues is a language', () => {
  const folders = readdirSync(at('.'), { withFileTypes: true }).filter((each) =>
    each.isDirectory(),
  );
  expect(LANGUAGES.toSorted()).toEqual(folders.map(({ name }) => name));
});

describe.each(LANGUAGES)('%s', (language) => {
  test('has every catalogue', () => {
    expect(filesOf(language)).toEqual(filesOf('en'));
  });

  test.each(filesOf('en'))('%s has every message, with its values and its plurals', (file) => {
    const junk = entriesOf(language, file).filter(({ type }) => type === 'Junk');
    expect(junk.map(({ content }) => content)).toEqual([]);
    const [own, english] = [patternsOf(language, file), new Map(patternsOf('en', file))];
    const paths = own.map(([path]) => path);
    expect(paths.toSorted()).toEqual([...english.keys()].sort());
    const plurals = new Intl.PluralRules(language);
    const wholeForms = new Set([1, 2, 5, 21, 22].map((count) => plurals.select(count)));
    const faults = own.flatMap(([path, pattern]) => {
      const [has, wants] = [partsOf(pattern), partsOf(english.get(path))];
      const counted = has.selections.filter(([, keys]) => keys.includes('one'));
      return [
        ...[...wants.shown].filter((name) => !has.shown.has(name)).map((name) => `lacks $${name}`),
        ...casesOf(wants)
          .filter((key) => !casesOf(has).includes(key))
          .map((key) => `lacks ${key}`),
        ...variablesOf(has)
          .filter((name) => !variablesOf(wants).includes(name))
          .map((name) => `gets no $${name}`),
        ...has.quoted.filter((id) => !paths.includes(id)).map((id) => `quotes the unknown ${id}`),
        ...counted.flatMap(([, keys]) =>
          [...wholeForms].filter((form) => !keys.includes(form)).map((form) => `lacks [${form}]`),
        ),
      ].map((fault) => `${path} ${fault}`);
    });
    expect(faults).toEqual([]);
  });
});

test('within the shell or a game, only a file of the terminal gives a message again, and then whole', () => {
  const seen = new Map();
  const faults = [];
  const isTerminal = (file) => Number(file.startsWith('terminal'));
  for (const file of filesOf('en').sort((one, other) => isTerminal(one) - isTerminal(other))) {
    const [, scope] = /(\w+)[\w-]*\.ftl$/.exec(file);
    for (const { id, attributes } of entriesOf('en', file).filter(
      ({ type }) => type === 'Message',
    )) {
      const now = {
        isTerminal: isTerminal(file),
        attributes: attributes.map((each) => each.id.name).join(),
      };
      const before = seen.get(`${scope} ${id.name}`);
      if (before && (before.isTerminal === now.isTerminal || before.attributes !== now.attributes))
        faults.push(`${file}: ${id.name}`);
      seen.set(`${scope} ${id.name}`, now);
    }
  }
  expect(faults).toEqual([]);
});

test('a language that Octet lacks gives way to the next, and at last to English', () => {
  for (const language of LANGUAGES) {
    expect(firstSupported(['de-AT', 'constructor', `${language}_XX.UTF-8`, 'en'])).toBe(language);
  }
  expect(firstSupported(['C', ''])).toBe('en');
});
