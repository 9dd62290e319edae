import { readFileSync, writeFileSync } from 'node:fs';
import { constants } from 'node:os';
import path from 'node:path';
import { expect, OCTET, test } from './console.ts';

/** Notes the process's id, and throws from inside it at a signal. */
const PROBE = `
require('node:fs').writeFileSync('pid', String(process.pid));
process.on('SIGUSR2', () => { throw new Error('a fault'); });
`;

/** A shell with job control, which has noted its terminal's settings and started Octet. */
async function inShell(run, home) {
  writeFileSync(path.join(home, 'probe.cjs'), PROBE);
  const term = run('sh', ['-i'], { env: { PS1: 'ready> ', ENV: '' }, kitty: true });
  await term.shows('ready>');
  term.press(`stty -g > before; '${process.execPath}' -r ./probe.cjs '${OCTET}' play pegs\r`);
  await term.shows('Pegs 44');
  return { term, pid: Number(readFileSync(path.join(home, 'pid'), 'utf8')) };
}

async function expectRestored(term) {
  await term.hides('Pegs 44');
  await term.shows(/ready> *\n[\s]*$/);
  term.press('stty -g | cmp - before; echo "compared: $?"\r');
  await term.shows('compared: 0');
  const { buffer, modes } = term.emulator;
  expect(buffer.active.type).toBe('normal');
  expect(modes).toMatchObject({
    mouseTrackingMode: 'none',
    sendFocusMode: false,
    wraparoundMode: true,
  });
  const isLast = (undoing, doing) =>
    term.output.lastIndexOf(undoing) > term.output.lastIndexOf(doing);
  expect([isLast('[?25h', '[?25l'), isLast('[<u', '[>31u')]).toEqual([true, true]);
}

const WAYS_OUT = {
  Q: ({ term }) => term.press('q'),
  'Ctrl-C': ({ term }) => term.press('\u0003'),
  'Ctrl-C in the kitty protocol': ({ term }) => term.press('\u001b[99;5u'),
  SIGTERM: ({ pid }) => process.kill(pid, 'SIGTERM'),
};

for (const [name, leave] of Object.entries(WAYS_OUT)) {
  test(`the terminal is given back after ${name}`, async ({ run, home }) => {
    const started = await inShell(run, home);
    leave(started);
    await expectRestored(started.term);
  });
}

test('the terminal is given back after an exception, which stays in sight', async ({
  run,
  home,
}) => {
  const { term, pid } = await inShell(run, home);
  process.kill(pid, 'SIGUSR2');
  await expectRestored(term);
  await term.shows('Error: a fault');
});

test('closing the window saves the game, and ends Octet by SIGHUP', async ({ octet }) => {
  const term = octet('play fifteen --seed 1');
  await term.shows('Moves 0');
  // A terminal with a part of the kitty protocol tells no releases, and each arrow still counts.
  term.press('\u001b[?1u', ...Array(4).fill(['left', 'right']).flat());
  await term.shows(/Moves 8/);
  const ended = new Promise((resolve) => term.pty.onExit(resolve));
  term.pty.destroy();
  expect(await ended).toMatchObject({ signal: constants.signals.SIGHUP });
  await octet('play fifteen').shows(/Moves 8/);
});

test('the terminal is given back at Ctrl-Z, and the game comes back paused', async ({
  run,
  home,
}) => {
  const { term } = await inShell(run, home);
  term.press('\u001a');
  await expectRestored(term);
  term.press('fg\r');
  await term.shows('Paused');
  term.press('q');
  await expectRestored(term);
});
