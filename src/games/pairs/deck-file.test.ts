import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Problem } from '../../engine/message.ts';
import { checked } from '../../engine/schema.ts';
import { readDeck } from './deck-file.ts';
import { MAX_DECK_BYTES, ownDeckSchema } from './deck.ts';

const PAIRS = [
  ['dog', 'kutya'],
  ['bee', 'méh'],
  ['roe deer', 'őz'],
  ['fox', 'róka'],
  ['owl', 'bagoly'],
  ['ox', 'ökör'],
];
const table = (separator, end = '\n') => PAIRS.map((pair) => pair.join(separator)).join(end);
const list = PAIRS.map(([word]) => word).join('\n');
const rows = (write, end = '\n') => PAIRS.map(write).join(end);
const read = (file, choices = {}) => readDeck(Buffer.from(file), 'Animals', choices);
const notesOf = ({ notes, lines }) => [...notes, ...lines.flatMap(({ note }) => note ?? [])];

test.each(
  Object.entries({
    commas: table(','),
    'commas and spaces': table(', '),
    semicolons: table(';'),
    tabs: table('\t'),
    'equals signs': table(' = '),
    dashes: table(' – '),
    colons: table(': '),
    arrows: table(' => '),
    'colons and no spaces': table(':'),
    'double colons': table(' :: '),
    'hyphens and no spaces': table('-'),
    'long dashes and no spaces': table('—'),
    slashes: table(' / '),
    'a sign of the writer’s own': table('##'),
    'quotes round typed sides': `"${table('" - "', '"\n"')}"`,
    'semicolons between rows': `${table(',', ';')};`,
    'semicolons between rows, and tabs': table('\t', ';'),
    'commas between rows': table(' - ', ', '),
    'each side on a line of its own': table('\n', '\n\n'),
    'a code fence': `\`\`\`csv\n${table(',')}\n\`\`\``,
    comments: `# Farm, week 2\n${table(',')}\n// the end`,
    'details of an export': `Made by,Ann\nDate,2020-01-01\n\nWord,Meaning\n${table(',')}`,
    "Anki's own columns": `#separator:Semicolon\n#html:true\n#guid column:1\n#deck column:2\n#tags column:5\n${rows(
      ([word, back], at) => `q${at}z;Farm::${at};${word};"${back}&nbsp;[sound:${at}.mp3]";t${at}`,
    ).replace('méh', 'm&eacute;<i>h</i>')}`,
    "Anki's markup and no settings": rows(
      ([word, back]) => `<div>${word}</div>\t${back}[sound:a.ogg]`,
    ),
    'the languages before each pair': rows((pair) => `English,Hungarian,${pair.join()}`),
    'a header over numbers': `Pos.,Beast,Állat\n${rows((pair, at) => `${at},${pair.join()}`)}`,
    'aligned spaces': table('     '),
    'wide commas': table('，'),
    'numbers before them': PAIRS.map((pair, index) => `${index + 1}.\t${pair.join(' - ')}`).join(
      '\n',
    ),
    'a column of numbers': PAIRS.map((pair, index) => [index + 1, ...pair].join()).join('\n'),
    'the rules of Markdown': `| English word | Magyar |\n|---|---|\n| ${table(' | ', ' |\n| ')} |`,
    'a title that holds a comma': `Unit 3, animals\n\nEnglisch,Ungarisch\n${table(',')}`,
    "Anki's settings and markup": `#separator:tab\n#html:true\n#tags column:3\n${table('\t').replace('roe deer', 'roe&nbsp;<b>deer</b>')}`,
    'CRLF and a BOM': `\ufeff${table(',', '\r\n')}\r\n`,
    'old Mac line ends': table(',', '\r'),
    'UTF-16': Buffer.from(`\ufeff${table('\t', '\r\n')}`, 'utf16le'),
    'UTF-16 big-endian': Buffer.from(`\ufeff${table('\t')}`, 'utf16le').swap16(),
    quotes: `"${table('","', '"\n"')}"`,
    'empty rows and columns': `;;\n${table(';', ';\n;;\n\n')};\n`,
    'a header': `English,Hungarian\n${table(',')}`,
    'a title and a header': `Week 3;\n\nWord;Translation\n${table(';')}`,
    "Excel's note of the separator": `sep=;\n${table(';')}`,
    'decomposed accents': table(',').normalize('NFD'),
  }),
)('two columns with %s read like a clean file', (_name, file) => {
  expect(read(file).deck).toEqual({ name: 'Animals', pairs: PAIRS });
});

