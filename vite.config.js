import { existsSync } from 'node:fs';
import { defineConfig } from 'vite';
import { VitePWA } from 'vite-plugin-pwa';
import about from './package.json' with { type: 'json' };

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
    // The workshop stores its WebAssembly interpreters itself, when it is first opened.
    globPatterns: ['**/*.{html,js,css,svg}'],
    ignoreURLParametersMatching: [/./],
    navigateFallback: null,
    inlineWorkboxRuntime: true,
    // The first visit's page must be served from the store too, or it could load nothing more.
    clientsClaim: true,
  },
});

/**
 * The first chunk names every file that it may preload, which costs each first visit over 1 kB. So
 * it preloads only for the games. The other pages soon come from the service worker anyway.
 */
function resolveDependencies(file, files, { hostId }) {
  const isGame = existsSync(`src/games/${/(\w+)-[\w-]{8}\.js$/.exec(file)?.[1]}/index.ts`);
  return hostId.startsWith('assets/index-') && !isGame ? [] : files;
}

export default defineConfig({
  root: 'src/web',
  // Relative addresses let the built page work from any folder of any static host.
  base: './',
  cacheDir: '../../.cache/vite',
  plugins: [installable],
  resolve: {
    alias: {
      // The usual build tries `eval`, which the page's content security policy forbids.
      '@colyseus/msgpackr': '@colyseus/msgpackr/index-no-eval',
    },
  },
  worker: { format: 'es' },
  build: {
    outDir: '../../dist/web',
    emptyOutDir: true,
    // The workshop's editor is one large chunk, which no first visit needs.
    chunkSizeWarningLimit: 600,
    modulePreload: { polyfill: false, resolveDependencies },
    target: ['chrome123', 'firefox128', 'safari17.5'],
  },
});
