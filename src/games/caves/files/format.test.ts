import { expect, test } from 'vitest';
import { readReplay } from '../../../engine/replay-file.ts';
import { loadMessages } from '../../../i18n/messages.ts';
import { formatOf } from './format.ts';

const { format } = await loadMessages('caves');

const bytes = (text) => Buffer.from(text, 'latin1');
const SET = '[cave]\n[/cave]';

function refusalOf(open) {
  try {
    return open();
  } catch (error) {
    return format(error);
  }
}

test.each([
  ['GDashPLC\x01\x02\x03', "GDash's own format"],
  ['\x89PNG\r\n\x1a\n', 'a picture'],
  ['\xff\xd8\xff\xe0', 'a picture'],
  ['PK\x03\x04\x14', 'a zip'],
  ['%PDF-1.7', 'a PDF'],
  ['<!DOCTYPE html><title>Caves</title>', 'a web page'],
  [
    '{"format":"octet-backup","version":1,"items":{"best/a":{"format":"octet-replay"}}}',
    'a backup',
  ],
  ['{"version":3,"sources":[]}', 'JSON data'],
])('%j is called what it is, whatever its name', (content, kind) => {
  for (const name of ['a.bd', 'a.map', 'a.other', '']) {
    const refusal = refusalOf(() => formatOf(bytes(content), name));
    expect(refusal).toContain(kind);
    expect(refusal).toContain('opens .bd, .gds and .map');
  }
  expect(refusalOf(() => readReplay(bytes(content)))).toMatch(
    new RegExp(`${kind}.*Only an Octet replay`),
  );
});

test('a word list, a set and a replay are each sent to where they open', () => {
  expect(refusalOf(() => formatOf(bytes('owl - Eule\n'), 'birds.txt'))).toContain('Pairs');
  expect(refusalOf(() => readReplay(bytes(SET)))).toContain('opens in Caves');
  expect(refusalOf(() => formatOf(bytes('{"format":"octet-replay"}'), 'a.bd'))).toContain(
    'an Octet replay',
  );
});

test('a damaged map is called that', () => {
  expect(refusalOf(() => formatOf(Uint8Array.of(3, 3, 1), 'a.map'))).toMatch(
    /11 bytes.*\.map file is damaged.*\.bd, \.gds and \.map/,
  );
});

test('content outranks a name, and a map may have any size', () => {
  expect(formatOf(bytes(SET), 'set.bd.txt')).toBe('bd');
  expect(formatOf(bytes(SET), 'set.map')).toBe('bd');
  expect(formatOf(Buffer.from(SET, 'utf16le'), '')).toBe('bd');
  const [width, height] = bytes('{"');
  expect(formatOf(Uint8Array.of(width, height, ...new Uint8Array(width * height)), 'a.map')).toBe(
    'map',
  );
});
