// Firefox, by WebDriver BiDi. It is FIREFOX_PATH, or else Debian's.
import { launch } from 'puppeteer-core';
import { testBrowser, WINDOW } from './suite.ts';

await testBrowser('firefox', async ({ proxyPort, env }) => {
  const browser = await launch({
    browser: 'firefox',
    executablePath: process.env.FIREFOX_PATH ?? '/usr/bin/firefox-esr',
    defaultViewport: WINDOW,
    timeout: 90_000,
    env,
    // Puppeteer's profile turns telemetry and updates off, and the proxy refuses whatever is left.
    extraPrefsFirefox: {
      'network.proxy.type': 1,
      'network.proxy.socks': '127.0.0.1',
      'network.proxy.socks_port': proxyPort,
      'network.proxy.socks5_remote_dns': true,
      'network.proxy.failover_direct': false,
      'network.proxy.allow_bypass': false,
      'network.dns.disabled': true,
      'network.trr.mode': 5,
      'intl.accept_languages': 'en-GB',
    },
  });
  const page = await browser.newPage();
  return {
    open: (url) => page.goto(url),
    reload: () => page.reload(),
    evaluate: (script, ...values) => page.evaluate(script, ...values),
    press: (key) => page.keyboard.press(key),
    click: ({ x, y }) => page.mouse.click(x, y),
    screenshot: () => page.screenshot(),
    close: () => browser.close(),
  };
});
