// What the page's build does differently from Vite's, each in order to send fewer bytes.
import { ONLINE } from './chunks.js';
import { sourceHash } from './source-hash.js';

const ADOPTED = '.adopted.js';

/**
 * Vite builds a worker apart, with its own copy of all that it imports. This makes each
 * worker an entry of the page's build instead, so that they fetch their common code once.
 */
const workerInSameBuild = {
  name: 'worker-in-same-build',
  load(id) {
    if (!id.endsWith('/worker.ts?worker&url')) return undefined;
    const chunk = this.emitFile({ type: 'chunk', id: id.split('?')[0], name: 'worker' });
    return `export default import.meta.ROLLUP_FILE_URL_${chunk};`;
  },
};

/** A module lies in one chunk, so what only online play uses of Valibot would weigh on every page. */
const valibotApart = {
  name: 'valibot-apart',
  async resolveId(id, importer = '') {
    const isOnline = ONLINE.test(importer) || importer.endsWith('/engine/protocol.ts');
    if (id !== 'valibot' || !isOnline) return undefined;
    const resolved = await this.resolve(id, importer);
    return { ...resolved, id: `${resolved.id}?online` };
  },
};

/** Colyseus imports Node's sockets too, in CommonJS, whose helpers every page would have to fetch. */
const ownSockets = {
  name: 'own-sockets',
  resolveId: (id) => (id === 'ws' ? '\0ws' : undefined),
  load: (id) => (id === '\0ws' ? 'export default WebSocket;' : undefined),
};

/** Styles travel in the chunk that uses them, but for those that paint the page before any script. */
const stylesInChunks = {
  name: 'styles-in-chunks',
  async resolveId(id, importer = '') {
    if (!id.endsWith('.css') || importer.endsWith('/web/main.tsx')) return undefined;
    return { id: (await this.resolve(id, importer)).id + ADOPTED, moduleSideEffects: true };
  },
  load(id) {
    if (!id.endsWith(ADOPTED)) return undefined;
    return `import css from ${JSON.stringify(`${id.slice(0, -ADOPTED.length)}?inline`)};
      import { adopt } from '/styles/adopt.ts';
      adopt(css);`;
  },
};

/** With no styles to link, Vite's helper round each `import()` has nothing left to do. */
const bareImports = {
  name: 'bare-imports',
  configResolved({ plugins }) {
    const others = plugins.filter(
      ({ name }) => !/build-import-analysis|import-analysis-build/.test(name),
    );
    plugins.splice(0, Infinity, ...others);
  },
};

/** One hash in the folder's name stands for one in each file's, which every import would repeat. */
const hashedFolder = {
  name: 'hashed-folder',
  config() {
    const name = `assets/${sourceHash()}/[name]`;
    const output = {
      entryFileNames: `${name}.js`,
      chunkFileNames: `${name}.js`,
      assetFileNames: `${name}[extname]`,
    };
    return { build: { rolldownOptions: { output } } };
  },
};

export const pagePlugins = [
  workerInSameBuild,
  valibotApart,
  ownSockets,
  stylesInChunks,
  bareImports,
  hashedFolder,
].map((plugin) => ({ ...plugin, apply: 'build', enforce: 'pre' }));
