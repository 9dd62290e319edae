// Runs inside QuickJS, beside the bot. It turns the protocol's messages into calls.
const { parse, stringify } = JSON;

/** Mulberry32. */
function seedMathRandom(seed) {
  Math.random = () => {
    seed = (seed + 0x6d2b79f5) | 0;
    let mixed = Math.imul(seed ^ (seed >>> 15), seed | 1);
    mixed ^= mixed + Math.imul(mixed ^ (mixed >>> 7), mixed | 61);
    return ((mixed ^ (mixed >>> 14)) >>> 0) / 2 ** 32;
  };
}

function show(value) {
  if (typeof value !== 'object' || value instanceof Error) return String(value);
  const listed = (_, each) => (each instanceof Set || each instanceof Map ? [...each] : each);
  try {
    return stringify(value, listed);
  } catch {
    return String(value);
  }
}

function kindOf(error) {
  if (error?.name === 'ImportError') return 'import';
  // QuickJS throws null when it has no room for an error.
  if (error === null || error?.message === 'out of memory') return 'memory';
  if (/^'?(process|readline)'? is not defined/.test(error?.message)) return 'stdin';
  return /^'?require'? is not defined/.test(error?.message) ? 'import' : 'threw';
}

export function connect(print, setCode, reply) {
  const log = (...values) => print(`${values.map(show).join(' ')}\n`);
  globalThis.console = { log, info: log, debug: log, warn: log, error: log, table: log };
  globalThis.structuredClone = (value) => parse(stringify(value));
  globalThis.performance ??= { now: Date.now };
  seedMathRandom(0);
  let bot;

  async function answer(message) {
    if (message.type === 'load') {
      setCode(message.code);
      const loaded = await import('bot.mjs');
      bot = [loaded.default, loaded].find((each) => typeof each?.turn === 'function');
      if (!bot) return { fault: { kind: loaded.default?.join || loaded.join ? 'join' : 'empty' } };
    } else if (message.type === 'start') {
      seedMathRandom(message.seed);
      await bot.start?.(message);
    } else if (message.type === 'end') {
      await bot.end?.(message.result);
    } else {
      const given = await bot.turn(message.view, message.legal, message.ms);
      const isWrapped = typeof given === 'object' && given !== null && 'action' in given;
      const { action = null, say, marks } = isWrapped ? given : { action: given };
      return { action, say, marks };
    }
    return {};
  }

  return async (line) => {
    try {
      reply(stringify(await answer(parse(line))));
    } catch (error) {
      const trace = String(error?.stack ?? '');
      reply(stringify({ fault: { kind: kindOf(error), error: show(error), trace } }));
    }
  };
}
