import { expect, test } from 'vitest';
import { destinationIn } from './destination.ts';
import { reachOf } from './online/link.ts';
import { codeOf } from './share-code.ts';

const DATA =
  'eJyrVkrLL8pNLFGyUspPLkkt0S1KLchJrFTSUSpLLSrOzM9TsjLUUUpPzE0FqihITS8GyhSV5qQWg8SLU0t-_A';
const PATH = `pegs/watch/${DATA}`;
const CODE = codeOf(`#/${PATH}`);
const wrapped = (text, end) => text.match(/.{1,40}/g).join(end);

test.each([
  CODE,
  `  ${CODE}\n`,
  `Octet: try this! "${CODE}".`,
  `O${CODE.slice(1)}`,
  `${CODE} good luck`,
  `${CODE}\nThanks`,
  `${CODE}\nsee you\nAnna`,
  `http://127.0.0.1:8808/#/${PATH}`,
  `<https://games.example/octet/index.html?lang=hu#/${PATH}>`,
  wrapped(CODE, '\n'),
  wrapped(CODE, '  \r'),
  `Look:\r\n${wrapped(`http://a.example/#/${PATH}`, '\r\n')}\r\n\r\nR2`,
])('%j leads to the replay', (pasted) => {
  expect(destinationIn(pasted)).toMatchObject({
    path: PATH,
    game: 'pegs',
    page: 'watch',
    data: DATA,
  });
});

test("a day's result and a seed lead to their games", () => {
  const result =
    'Octet 2027-01-01, Pegs: 1 peg. Day 1 of my streak. octet:pegs/daily/2027-01-01\n12';
  expect(destinationIn(result).path).toBe('pegs/daily/2027-01-01');
  const { game, query } = destinationIn('(https://games.example/#/snake?preset=duel&seed=a%20b)');
  expect([game, ...query.values()]).toEqual(['snake', 'duel', 'a b']);
});

test.each(['', 'hello', 'octet:', 'https://games.example/', DATA])('%j is no code', (pasted) => {
  expect(() => destinationIn(pasted)).toThrow(expect.objectContaining({ id: 'not-a-code' }));
});

test.each([
  ['computer', ['127.0.0.1:8808', 'localhost', 'octet.localhost', '[::1]', '0.0.0.0:8808']],
  ['network', ['192.168.1.5', '10.0.0.5', '172.20.1.1', 'laptop', 'laptop.local', '[fd00::1]']],
  ['anywhere', ['games.example', '10.games.example', '203.0.113.7', '172.32.0.1', '[2001:db8::1]']],
])('these addresses reach as far as: %s', (reach, hosts) => {
  expect(hosts.map((host) => reachOf(`http://${host}/`))).toEqual(hosts.map(() => reach));
});
