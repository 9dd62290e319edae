import { spawnSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { afterEach, beforeEach, expect, test } from 'vitest';
import backupV1 from '../play/fixtures/backup-v1.json?raw';

let folder;
const at = (name) => path.join(folder, name);
beforeEach(() => {
  folder = mkdtempSync(path.join(tmpdir(), 'octet-data-'));
  writeFileSync(at('good.json'), backupV1);
});
afterEach(() => rmSync(folder, { recursive: true }));

function data(...words) {
  const env = { ...process.env, OCTET_HOME: at('home') };
  const command = [path.resolve('dist/node/octet.js'), 'data', ...words];
  return spawnSync(process.execPath, command, { cwd: folder, env, encoding: 'utf8' });
}

function withDamaged(name, damage) {
  data('import', 'good.json');
  rmSync(at(`home/${name}`));
  damage(at(`home/${name}`));
}

test.each([
  ['is missing', () => {}, 'nothing to export'],
  ['is a file', () => writeFileSync(at('home'), ''), 'ENOTDIR'],
  ['has an item that cannot be read', () => withDamaged('settings.json', mkdirSync), 'EISDIR'],
  [
    'has a damaged save',
    () => withDamaged('save%2Ffifteen.json', (file) => writeFileSync(file, '{"ver')),
    'left out of the export: 1',
  ],
])(
  'an export from a data folder that %s fails, and the old file stays',
  (_name, prepare, cause) => {
    prepare();
    const { status, stdout, stderr } = data('export', 'good.json');
    expect([status, stdout]).toEqual([1, '']);
    expect(stderr).toContain(cause);
    expect(stderr).not.toContain('fresh');
    expect(readFileSync(at('good.json'), 'utf8')).toBe(backupV1);
  },
);

test('names that are too long for a file stop no import, and come out again', () => {
  const { items } = JSON.parse(backupV1);
  const long = 'ж'.repeat(130);
  const more = {
    [`deck/${long}`]: { ...items['deck/Numbers'], name: long },
    [`cave-set/${long}`]: items['cave-set/Doorstep'],
  };
  const file = { format: 'octet-backup', version: 1, items: { ...more, ...items } };
  writeFileSync(at('long.json'), JSON.stringify(file));
  const added = Object.keys(items).length + 1;
  expect(JSON.parse(data('import', 'long.json', '--json').stdout)).toEqual({
    added,
    kept: 0,
    damaged: 1,
  });
  expect(JSON.parse(data('export').stdout).items[`cave-set/${long}`]).toEqual(
    items['cave-set/Doorstep'],
  );
});
