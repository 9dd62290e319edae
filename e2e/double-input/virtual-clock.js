// Loaded into the terminal's process before Octet. Time then passes only when the test says so, by
// a sequence among the keys, which keeps the two in order. The window's title is the receipt.
import { install } from '@sinonjs/fake-timers';

const clock = install({
  now: Date.now(),
  toFake: ['setTimeout', 'clearTimeout', 'setInterval', 'clearInterval', 'performance'],
});
const emit = process.stdin.emit.bind(process.stdin);
let done = Promise.resolve();
let receipts = 0;

async function take(part) {
  const [, ms] = /^⏱(\d+);$/.exec(part) ?? [];
  if (ms === undefined) return void (part && emit('data', Buffer.from(part)));
  await clock.tickAsync(Number(ms));
  await new Promise(setImmediate);
  process.stdout.write(`\u001b]2;${++receipts}\u0007`);
}

process.stdin.emit = (event, data, ...rest) => {
  if (event !== 'data') return emit(event, data, ...rest);
  for (const part of String(data).split(/(⏱\d+;)/)) done = done.then(() => take(part));
  return true;
};
