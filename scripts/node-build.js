import { build } from 'vite';

/** Bundles TypeScript entry points for Node. Of the packages, it takes in only those `bundled`. */
export function buildForNode(input, outDir, bundled = []) {
  return build({
    configFile: false,
    logLevel: 'warn',
    ssr: { noExternal: bundled },
    build: {
      ssr: true,
      target: 'node20',
      outDir,
      license: { fileName: 'licences.md' },
      rolldownOptions: { input, output: { chunkFileNames: 'part-[name]-[hash].js' } },
    },
  });
}
