import { fileURLToPath } from 'node:url';
import { defineConfig } from 'vite';
import { VitePWA } from 'vite-plugin-pwa';
import about from './package.json' with { type: 'json' };
import { chunkOf } from './scripts/chunks.js';
import { messagesPlugin } from './scripts/compile-messages.js';
import { pagePlugins } from './scripts/page-plugins.js';

const PLAYS = /^(shell|common)$|-(board|rules)$/;

/** The manifest, and the service worker that `src/web/offline.ts` registers. */
const installable = VitePWA({
  injectRegister: false,
  manifest: {
    name: 'Octet',
    short_name: 'Octet',
    description: about.description,
    theme_color: '#f6efe2',
    background_color: '#f6efe2',
    icons: [192, 512].flatMap((size) =>
      ['any', 'maskable'].map((purpose) => ({
        src: `icon-${size}.png`,
        sizes: `${size}x${size}`,
        type: 'image/png',
        purpose,
      })),
    ),
  },
  workbox: {
    globPatterns: ['**/*.{html,js,css,svg}'],
    ignoreURLParametersMatching: [/./],
    navigateFallback: null,
    inlineWorkboxRuntime: true,
    // The first visit's page must be served from the store too, or it could load nothing more.
    clientsClaim: true,
  },
});

export default defineConfig({
  root: 'src/web',
  // Relative addresses let the built page work from any folder of any static host.
  base: './',
  cacheDir: '../../.cache/vite',
  plugins: [pagePlugins, messagesPlugin, installable],
  resolve: {
    alias: {
      // The usual build tries `eval`, which the page's content security policy forbids.
      '@colyseus/msgpackr': '@colyseus/msgpackr/index-no-eval',
      // Their builds for browsers are CommonJS, whose helpers every page would have to fetch.
      '@colyseus/schema': fileURLToPath(import.meta.resolve('@colyseus/schema')),
      'colyseus.js': fileURLToPath(import.meta.resolve('colyseus.js')),
    },
  },
  // Calls of `h` are shorter than those of the automatic runtime, which name their children.
  oxc: {
    jsx: { runtime: 'classic', pragma: '_h', pragmaFrag: '_Fragment' },
    jsxInject: "import { Fragment as _Fragment, h as _h } from 'preact'",
  },
  worker: { format: 'es' },
  build: {
    outDir: '../../dist/web',
    emptyOutDir: true,
    target: ['chrome123', 'firefox128', 'safari17.5'],
    assetsInlineLimit: 0,
    // Terser and then Rolldown's own minifier leave 1% less than either alone.
    minify: 'terser',
    // Preloading needs a document, which the worker lacks.
    modulePreload: false,
    rolldownOptions: {
      checks: { bundlerTimings: false },
      preserveEntrySignatures: false,
      optimization: { inlineConst: { mode: 'all', pass: 3 } },
      output: {
        minify: true,
        // Chromium then compiles a game as it loads, and not bit by bit during the first moves.
        postBanner: ({ name }) => (PLAYS.test(name) ? '//# allFunctionsCalledOnLoad' : ''),
        codeSplitting: {
          includeDependenciesRecursively: false,
          groups: [{ name: chunkOf, debugName: 'plan' }],
        },
      },
    },
  },
});
