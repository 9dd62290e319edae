// WebKitGTK, which has Safari's engine, by WebDriver. It has no headless mode, hence Xvfb.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { afterAll } from 'vitest';
import { freePort } from '../cluster/services.ts';
import { until } from '../headless.ts';
import { testBrowser, WINDOW } from './suite.ts';

const KEYS = {
  Enter: '\uE007',
  ArrowLeft: '\uE012',
  ArrowUp: '\uE013',
  ArrowRight: '\uE014',
  ArrowDown: '\uE015',
};

/** Starts a program, which is ended after the tests. */
async function start(program, words, options) {
  const child = spawn(program, words, options);
  await once(child, 'spawn');
  const ended = once(child, 'exit');
  afterAll(async () => {
    child.kill();
    await ended;
  });
  return child;
}

await testBrowser('webkit', async ({ proxyPort, env }) => {
  const screenWords = ['-displayfd', '1', '-nolisten', 'tcp', '-screen', '0', '1400x900x24'];
  const screen = await start('Xvfb', screenWords, { stdio: ['ignore', 'pipe', 'ignore'] });
  const [display] = await once(screen.stdout, 'data');
  const port = await freePort();
  await start('WebKitWebDriver', [`--port=${port}`, '--host=127.0.0.1'], {
    stdio: 'ignore',
    env: {
      ...env,
      DISPLAY: `:${String(display).trim()}`,
      // The browser ignores WebDriver's own setting for a proxy.
      http_proxy: `socks5://127.0.0.1:${proxyPort}`,
      no_proxy: '127.0.0.1',
      GDK_BACKEND: 'x11',
      NO_AT_BRIDGE: '1',
      // Without a GPU, compositing takes most of the time.
      WEBKIT_DISABLE_COMPOSITING_MODE: '1',
    },
  });

  const ask = async (method, path, body) => {
    const options = { method, body: body && JSON.stringify(body) };
    const response = await fetch(`http://127.0.0.1:${port}${path}`, options);
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${path}: ${value.error} ${value.message}`);
    return value;
  };
  await until(() => ask('GET', '/status').catch(() => false));
  const { sessionId } = await ask('POST', '/session', { capabilities: {} });
  const session = `/session/${sessionId}`;
  const post = (path, body = {}) => ask('POST', session + path, body);
  const perform = (type, actions) => post('/actions', { actions: [{ id: type, type, actions }] });
  await post('/window/rect', WINDOW);

  return {
    open: (url) => post('/url', { url }),
    reload: () => post('/refresh'),
    evaluate: (script, ...args) =>
      post('/execute/sync', { script: `return (${script})(...arguments)`, args }),
    press: (key) =>
      perform(
        'key',
        ['keyDown', 'keyUp'].map((type) => ({ type, value: KEYS[key] ?? key })),
      ),
    click: ({ x, y }) =>
      perform('pointer', [
        { type: 'pointerMove', x, y },
        { type: 'pointerDown', button: 0 },
        { type: 'pointerUp', button: 0 },
      ]),
    screenshot: async () => Buffer.from(await ask('GET', `${session}/screenshot`), 'base64'),
    close: () => ask('DELETE', session),
  };
});