test.each([
  list,
  `My animals\n\n${list}`,
  `Words\n${list}\n`,
  `,${list.replaceAll('\n', '\n,')}`,
  `${list.replaceAll('\n', ';;\r\n')};;`,
])('a word per line makes pairs of equal cards', (file) =>
  expect(read(file).deck.pairs).toEqual(PAIRS.map(([word]) => [word, word])),
);

test('a separator inside quotes, or of another kind, stays in its text', () => {
  expect(read(`${table(',')}\n"yes, please",igen`).deck.pairs.at(-1)).toEqual([
    'yes, please',
    'igen',
  ]);
  expect(read(`${table(';')}\nyes, please;igen`).deck.pairs.at(-1)).toEqual([
    'yes, please',
    'igen',
  ]);
  expect(read(`${list}\nyes, please`).deck.pairs.at(-1)).toEqual(['yes, please', 'yes, please']);
});

test.each([' = ', '=', ',', '\t', ': '])('a sum is not split at its minus before %j', (sign) => {
  const sums = [2, 3, 4, 5, 6, 7].map((taken) => [`20 - ${taken}`, String(20 - taken)]);
  const reading = read(sums.map((pair) => pair.join(sign)).join('\n'));
  expect([reading.deck.pairs, notesOf(reading)]).toEqual([sums, []]);
});

test('a heading is named, and the player can overrule the guess about it', () => {
  const sides = `front - back\n${table(' - ')}`;
  expect(notesOf(read(sides))).toEqual([
    { id: 'deck-heading', values: { line: 1, text: 'front | back' } },
  ]);
  expect(read(sides, { hasHeading: false }).deck.pairs).toEqual([['front', 'back'], ...PAIRS]);
  const beasts = `My list\nBeast,Állat\n${table(',')}`;
  expect(read(beasts).deck.pairs).toHaveLength(7);
  expect(read(beasts, { hasHeading: true }).deck.pairs).toEqual(PAIRS);
});

test('a deck of the names of languages has no heading', () => {
  const names = 'English,angol German,német French,francia Czech,cseh Polish,lengyel Latin,latin';
  expect(read(names.replaceAll(' ', '\n')).deck.pairs).toHaveLength(6);
});

test('of many columns the header tells the two, and the player can choose others', () => {
  const file = `Tags,Meaning,Reading,Expression\n${rows(([word, back], at) => `t${at},${back},r${at},${word}`)}`;
  const reading = read(file);
  expect(reading.deck.pairs).toEqual(PAIRS);
  expect(reading.notes).toEqual([{ id: 'deck-columns', values: { front: 4, back: 2 } }]);
  expect(read(file, { sides: [2, 1] })).toMatchObject({
    deck: { pairs: PAIRS.map(([, back], at) => [`r${at}`, back]) },
    notes: [],
  });
});

test('lines with mixed separators are each read, and the odd ones named', () => {
  const signs = [' - ', ': ', ' - ', ' = ', '\t', ', '];
  const reading = read(`${rows((pair, at) => pair.join(signs[at]))}\ncat macska`);
  expect(reading.deck.pairs).toEqual(PAIRS);
  expect(notesOf(reading).map(({ id, values }) => [id, values.line])).toEqual([
    ...[2, 4, 5, 6].map((line) => ['deck-odd-separator', line]),
    ['deck-one-side', 7],
  ]);
});

test('a doubt about the separator is told, and the player can settle it', () => {
  const spaced = table(' ').replace('roe deer', 'roe');
  expect(read(spaced).notes).toEqual([{ id: 'deck-twins' }]);
  expect(read(spaced, { separator: ' ' }).deck.pairs[0]).toEqual(PAIRS[0]);
  expect(read(table('-')).notes).toEqual([{ id: 'deck-ambiguous' }]);
  expect(read(table('-'), { separator: '' }).deck.pairs[0]).toEqual(['dog-kutya', 'dog-kutya']);
  const both = `${table(' - ', ', n.\n')}, n.`;
  expect(read(both)).toMatchObject({ separator: '-', notes: [{ id: 'deck-ambiguous' }] });
});

test('a word with a hyphen stays whole in a list of single words', () => {
  expect(read(`${list}\nT-shirt`).deck.pairs.at(-1)).toEqual(['T-shirt', 'T-shirt']);
});

test('a cell that only begins with a quote keeps it', () => {
  expect(read(`"Jaws" (film), "Cápa" \n${table(',')}`).deck.pairs[0]).toEqual([
    '"Jaws" (film)',
    'Cápa',
  ]);
});

test('a quoted cell may hold both a line break and the separator', () => {
  const { deck, lines } = read(`"sun,\nstar",nap\n${table(',')}`);
  expect([deck.pairs[0], lines[1].line]).toEqual([['sun, star', 'nap'], 3]);
});

