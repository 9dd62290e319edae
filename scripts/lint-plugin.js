import path from 'node:path';

/** Each layer of src/ and the layers that it may import. */
const BELOW = {
  engine: [],
  games: ['engine'],
  i18n: ['engine'],
  arena: ['games', 'engine'],
  play: ['arena', 'i18n', 'games', 'engine'],
  server: ['arena', 'games', 'engine'],
  web: ['play', 'arena', 'i18n', 'games', 'engine'],
  terminal: ['play', 'arena', 'i18n', 'games', 'engine'],
  cli: ['terminal', 'server', 'play', 'arena', 'i18n', 'games', 'engine'],
};
const RUNS_IN_NODE = ['server', 'terminal', 'cli'];

/** The members of Math that give the same bits in every JavaScript engine. */
const EXACT = 'abs ceil clz32 floor fround imul max min round sign sqrt trunc PI SQRT2 SQRT1_2';
const CLOCKS = ['Date', 'performance', 'crypto', 'setTimeout', 'setInterval'];

/** Only the actions of controls and computer players are logged, so they may be inexact. */
const MAY_BE_INEXACT = /\/(controls|bots|solver|starters)(\/|\.ts$)/;

function placeOf(file) {
  const parts = file.split(path.sep);
  const root = parts.lastIndexOf('src');
  if (root < 0) return {};
  const folders = parts.slice(root + 1, -1);
  const games = folders.indexOf('games');
  return {
    layer: folders[0],
    game: games < 0 ? undefined : folders[games + 1],
    path: `/${parts.slice(root + 1).join('/')}`,
    isTest: file.endsWith('.test.ts') || folders.includes('testing'),
    isCatalogue: games >= 0 && games === folders.length - 1,
  };
}

function faultOfImport(file, source) {
  const from = placeOf(file);
  if (!(from.layer in BELOW) || from.isTest) return undefined;
  if (source.startsWith('node:') && !RUNS_IN_NODE.includes(from.layer)) {
    return `${from.layer} also runs in browsers`;
  }
  if (!source.startsWith('.')) return undefined;
  const to = placeOf(path.resolve(path.dirname(file), source));
  if (to.isTest) return 'the product may not import a test or its helpers';
  if (to.layer && to.layer !== from.layer && !BELOW[from.layer].includes(to.layer)) {
    return `${from.layer} may not import ${to.layer}`;
  }
  if (to.game && to.game !== from.game && !from.isCatalogue && from.layer !== 'cli') {
    return from.game ? 'no game imports another' : 'the shell reaches a game through a catalogue';
  }
  return undefined;
}

const boundaries = {
  create(context) {
    const check = ({ source }) => {
      if (typeof source?.value !== 'string') return;
      const message = faultOfImport(context.filename, source.value);
      if (message) context.report({ node: source, message });
    };
    return {
      ImportDeclaration: check,
      ImportExpression: check,
      ExportAllDeclaration: check,
      ExportNamedDeclaration: check,
    };
  },
};

const deterministic = {
  create(context) {
    const place = placeOf(context.filename);
    const isRules = ['engine', 'games'].includes(place.layer) && !place.isTest;
    if (!isRules || MAY_BE_INEXACT.test(place.path)) return {};
    const ban = (node, what) =>
      context.report({ node, message: `${what} would make a replay differ between machines` });
    const checkPower = (node) => node.operator.startsWith('**') && ban(node, '**');
    return {
      BinaryExpression: checkPower,
      AssignmentExpression: checkPower,
      Identifier(node) {
        if (CLOCKS.includes(node.name)) ban(node, node.name);
        const member = node.parent.property?.name;
        if (node.name === 'Math' && !EXACT.split(' ').includes(member)) {
          ban(node, member ? `Math.${member}` : 'Math');
        }
      },
    };
  },
};

export default { meta: { name: 'octet' }, rules: { boundaries, deterministic } };