const CYRILLIC = ['пес', 'оса', 'кит', 'лис', 'сова', 'бик'];

test.each([
  ['windows-1250', Buffer.from(table(',').replace('ő', 'õ'), 'latin1'), 2, PAIRS],
  ['utf-16le', Buffer.from(table('\t'), 'utf16le'), 2, PAIRS],
  ['utf-16be', Buffer.from(table('\t'), 'utf16le').swap16(), 2, PAIRS],
  [
    'utf-16le',
    Buffer.from(CYRILLIC.join('\n'), 'utf16le'),
    1,
    CYRILLIC.map((word) => [word, word]),
  ],
])('a file in %s is garbled until that is chosen (%#)', (encoding, file, line, pairs) => {
  const { garbledLine, lines } = read(file);
  expect(garbledLine).toBe(line);
  expect(lines[line - 1].note.id).toBe('deck-garbled-line');
  expect(read(file, { encoding })).toMatchObject({ garbledLine: undefined, deck: { pairs } });
});

test('too few pairs are a fault, and the lines are still shown', () => {
  expect(read('a\nb\na')).toMatchObject({
    fault: { id: 'deck-too-few', values: { count: 2 } },
    lines: [{ pair: ['a', 'a'] }, { pair: ['b', 'b'] }, { note: { id: 'deck-duplicate' } }],
  });
  expect(read('').fault.values.count).toBe(0);
});

test('a duplicate is left out, and both its lines are named', () => {
  const reading = read(`${table(',')}\n\nDog,eb`);
  expect(reading.deck.pairs).toEqual(PAIRS);
  expect(notesOf(reading)).toEqual([
    { id: 'deck-duplicate', values: { line: 8, word: 'Dog', first: 1 } },
  ]);
});

test.each([
  ['deck-open-quote {"line":7}', `${table(',')}\n"sun,nap\nsky,ég`],
  ['deck-open-quote {"line":9}', `${table(',')}\n"full\nmoon",telihold\n"sun,nap\nsky,ég`],
  ['deck-not-text', 'PK\u0003\u0004 a spreadsheet'],
  ['deck-not-text', Buffer.from('d0cf11e0a1b11ae1', 'hex')],
  ['deck-not-text', '\u007fELF\u0002\u0001\0\0\0\0\0\0'],
  ['deck-too-large', 'a'.repeat(MAX_DECK_BYTES + 1)],
])('a fault is named: %s', (problem, file) => {
  expect(() => read(file)).toThrow(problem);
});

test.each([
  ['deck-one-side', `${table(',')}\nLesson 2`],
  ['deck-one-side', `${table(',')}\ncat,`],
  ['deck-many-splits', `${table(' - ')}\nT-shirt-póló`],
  ['deck-long-word', `${table(',')}\na,${'b'.repeat(61)}`],
])('a line that is no pair is left out as %s', (id, file) => {
  expect(read(file).deck.pairs).toEqual(PAIRS);
  expect(notesOf(read(file))).toMatchObject([{ id, values: { line: 7 } }]);
});

test('a stray third cell is left out with a note', () => {
  expect(notesOf(read(`${table(',')},marha`))).toEqual([
    { id: 'deck-extra-cells', values: { line: 6, text: 'marha' } },
  ]);
});

test('a quote in a single word is part of it', () => {
  expect(
    read(`"Jaws" (film)\n"sun\n${list}`)
      .deck.pairs.slice(0, 3)
      .map(([word]) => word),
  ).toEqual(['"Jaws" (film)', '"sun', 'dog']);
});

test('control characters do not reach a card', () => {
  expect(read(`${list}\n\u001b[31mred`).deck.pairs.at(-1)[0]).toBe('[31mred');
});

test('any mangled file gives a valid deck or a Problem', () => {
  const scraps = fc.array(
    fc.constantFrom('"', ',', ';', '\t', '\n', '\r', ' ', 'a', 'ő', table(','), list),
  );
  fc.assert(
    fc.property(
      fc.oneof(
        scraps.map((parts) => parts.join('')),
        fc.uint8Array(),
      ),
      (file) => {
        let reading;
        try {
          reading = read(file);
        } catch (error) {
          return void expect(error).toBeInstanceOf(Problem);
        }
        if (!reading.fault) expect(checked(ownDeckSchema, reading.deck)).toEqual(reading.deck);
      },
    ),
    { numRuns: 1000 },
  );
});

test('markup that is not known stays as it was written', () => {
  const { deck } = readDeck(`#html:true\n${table('\t')}\n&constructor;\t&copy;`, 'Signs');
  expect(deck.pairs.at(-1)).toEqual(['&constructor;', '©']);
});
